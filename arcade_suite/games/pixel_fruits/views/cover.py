"""Pixel Fruits' card in the launcher."""

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.pixel_fruits.art import cast, goods, islands, props, sparks
from arcade_suite.games.pixel_fruits.art.pirate import FEET, Side, pirate
from arcade_suite.games.pixel_fruits.levels.catalogue import FRUITS, SWORDS
from arcade_suite.games.pixel_fruits.rules.chart import STARTER
from arcade_suite.games.pixel_fruits.rules.species import SPECIES
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.graphics.canvas import Canvas

_SWORD = SWORDS["Coral Saber"]
_ZOOM = 1.5
_SHORE = Rect(STARTER.x - 214, STARTER.y - 318, 428, 242)
_SCENERY = [
    islands.Placed(picture, _SHORE.left + x, _SHORE.top + y)
    for picture, x, y in (
        (props.FLAG, 118, 146),
        (props.TREE, 372, 170),
        (props.JUNGLE_TREE, 40, 180),
        (props.BARREL, 398, 214),
        (props.CRATE, 26, 226),
    )
]


def paint_cover(canvas: Canvas) -> None:
    with canvas.moved(-_SHORE.left * _ZOOM, -_SHORE.top * _ZOOM, _ZOOM):
        canvas.put(islands.ground(_SHORE, _SCENERY), 0, 0)
    with canvas.moved(0, 0, _ZOOM):
        for x, y in ((26, 92), (400, 88), (110, 10), (316, 12)):
            canvas.put(sparks.WAVE, x, y, alpha=0.7)
    with canvas.moved(296, 274, zoom=2.5):
        for x, y in ((0, 0), (72, 4), (-58, 6)):
            canvas.put(cast.GROUND_SHADOW, x, y + FEET)
        canvas.put(cast.enemy(SPECIES["monkey"], angry=True), -58, 6)
        canvas.put(cast.enemy(SPECIES["bandit"], angry=True), 74, -3, flip=True, angle=18)
        canvas.put(sparks.SLASH, 2, -6, scale=0.9, angle=-4, tint=_SWORD.color)
        canvas.put(sparks.SLASH_EDGE, 2, -6, scale=0.9, angle=-4)
        canvas.put(pirate(Side.PROFILE, 1), 0, 0)
        canvas.put(goods.held(_SWORD), 13, 4, angle=-8)
        canvas.put(sparks.IMPACT, 56, -12, scale=0.6, angle=10)
    title = Strings("pixel-fruits", "en")("title")
    canvas.text(title, 318, 62, style.title(76), max_width=450)
    for name, x, angle in (("Stretch Fruit", 54, -16), ("Flame Fruit", 588, 14)):
        with canvas.moved(x, 64, zoom=1.4):
            canvas.put(goods.icon(FRUITS[name]), 0, 0, angle=angle)
