"""Pixel Arena's card in the launcher."""

from arcade_suite.core.strings import Strings
from arcade_suite.games.fighters.pixel_arena import art
from arcade_suite.games.fighters.pixel_arena.scenery import paint_stage
from arcade_suite.games.fighters.puppet import Pose
from arcade_suite.games.fighters.stagecraft import IMPACT
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import Font, TextStyle

_TITLE = TextStyle(70, "#ffe066", Font.SANS, art.NAVY, 5, art.NAVY, (0, 7))


def paint_cover(canvas: Canvas) -> None:
    paint_stage(canvas, canvas.width, canvas.height, floor=316)
    with canvas.moved(320, 320, zoom=1.65):
        canvas.put(art.fighter(1, Pose.HURT), 62, -6, angle=13, flip=True)
        canvas.put(IMPACT, 28, -58, scale=0.9, angle=10)
        canvas.put(art.ARM, -30, -54)
        canvas.put(art.fighter(0, Pose.PUNCH), -70, 0, angle=4)
    canvas.text(Strings("pixel-arena", "tr")("title"), 384, 68, _TITLE)
