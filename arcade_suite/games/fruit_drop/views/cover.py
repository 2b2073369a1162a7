"""Fruit Drop's card in the launcher."""

from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.art import icons, sparks
from arcade_suite.games.fruit_drop.art.scenery import CLOUDS
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_TILES, POWER_TILES
from arcade_suite.games.fruit_drop.levels.board import Fruit, Power
from arcade_suite.games.fruit_drop.views import style
from arcade_suite.games.fruit_drop.views.scenery import paint_scenery
from arcade_suite.graphics.canvas import Canvas

_TITLE = style.TITLE._replace(size=96, outline="#ffffff", outline_width=7, shadow_offset=(0, 8))

# Back to front: each tile's place, size and lean.
_HEAP = (
    (POWER_TILES[Power.ROCKET_COLUMN], 196, 186, 84, -32),
    (POWER_TILES[Power.BOMB], 446, 186, 84, 12),
    (POWER_TILES[Power.RAINBOW], 320, 184, 92, 0),
    (FRUIT_TILES[Fruit.KIWI], 62, 300, 92, -18),
    (FRUIT_TILES[Fruit.ORANGE], 578, 300, 92, 16),
    (FRUIT_TILES[Fruit.GRAPE], 138, 282, 104, -14),
    (FRUIT_TILES[Fruit.WATERMELON], 502, 282, 104, 14),
    (FRUIT_TILES[Fruit.BANANA], 224, 280, 114, -6),
    (FRUIT_TILES[Fruit.STRAWBERRY], 416, 280, 114, 10),
    (FRUIT_TILES[Fruit.APPLE], 320, 282, 128, 0),
)


def paint_cover(canvas: Canvas) -> None:
    paint_scenery(canvas, palms=0.56)
    canvas.put(CLOUDS[1], 70, 40)
    canvas.put(CLOUDS[2], 570, 44)
    for tile, x, y, size, lean in _HEAP:
        canvas.put(icons.sized(tile, size), x, y, angle=lean)
    for x, y, scale in ((258, 160, 0.7), (384, 204, 0.6), (506, 150, 0.8), (132, 196, 0.55)):
        canvas.put(sparks.GLINT, x, y, scale=scale)
    canvas.text(Strings("fruit-drop", "pt")("title"), 320, 72, _TITLE)
