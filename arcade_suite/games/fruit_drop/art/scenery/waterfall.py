"""The Waterfall: one great drop and a stair of small ones, with a rainbow between."""

from arcade_suite.games.fruit_drop.art.scenery.land import (
    bush,
    flower,
    hills,
    rock,
    sapling,
    treeline,
    vine,
)
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, scatter, shaded
from arcade_suite.games.fruit_drop.art.scenery.sky import birds
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.scenery.water import fall, foam, swell
from arcade_suite.graphics import svg


def _cliff(left: float, top: float, width: float) -> str:
    height = 620 - top
    ledges = (
        svg.rect(x, y, 34 + n % 3 * 14, 12, "#b4d0c470" if n % 2 else "#2c587040", 6)
        for n, x, y in scatter(round(height / 17), -20, 30, width, height - 30)
    )
    outline = (
        f"M0 24Q0 0 24 0H{width - 24}q24 0 24 24l-6 {height * 0.2:.0f}"
        f"l16 20l-4 {height * 0.3:.0f}l16 24V{height}H-22V{height * 0.6:.0f}"
        f"l14 -22l-4 {-height * 0.25:.0f}l14 -18Z"
    )
    moss = f"M-30 -4H{width + 30}V22" + "q-14 26 -28 2q-12 12 -24 -2" * round(width / 52 + 1) + "Z"
    return at(left, top, shaded(outline, "#689ca4", *ledges, svg.path(moss, "#5ccb5a")))


def _rainbow() -> str:
    colors = ("#ffa4b8", "#ffcc90", "#fff4a4", "#a8f4b0", "#84d0ff", "#b8b4fc")
    return "".join(
        svg.path(
            f"M{240 + n * 11} 560a{400 - n * 11} {400 - n * 11} 0 0 1 {800 - n * 22} 0",
            "none",
            stroke=color,
            stroke_width=11.5,
            stroke_opacity=0.85,
        )
        for n, color in enumerate(colors)
    )


def waterfall(view: View) -> list[Prop]:
    lilies = (
        svg.ellipse(x, y, 24, 7, "#22a85c") + flower(x + 2, y - 6, 0.75, "#ffb4d8")
        for x, y in ((470, 680), (790, 660), (850, 694))
    )
    return view.scene(
        view.across(hills("#8ce2d8", 300, 340, 440, 410, 450, 340, 300, foot=540)),
        view.middle(_rainbow()),
        view.across(treeline(520, "#66d4b0"), treeline(556, "#44c494", 22), swell(600)),
        view.middle(*lilies),
        view.left(
            _cliff(-40, 150, 380),
            bush(40, 160, 1.2),
            fall(222, 148, 136, 466),
            bush(124, 164, 0.7),
            bush(318, 166, 0.55),
            sapling(96, 130, 0.8),
            vine(318, 170, 130),
            vine(112, 170, 100),
            rock(340, 648, 0.7),
            flower(52, 126, 1, "#ff6a9a"),
        ),
        view.right(
            _cliff(1080, 190, 240),
            fall(1160, 188, 76, 150),
            bush(1250, 200, 1),
            bush(1096, 204, 0.45),
            _cliff(1004, 346, 300),
            fall(1090, 344, 96, 130),
            foam(1160, 342, 90, 12),
            bush(1016, 358, 0.45),
            _cliff(950, 482, 340),
            fall(1030, 480, 112, 136),
            foam(1090, 478, 110, 14),
            rock(940, 644, 0.6),
            vine(1092, 206, 70),
            birds(960, 150),
        ),
        sky=("#24c4f2", "#7ce8f0", "#d4fbe8"),
        horizon=590,
        top=50,
        ground=("#5cdce6", "#3cd48c"),
    )
