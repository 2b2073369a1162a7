"""The Volcano: a cone in eruption, across a green bay from its smoking sister."""

from arcade_suite.games.fruit_drop.art.scenery.land import bush, hills, rock
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, ball, shaded
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.scenery.water import foam, swell, wake
from arcade_suite.graphics import svg

_BASALT = ("#40506c", "#5f7088", "#8b9bac")


def _smoke(*puffs: tuple[float, float, float]) -> str:
    return "".join(svg.circle(x, y, r, "#b9b4d0") for x, y, r in puffs) + "".join(
        svg.circle(x - r * 0.12, y - r * 0.16, r * 0.84, "#f3ecf2") for x, y, r in puffs
    )


def _cone() -> str:
    lava = (
        "M-58 -322Q0 -300 58 -322L68 -290Q60 -270 50 -284Q46 -240 62 -200"
        "Q66 -176 50 -182Q28 -220 26 -268Q16 -284 8 -262C4 -200 -34 -180 -30 -130"
        "S-70 -60 -60 -6H-104C-100 -60 -56 -90 -56 -136S-20 -210 -24 -270"
        "Q-34 -288 -42 -262Q-58 -230 -70 -250Q-60 -290 -58 -322"
        "Z"
    )
    jet = (
        "M-44 -318Q-50 -356 -76 -378Q-40 -374 -26 -350Q-28 -396 -8 -428"
        "Q14 -394 14 -356Q34 -388 66 -392Q42 -360 44 -318Z"
    )
    sparks = (
        (-92, -402, 8),
        (-46, -420, 6),
        (40, -430, 7),
        (92, -408, 9),
        (-116, -356, 5),
        (116, -360, 6),
    )
    return "".join(
        (
            _smoke(
                (10, -400, 40),
                (46, -446, 48),
                (-14, -462, 40),
                (108, -478, 52),
                (44, -506, 46),
                (172, -500, 40),
            ),
            svg.ellipse(0, -322, 58, 13, "#ffb22e"),
            svg.path(jet, svg.linear("#ff6a2a", "#ffc22e")),
            svg.path(
                "M-22 -316Q-22 -350 -8 -380Q2 -350 6 -336L30 -358Q20 -334 22 -316Z", "#fff3a0"
            ),
            shaded(
                "M-330 0C-170 -70 -90 -190 -58 -322Q0 -302 58 -322C90 -190 170 -70 330 0Z",
                svg.linear("#84608c", (0.55, "#5f6c8c"), "#2f9c7c"),
                svg.path("M34 -320C50 -200 110 -120 90 0H340V-320Z", "#26305a48"),
                svg.path(
                    (
                        "M-62 -270Q-110 -120 -230 -20Q-110 -90 -62 -270ZM10 -200"
                        "Q0 -90 34 -20Q30 -110 10 -200Z"
                    ),
                    "#ffffff28",
                ),
            ),
            svg.path(lava, svg.linear("#ffcf36", (0.3, "#ff7a26"), "#f5482c")),
            svg.line(
                "M-8 -290C-4 -210 -46 -180 -43 -132S-84 -60 -82 -14M38 -290Q36 -240 52 -200",
                "#ffe26a",
                5,
            ),
            *(ball(x, y, r, "#ff7a26") for x, y, r in sparks),
            *(
                bush(x, 8, size)
                for x, size in (
                    (-290, 0.5),
                    (-230, 0.75),
                    (-160, 0.9),
                    (10, 0.9),
                    (90, 1.1),
                    (190, 1),
                    (280, 0.7),
                )
            ),
            svg.ellipse(-82, 0, 48, 10, "#ff8a2a"),
            foam(-82, 10, 90, 11),
        )
    )


def _columns() -> str:
    """Basalt, still aglow between its pillars."""
    pillars = (
        (150, 150),
        (196, 190),
        (242, 140),
        (288, 92),
        (176, 84),
        (222, 62),
        (268, 40),
        (322, 34),
    )
    return "".join(
        at(
            x,
            640 - height,
            svg.path(f"M-24 0V{height}h48V0Z", _BASALT[1]),
            svg.path(f"M8 0V{height}h16V0Z", _BASALT[0]),
            svg.path("M-24 0L-10 -9H12L24 0L8 9H-12Z", _BASALT[2]),
            svg.line(f"M-12 14v{height * 0.25:.0f}l6 8v{height * 0.2:.0f}", "#ff9a36", 3),
        )
        for x, height in pillars
    ) + foam(236, 644, 220, 13)


def volcano(view: View) -> list[Prop]:
    sister = (
        svg.path(
            "M-10 545Q150 470 206 310Q236 320 262 310Q330 480 520 545Z",
            svg.linear("#9a8cb8", "#7c9cb4"),
        )
        + svg.path("M246 315L262 310Q330 480 520 545H310Q270 440 246 315Z", "#3a5a8828")
        + svg.path(
            ("M206 310Q236 320 262 310l8 22q-10 14 -16 0q-6 50 -18 8q-14 -8 -20 16q-14 4 -16 -28Z"),
            "#ff9a5a",
        )
    )
    return view.scene(
        view.across(hills("#9adcb8", 500, 520, 490, 525, 500, 480, foot=541), swell(540)),
        view.left(
            _smoke(
                (234, 298, 18),
                (226, 270, 24),
                (196, 240, 32),
                (236, 236, 24),
                (156, 226, 28),
                (190, 208, 26),
            ),
            sister,
            *(bush(x, 550, 0.36) for x in range(340, 520, 40)),
            _columns(),
        ),
        view.right(
            at(1070, 590, _cone(), size=0.98),
            wake(970, 678, 130),
            rock(980, 676, 0.7, _BASALT),
            rock(925, 684, 0.4, _BASALT),
        ),
        sky=("#22bfe8", "#86e6d6", "#ffd98a"),
        horizon=540,
        top=30,
        ground=("#34c8bc", "#62dc6c"),
        palms=("#0d5c58", "#14806e"),
    )
