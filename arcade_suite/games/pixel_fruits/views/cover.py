"""Pixel Fruits' card in the launcher."""

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.pixel_fruits.art import cast, goods, islands, marks, sparks
from arcade_suite.games.pixel_fruits.art.pirate import FEET, Side, pirate
from arcade_suite.games.pixel_fruits.levels.bestiary import BESTIARY
from arcade_suite.games.pixel_fruits.levels.catalogue import FRUITS, SWORDS
from arcade_suite.games.pixel_fruits.levels.model import Island, Prop, Sea, Theme
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.graphics.canvas import Canvas

_SWORD = SWORDS["Coral Saber"]
_ZOOM = 1.5
_SHORE = Rect(0, 0, 428, 242)
_BEACH = Sea(
    "",
    _SHORE,
    (0, 0),
    (Island("", 1, 214, 318, (290, 210), "#f3d593", Theme.STARTER),),
    (),
    (),
    props=(
        Prop("flag", 118, 146),
        Prop("tree", 372, 170),
        Prop("jungle-tree", 40, 180),
        Prop("barrel", 398, 214),
        Prop("crate", 26, 226),
    ),
)


def paint_cover(canvas: Canvas) -> None:
    with canvas.moved(0, 0, _ZOOM):
        canvas.put(islands.ground(_BEACH, _SHORE), 0, 0)
        for x, y in ((26, 92), (400, 88), (110, 10), (316, 12)):
            canvas.put(sparks.WAVE, x, y, alpha=0.7)
    with canvas.moved(296, 274, zoom=2.5):
        for x, y in ((0, 0), (72, 4), (-58, 6)):
            canvas.put(marks.GROUND_SHADOW, x, y + FEET)
        canvas.put(cast.enemy(BESTIARY["monkey"], angry=True), -58, 6)
        canvas.put(cast.enemy(BESTIARY["bandit"], angry=True), 74, -3, flip=True, angle=18)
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
