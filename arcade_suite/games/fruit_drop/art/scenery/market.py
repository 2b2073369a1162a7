"""The Market: fruit stalls in a square of painted houses."""

from arcade_suite.games.fruit_drop.art.scenery.festive import awning, bunting, crate, heap
from arcade_suite.games.fruit_drop.art.scenery.land import hills
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, fruit, scatter
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.levels.board import Fruit
from arcade_suite.graphics import svg

_PAINT = ("#ffd45c", "#ff94a4", "#8cc8fa", "#ffb06a", "#c2a6f6")
_FADED = ("#f6eeb0", "#f8d4d0", "#bce6f4", "#f8dfb8", "#dcd8f4")


def _house(
    x: float, y: float, height: int, color: str, size: float = 1, glass: str = "#2f86c4"
) -> str:
    windows = (
        svg.path(
            f"M{dx - 13} {top + 44}v-30a13 13 0 0 1 26 0v30Z", glass, stroke="#fff", stroke_width=5
        )
        + svg.line(f"M{dx} {top + 2}v42M{dx - 19} {top + 46}h38", "#fff", 3)
        for top in range(26 - height, -50, 78)
        for dx in (-26, 26)
    )
    gable = f"M-58 {-height}v-14h14q4 -18 22 -20q22 -30 44 0q18 2 22 20h14v14Z"
    return at(
        x,
        y,
        svg.rect(-58, -height, 116, height, color),
        svg.rect(46, -height, 12, height, "#50206020"),
        svg.path(gable, color, stroke="#fff", stroke_width=5),
        svg.circle(0, -height - 22, 7, "#fff"),
        svg.rect(-63, -height - 2, 126, 8, "#fff", 3),
        *windows,
        size=size,
    )


def _stall(color: str, piles: tuple[str, str, str], hanging: Fruit) -> str:
    return "".join(
        (
            svg.ellipse(0, 0, 130, 12, "#12805038"),
            svg.rect(-96, -160, 192, 110, "#7a4a44"),
            svg.line("M-98 0V-170M98 0V-170", "#b9772f", 9),
            *(fruit(hanging, x, -122, 42) for x in (-58, 0, 58)),
            *(heap(x, -60, pile) for x, pile in zip((-66, 0, 66), piles, strict=True)),
            svg.rect(-102, -58, 204, 58, svg.linear("#eab464", "#c4843c")),
            svg.line("M-100 -36H100M-100 -17H100", "#9a602860", 2),
            svg.rect(-108, -62, 216, 11, "#f8d48c", 4),
            at(0, -168, awning(170, 238, 54, color)),
            svg.rect(-90, -228, 180, 9, "#fff", 4),
        )
    )


def market(view: View) -> list[Prop]:
    far = (
        _house(x, 546, 150 + n * 2 % 3 * 34, _FADED[n % 5], 0.56, "#a4d8e4")
        for n, x in enumerate(range(360, round(view.width) - 300, 66))
    )
    cobbles = (
        svg.ellipse(x, y, 12 + n / 4, 3 + n / 14, "#ffffff48")
        for n, x, y in scatter(54, 0, 556, 1280, 164)
    )
    return view.scene(
        view.across(hills("#84e0c0", 330, 380, 350, 400, 340, 320, foot=545)),
        *far,
        view.across(*cobbles),
        view.left(
            _house(52, 566, 340, _PAINT[2]),
            _house(168, 566, 300, _PAINT[0]),
            _house(284, 566, 262, _PAINT[1]),
            at(
                236,
                636,
                _stall("#ff4a5e", ("#ff9a22", "#8cd83c", "#f2403c"), Fruit.BANANA),
                size=0.92,
            ),
            crate(306, 660, 0.8),
            fruit(Fruit.WATERMELON, 306, 604, 48),
        ),
        view.right(
            _house(1230, 566, 330, _PAINT[1]),
            _house(1114, 566, 262, _PAINT[4]),
            _house(998, 566, 300, _PAINT[3]),
            at(
                1044,
                636,
                _stall("#2f8df5", ("#ffd83c", "#f2403c", "#ff9a22"), Fruit.GRAPE),
                size=0.92,
            ),
            crate(974, 660, 0.8),
            fruit(Fruit.STRAWBERRY, 974, 602, 44),
        ),
        sky=("#26c4f4", "#80e8ee", "#e8fac8"),
        horizon=544,
        top=170,
        ground=("#d8f2a0", "#58d070"),
        above=view.overhead(
            170,
            view.left(bunting((-10, 120), (430, -10), 60, 13)),
            view.right(bunting((850, -10), (1290, 120), 60, 13)),
        ),
    )
