"""Stony Creek: a stream that winds from a stone bridge to a toucan's cairn."""

from arcade_suite.games.fruit_drop.art.scenery.land import bush, hills, meadow, rock, treeline, vine
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, ball, shaded, sideways
from arcade_suite.games.fruit_drop.art.scenery.sky import birds
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.scenery.water import ripples, wake
from arcade_suite.games.fruit_drop.art.shapes import polar
from arcade_suite.graphics import svg

_STREAM = (
    "M1050 460C1090 510 980 524 800 530S250 530 130 590S160 690 300 724"
    "H900C700 690 520 650 640 622S1100 620 1170 560S1130 480 1084 460"
    "Z"
)


def _toucan() -> str:
    return "".join(
        (
            svg.path("M-22 -34L-46 14L-24 12L-4 -20Z", "#1f2c4c"),
            svg.line("M-2 -12V0h8M10 -12V0h8", "#ff9130", 4),
            svg.path(
                "M-26 -30C-30 -62 -16 -100 8 -100C36 -100 34 -60 28 -40C20 -6 -20 -2 -26 -30Z",
                "#273a60",
            ),
            svg.path("M4 -92C26 -102 36 -70 28 -46C8 -44 -8 -74 4 -92Z", "#fff3c4"),
            svg.path("M-16 -64C6 -58 2 -26 -26 -16Q-30 -46 -16 -64Z", "#3b5688"),
            shaded(
                "M22 -96C52 -108 88 -96 92 -66Q60 -76 26 -70Z",
                sideways("#ffd83c", "#ff7a22"),
                svg.circle(98, -78, 20, "#273a60"),
                svg.line("M24 -80Q60 -86 90 -70", "#d8501a", 2),
            ),
            svg.circle(14, -84, 7, "#39b8f5"),
            ball(14, -84, 4, "#16203a"),
        )
    )


def _bridge() -> str:
    joints = "".join(
        "M{} {}L{} {}".format(*polar(0, 0, 66, turn), *polar(0, 0, 88, turn))
        for turn in range(-75, 76, 15)
    )
    blocks = ((-128, -34), (-112, -62), (96, -58), (106, -28), (-84, -90), (58, -94))
    return "".join(
        (
            svg.path(
                "M-150 6V-56Q0 -176 150 -56V6H66A66 72 0 0 0 -66 6Z",
                svg.linear("#b9ccd2", "#7f9cab"),
            ),
            svg.line("M-77 2A77 79 0 0 1 77 2", "#dfe9e4", 22),
            svg.line(joints, "#8aa5b2", 2.5),
            *(svg.rect(x, y, 26, 13, "#7895a6", 5) for x, y in blocks),
            svg.line("M-150 -60Q0 -178 150 -60", "#6c8a9c", 14),
            svg.line("M-150 -65Q0 -183 150 -65", "#eef4ec", 12),
            vine(-52, -112, 50),
            vine(34, -116, 36),
            bush(-146, 12, 0.8),
            bush(150, 12, 0.9),
        )
    )


def _reeds(x: float, y: float) -> str:
    stems = ((-16, -62), (0, -84), (17, -54))
    return at(
        x,
        y,
        *(
            svg.line(f"M0 0Q{dx / 3:.0f} {top / 2} {dx} {top - 10}", "#1c9a58", 3)
            + svg.rect(dx - 4, top - 4, 8, 24, "#a8612c", 4)
            for dx, top in stems
        ),
        svg.path("M0 0Q-10 -30 -34 -40Q-16 -20 -8 2H8Q18 -16 36 -30Q10 -26 0 0Z", "#2fae52"),
    )


def creek(view: View) -> list[Prop]:
    sandy = ("#a9917c", "#d2bda0", "#f3e6cc")
    stones = (
        (470, 590, 0.5),
        (545, 575, 0.36),
        (410, 632, 0.62),
        (760, 570, 0.34),
        (560, 700, 0.55),
    )
    return view.scene(
        view.across(
            hills("#7adcd4", 250, 190, 350, 390, 330, 210, 270, foot=480),
            hills("#56cfae", 330, 380, 420, 400, 340, 310, foot=480),
            treeline(452, "#3cbd86", 24),
            hills("#9ce465", 440, 462, 470, 456, 446, foot=494),
            meadow(480),
            svg.line(_STREAM, "#efe8b0", 18),
            svg.path(_STREAM, svg.linear("#9af0f5", "#22bede")),
            ripples(16, 230, 552, 400, 110),
            ripples(7, 700, 545, 340, 46),
        ),
        view.between(*(wake(x, y, 130 * size) + rock(x, y, size) for x, y, size in stones)),
        view.left(
            bush(140, 520, 1.3),
            wake(250, 560, 230),
            wake(270, 646, 86),
            rock(240, 556, 1.9),
            rock(232, 454, 1.45, sandy, flip=True),
            rock(244, 376, 1.1),
            rock(234, 316, 0.8, sandy),
            at(226, 268, _toucan(), size=1.1),
            rock(330, 566, 0.7, sandy),
            rock(270, 646, 0.66, sandy),
            _reeds(130, 590),
        ),
        view.right(
            at(1070, 524, _bridge(), size=1.05),
            wake(1010, 590, 90),
            wake(1090, 572, 60),
            rock(1010, 590, 0.7),
            rock(1090, 572, 0.45, sandy),
            rock(990, 676, 1.1, sandy),
            rock(1066, 668, 0.7),
            _reeds(925, 676),
            birds(980, 200),
        ),
        sky=("#22c2f2", "#7ce8ee", "#d6fad0"),
        horizon=470,
        top=140,
        ground=("#a4e866", "#45c65c"),
        above=view.sun(1150, 170),
    )
