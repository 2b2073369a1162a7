"""The Lighthouse: a striped tower on a headland, with its beam across the sky."""

from arcade_suite.games.fruit_drop.art.scenery.land import bush, hills, rock
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, ball, shaded, sideways
from arcade_suite.games.fruit_drop.art.scenery.sky import birds
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.scenery.water import foam, sailboat, swell, wake
from arcade_suite.graphics import svg

_CLIFF = ("#8c8490", "#bcaca0", "#e6d8bc")


def _tower() -> str:
    bands = (
        svg.path(f"M-70 {y}L70 {y - 34}v44L-70 {y + 44}Z", "#f5404e") for y in (-236, -146, -56)
    )
    return "".join(
        (
            shaded(
                "M-34 -256H34L56 0H-56Z",
                "#fffdf4",
                *bands,
                svg.path("M14 -256H60V0H24Z", "#30307028"),
                svg.line("M-23 -240L-40 -14", "#ffffff70", 6),
            ),
            svg.path("M-14 0v-28a14 14 0 0 1 28 0V0Z", "#27507c", stroke="#fff", stroke_width=3),
            *(
                svg.rect(-7, y, 14, 22, "#27507c", 7, stroke="#fff", stroke_width=3)
                for y in (-208, -124)
            ),
            svg.circle(0, -296, 84, svg.radial("#fffbd0", "#fff6a000")),
            svg.rect(-26, -320, 52, 52, "#ffe45c"),
            svg.circle(0, -298, 15, "#fff"),
            svg.line(
                (
                    "M-26 -320v52M26 -320v52M-46 -284H46M-46 -284v18M46 -284"
                    "v18M-15 -284v18M15 -284v18"
                ),
                "#27507c",
                3.5,
            ),
            svg.path("M-52 -268H52L36 -250H-36Z", "#27507c"),
            svg.path("M-38 -318Q-26 -352 0 -356Q26 -352 38 -318Z", sideways("#ff6a6a", "#d82c44")),
            ball(0, -361, 7, "#ffd23c"),
        )
    )


def _headland() -> str:
    return "".join(
        (
            shaded(
                "M930 650L956 560L946 520L970 486H1290V650Z",
                _CLIFF[1],
                svg.path(
                    (
                        "M1010 490L996 570L1020 650H1070L1050 560L1066 490ZM1130 490"
                        "L1116 580L1140 650H1290V490Z"
                    ),
                    _CLIFF[0],
                ),
                svg.line("M950 560l46 10M1052 564l64 14M940 610l66 4", _CLIFF[2], 4),
            ),
            svg.path(
                (
                    "M940 500Q960 466 1040 466H1290V510Q1180 530 1130 506Q1090 526 1050 506"
                    "Q1010 522 986 504Q956 516 940 500Z"
                ),
                svg.linear("#9ae65c", "#38b458"),
            ),
            svg.rect(1090, 424, 86, 56, "#fff6dc"),
            svg.path("M1080 428L1100 394H1168L1188 428Z", "#e8504a"),
            svg.rect(1126, 442, 20, 20, "#3aa6dc", 3),
            at(1044, 484, _tower()),
            bush(984, 492, 0.42),
            rock(930, 660, 0.8, _CLIFF),
            rock(1040, 668, 0.6, _CLIFF),
            foam(1080, 664, 380, 18),
        )
    )


def _buoy() -> str:
    return "".join(
        (
            wake(0, 2, 76),
            svg.line("M-16 -14L-7 -62H7L16 -14M-12 -36H12", "#f5404e", 5),
            ball(0, -70, 9, "#ffe45c"),
            svg.path("M-28 -18H28L22 4H-22Z", "#f5404e"),
            svg.rect(-27, -12, 54, 6, "#fff"),
        )
    )


def lighthouse(view: View) -> list[Prop]:
    beam = svg.path(
        "M1044 176L60 70V300L1044 198Z", sideways("#fff8b000", (0.5, "#fff8b058"), "#fffbc8e0")
    ) + svg.path("M1044 176L1290 140V236L1044 198Z", "#fffbc890")
    return view.scene(
        view.across(hills("#8ad8c8", 430, 456, 490, 500, 500, 500, foot=501), swell(500)),
        view.middle(sailboat(640, 520, 0.26, "#8f62f0")),
        view.right(beam, _headland()),
        view.left(
            sailboat(244, 560, 1.75, "#2f7de8"), at(330, 662, _buoy(), angle=-8), birds(170, 250)
        ),
        sky=("#1cb4f0", "#5cd4e6", "#ffeeb4"),
        horizon=500,
        top=68,
        ground=("#1ab4dc", "#44da90"),
        palms=("#0a6066", "#108680"),
    )
