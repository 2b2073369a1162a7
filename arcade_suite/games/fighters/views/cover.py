"""The two fighters' cards in the launcher."""

from arcade_suite.core.strings import Strings
from arcade_suite.games.fighters.art.dovus_arenasi import gear
from arcade_suite.games.fighters.art.dovus_arenasi import scenery as night
from arcade_suite.games.fighters.art.dovus_arenasi.figure import OUTLINE, figure
from arcade_suite.games.fighters.art.pixel_arena import scenery as dusk
from arcade_suite.games.fighters.art.pixel_arena.figure import ARM, NAVY, fighter
from arcade_suite.games.fighters.art.poses import Pose
from arcade_suite.games.fighters.art.shared import IMPACT, Stage
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import Font, TextStyle

_BLOCKY = TextStyle(70, "#ffe066", Font.SANS, NAVY, 5, NAVY, (0, 7))
_ROUND = TextStyle(58, "#ffffff", Font.ROUND_BLACK, OUTLINE, 5, "#ef5b72", (0, 6))


def paint_pixel_arena(canvas: Canvas) -> None:
    dusk.paint_stage(canvas, Stage(canvas.width, canvas.height, floor=316, size=0.56))
    with canvas.moved(320, 320, zoom=1.65):
        canvas.put(fighter(1, Pose.HURT), 62, -6, angle=13, flip=True)
        canvas.put(IMPACT, 28, -58, scale=0.9, angle=10)
        canvas.put(ARM, -30, -54)
        canvas.put(fighter(0, Pose.PUNCH), -70, 0, angle=4)
    canvas.text(Strings("pixel-arena", "tr")("title"), 384, 68, _BLOCKY)


def paint_dovus_arenasi(canvas: Canvas) -> None:
    night.paint_stage(canvas, Stage(canvas.width, canvas.height, floor=326, size=0.58))
    with canvas.moved(320, 327, zoom=1.9):
        canvas.put(figure(1, Pose.BLOCK), 68, 0, flip=True)
        canvas.put(gear.SHIELD, 68, -gear.SHIELD_RADIUS, flip=True)
        canvas.put(IMPACT, 12, -54, scale=0.7)
        canvas.put(figure(0, Pose.KICK), -86, -18)
        canvas.put(gear.STRIKES["kick"], -86 + 15, -18 - 42)
    canvas.text(Strings("dovus-arenasi", "tr")("title"), 240, 66, _ROUND)
