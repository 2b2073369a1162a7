"""The Temple: a stepped pyramid in the jungle, and the idol that guards it."""

from arcade_suite.games.fruit_drop.art.scenery.land import (
    bush,
    flower,
    hills,
    meadow,
    treeline,
    vine,
)
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, ball, shaded, sideways
from arcade_suite.games.fruit_drop.art.scenery.sky import birds
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.shapes import spikes
from arcade_suite.graphics import svg

_SHADE, _BODY, _LIGHT, _JADE = "#b08444", "#e2bc6c", "#fbe6a4", "#16b890"


def _fret(left: float, y: float, count: int) -> str:
    return svg.line("".join(f"M{left + n * 24} {y}v-14h16v9h-8" for n in range(count)), _SHADE, 2.5)


def _pyramid() -> str:
    tiers: list[str] = []
    for n in range(5):
        half, y = 190 - n * 29, -n * 54
        tiers += (
            svg.path(f"M{-half} {y}l10 -54H{half - 10}l10 54Z", sideways("#f0d080", "#c89c54")),
            svg.rect(8 - half, y - 46, 2 * half - 16, 6, "#6e402630"),
            svg.rect(4 - half, y - 56, 2 * half - 8, 11, _LIGHT, 3),
            _fret(20 - half, y - 14, (2 * half - 30) // 24),
        )
    return "".join(
        (
            *tiers,
            shaded(
                "M-24 -272H24L48 0H-48Z",
                _LIGHT,
                svg.line("".join(f"M-50 {y}H50" for y in range(-262, 0, 13)), "#d0a45c", 4),
            ),
            svg.line("M-26 -270L-50 0M26 -270L50 0", "#e2704a", 8),
            svg.rect(-50, -336, 100, 64, _BODY),
            svg.path("M-20 -272l4 -46h32l4 46Z", "#5a3830"),
            svg.rect(-60, -350, 120, 17, "#e2704a", 3),
            svg.path("M-44 -350v-14h16v-14h56v14h16v14Z", _LIGHT),
            svg.circle(0, -412, 62, svg.radial("#fffbd0", "#fff6a000")),
            svg.polygon(spikes(0, -408, 36, 24, 12), "#ffb62e"),
            ball(0, -408, 19, "#ffe04a"),
            vine(-92, -216, 80),
            vine(118, -162, 90),
            vine(72, -270, 50),
        )
    )


def _idol() -> str:
    plumes = (
        at(
            0,
            -230,
            svg.path(
                "M-20 -50L-24 -120L0 -146L24 -120L20 -50Z",
                _JADE if n // 2 % 2 else _BODY,
                stroke=_LIGHT,
                stroke_width=4,
            ),
            angle=turn,
        )
        for n, turn in enumerate((-66, 66, -44, 44, -22, 22, 0))
    )
    eyes = (
        svg.line(f"M{x - 17} -188q17 18 34 0", "#7a5030", 6)
        + svg.ellipse(x * 1.35, -146, 15, 10, "#e2704a70")
        for x in (-38, 38)
    )
    return "".join(
        (
            *plumes,
            *(
                svg.rect(x - 14, -208, 28, 76, _SHADE, 10)
                + ball(x, -122, 18, "#ffc83c")
                + svg.circle(x, -122, 7, _JADE)
                for x in (-88, 88)
            ),
            svg.rect(-80, -290, 160, 246, sideways("#f2d484", "#cc9e54"), 34),
            svg.rect(-90, -272, 180, 42, _LIGHT, 8),
            _fret(-80, -243, 7),
            svg.path(
                "M0 -284L22 -254L0 -224L-22 -254Z", "#f5405e", stroke="#ffc83c", stroke_width=5
            ),
            svg.path("M0 -278V-254H-17Z", "#ffa0b0"),
            *eyes,
            svg.line("M-62 -206q22 -14 44 -2M62 -206q-22 -14 -44 -2", _LIGHT, 7),
            svg.path("M-10 -196H10L24 -140Q0 -128 -24 -140Z", _LIGHT),
            svg.path("M4 -196h6L24 -140L6 -134Z", _SHADE),
            svg.path("M-40 -114Q0 -100 40 -114Q28 -80 0 -80T-40 -114Z", "#d8845a"),
            svg.line("M-42 -115Q0 -84 42 -115", "#7a5030", 5),
            svg.rect(-104, -48, 208, 48, _BODY, 5),
            svg.rect(-110, -54, 220, 12, _LIGHT, 4),
            _fret(-92, -14, 8),
            vine(-96, -244, 60),
            vine(96, -50, 40),
        )
    )


def temple(view: View) -> list[Prop]:
    ruin = "M500 500v-30h24v-30h24v-30h24v-30h30v-36h76v36h30v30h24v30h24v30h24v30Z"
    slabs = (
        svg.rect(640 - half, y, 2 * half, half / 5, "#f2e6a8b0", 6)
        for y, half in ((574, 36), (590, 50), (611, 68), (638, 90), (672, 118))
    )
    return view.scene(
        view.middle(svg.path(ruin, "#8cdcb4"), svg.rect(628, 354, 24, 26, "#6ccca4")),
        view.across(
            treeline(510, "#66d09c", 34),
            treeline(556, "#3cba7c", 26),
            hills("#84db64", 560, 568, 560, foot=598),
            meadow(590),
        ),
        view.middle(*slabs),
        view.left(
            at(222, 612, _pyramid()),
            bush(384, 626, 0.7),
            bush(140, 630, 0.8),
            flower(380, 600, 0.9, "#ff6a9a"),
        ),
        view.right(
            at(1040, 626, _idol(), size=1.05),
            bush(936, 640, 0.7),
            flower(930, 612, 0.9, "#ff6a9a"),
            birds(1130, 150),
        ),
        sky=("#20c0e4", "#7ce6d4", "#f6f8a8"),
        horizon=520,
        top=110,
        ground=("#b8ee6a", "#3cc05c"),
        above=view.rays(520),
        palms=("#0a644a", "#12885e"),
    )
