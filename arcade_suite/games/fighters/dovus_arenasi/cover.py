"""Dövüş Arenası's card in the launcher."""

from arcade_suite.core.strings import Strings
from arcade_suite.games.fighters.dovus_arenasi import art
from arcade_suite.games.fighters.dovus_arenasi.figure import OUTLINE, figure
from arcade_suite.games.fighters.dovus_arenasi.scenery import paint_stage
from arcade_suite.games.fighters.puppet import Pose
from arcade_suite.games.fighters.stagecraft import IMPACT
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import Font, TextStyle

_TITLE = TextStyle(58, "#ffffff", Font.ROUND_BLACK, OUTLINE, 5, "#ef5b72", (0, 6))


def paint_cover(canvas: Canvas) -> None:
    paint_stage(canvas, canvas.width, canvas.height, floor=326)
    with canvas.moved(320, 327, zoom=1.9):
        canvas.put(figure(1, Pose.BLOCK), 68, 0, flip=True)
        canvas.put(art.SHIELD, 68, -art.SHIELD_RADIUS, flip=True)
        canvas.put(IMPACT, 12, -54, scale=0.7)
        canvas.put(figure(0, Pose.KICK), -86, -18)
        canvas.put(art.STRIKES["kick"], -86 + 15, -50)
    canvas.text(Strings("dovus-arenasi", "tr")("title"), 240, 66, _TITLE)
