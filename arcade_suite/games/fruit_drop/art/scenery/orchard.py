"""The Orchard: rows of trees over the hills, and two that are ready to pick."""

import math

from arcade_suite.games.fruit_drop.art.scenery.festive import heap
from arcade_suite.games.fruit_drop.art.scenery.land import bush, hills, meadow
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, fruit, shaded, sideways
from arcade_suite.games.fruit_drop.art.scenery.sky import birds
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.shapes import leaf, shine
from arcade_suite.games.fruit_drop.levels.board import Fruit
from arcade_suite.graphics import svg

_HANGING = (
    (-84, -232),
    (-30, -292),
    (34, -318),
    (78, -262),
    (4, -240),
    (-50, -184),
    (52, -190),
    (108, -198),
    (-116, -178),
)


def _tree(crop: str) -> str:
    return "".join(
        (
            svg.ellipse(0, 0, 110, 14, "#12805038"),
            svg.path(
                "M-36 2Q-14 -20 -18 -100L-60 -170H-34L0 -124L30 -176H56L18 -96Q14 -20 38 2Z",
                sideways("#c98a4a", "#7f4c28"),
            ),
            svg.line("M-4 -20Q0 -50 -4 -84M8 -40V-66", "#6e3e2060", 3),
            bush(0, -226, 1.9),
            bush(-62, -166, 1.5),
            bush(62, -168, 1.5),
            bush(0, -160, 1.3),
            *(at(x, y, crop, angle=n % 3 * 14 - 14) for n, (x, y) in enumerate(_HANGING)),
        )
    )


def _row(width: float, y: float, size: float, color: str) -> str:
    spots = ((-22, -58), (4, -76), (24, -50), (-2, -44))
    tree = (
        svg.ellipse(0, 0, 40, 7, "#12805028")
        + svg.rect(-5, -30, 10, 30, "#a9713f")
        + svg.circle(0, -60, 40, "#52c66c")
        + svg.circle(-5, -65, 32, "#72d66a")
        + "".join(svg.circle(dx, dy, 6, color) for dx, dy in spots)
    )
    return "".join(
        at(x, y + 10 * math.cos(x / 170), tree, size=size)
        for x in range(120, round(width) - 100, round(190 * size))
    )


def _basket(x: float, y: float, color: str) -> str:
    weave = "M-40 -30H40M-40 -16H40M-20 -44L-16 0M0 -44V0M20 -44L16 0"
    return at(
        x,
        y,
        heap(0, -44, color, 5),
        shaded("M-42 -44H42L33 -4Q0 4 -33 -4Z", "#e2a552", svg.line(weave, "#b0722e", 2.5)),
        svg.rect(-46, -49, 92, 10, "#f5c877", 5),
    )


def orchard(view: View) -> list[Prop]:
    orange = (
        svg.circle(0, 0, 17, "#d8620c")
        + svg.circle(-1, -1, 15, "#ff9a22")
        + shine(-6, -7, 5, 3, -40)
        + leaf(0, -15, -30, 0.5)
    )
    apple = fruit(Fruit.APPLE, 0, 0, 42)
    ladder = "M0 0L44 -210M36 0L74 -210" + "".join(
        f"M{n * 6.3:.0f} {-n * 30}h33" for n in range(1, 7)
    )
    fence = "M0 590H1280M0 608H1280" + "".join(f"M{x} 578v44" for x in range(10, 1280, 42))
    return view.scene(
        view.across(
            hills("#8ae2c4", 350, 320, 390, 360, 400, 340, foot=440),
            hills("#a8ea8a", 400, 430, 408, 430, 396, foot=490),
        ),
        _row(view.width, 448, 0.3, "#ffe66a"),
        view.across(hills("#94e26e", 480, 466, 484, 464, 480, foot=590)),
        _row(view.width, 500, 0.42, "#ff7a6a"),
        _row(view.width, 556, 0.58, "#ffb040"),
        view.across(
            hills("#78d85c", 580, 572, 580, foot=606), svg.line(fence, "#fffbe6", 6), meadow(636)
        ),
        view.left(at(214, 628, _tree(orange), size=1.12), _basket(300, 660, "#ff9a22")),
        view.right(
            at(1068, 628, _tree(apple), size=1.12, flip=True),
            at(976, 636, svg.line(ladder, "#a86a30", 8), svg.line(ladder, "#f5cd84", 4)),
            _basket(1070, 664, "#f2403c"),
            birds(1000, 150),
        ),
        sky=("#28c6f4", "#86eaec", "#f0fbbc"),
        horizon=410,
        top=110,
        ground=("#d8f860", "#3fc45a"),
        above=view.sun(150, 160),
    )
