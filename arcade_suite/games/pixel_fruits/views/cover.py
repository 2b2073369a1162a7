"""Pixel Fruits' card in the launcher."""

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.pixel_fruits.art import cast, goods, islands, sparks
from arcade_suite.games.pixel_fruits.art.pirate import FEET, Side, pirate
from arcade_suite.games.pixel_fruits.art.shapes import CREAM
from arcade_suite.games.pixel_fruits.rules.catalogue import FRUITS, SWORDS
from arcade_suite.games.pixel_fruits.rules.chart import STARTER
from arcade_suite.games.pixel_fruits.rules.tuning import BANDIT, MONKEY
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.graphics.canvas import Canvas

_SHORE = Rect(STARTER.x - 214, STARTER.y - 322, 428, 242)


def paint_cover(canvas: Canvas) -> None:
    with canvas.moved(-_SHORE.left * 1.5, -_SHORE.top * 1.5, zoom=1.5):
        canvas.put(islands.ground(_SHORE), 0, 0)
    with canvas.moved(0, 0, zoom=1.5):
        for x, y in ((26, 96), (60, 122), (396, 92), (372, 124), (24, 16), (404, 20)):
            canvas.put(sparks.WAVE, x, y, alpha=0.7)
    with canvas.moved(300, 268, zoom=2.5):
        for x, y in ((0, 0), (70, 4), (-66, 6)):
            canvas.put(cast.GROUND_SHADOW, x, y + FEET)
        canvas.put(cast.enemy(MONKEY, angry=True), -66, 6)
        canvas.put(cast.enemy(BANDIT, angry=True), 72, -3, flip=True, angle=18)
        canvas.put(sparks.SLASH, 2, -6, scale=0.82, angle=-4, tint=CREAM)
        canvas.put(pirate(Side.PROFILE, 1), 0, 0)
        canvas.put(goods.held(SWORDS["Coral Saber"]), 13, 4, angle=-8)
        canvas.put(sparks.IMPACT, 54, -12, scale=0.6, angle=10)
    title = Strings("pixel-fruits", "en")("title")
    canvas.text(title, 318, 68, style.title(76), max_width=450)
    for name, x, angle in (("Stretch Fruit", 54, -16), ("Flame Fruit", 588, 14)):
        with canvas.moved(x, 70, zoom=1.4):
            canvas.put(goods.icon(FRUITS[name]), 0, 0, angle=angle)
