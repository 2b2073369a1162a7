"""The band at the bottom of the screen: three cream panels on black."""

import math
from functools import cache

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.framehopper.art import font, panels
from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.kit import stack
from arcade_suite.games.framehopper.art.palette import BLACK
from arcade_suite.games.framehopper.rules.tuning import TUNING
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.pen import BAND, RIGHT, WIDTH, clock, write
from arcade_suite.games.framehopper.views.play.hero import COSTUMES
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import PixelArt

SEGMENTS = 10
_UPPER, _LOWER = 12, 28
"""The top of each line of text, from the top of the band."""
_METER = Rect(100, _UPPER - 2, SEGMENTS * 6 + 3, 11)


def paint_hud(canvas: Canvas, world: World, frames: int, act: str, text: Strings) -> None:
    hero = world.hero
    with canvas.moved(0, BAND.top):
        canvas.put(_board(text("hud.pow"), text("hud.score")), 0, 0)
        canvas.put(COSTUMES[hero.form].portrait, 23, 24)
        write(canvas, f"×{world.lives}", 43, _UPPER, "K")
        canvas.put(panels.SHIELD if hero.shielded else panels.NO_SHIELD, 49, _LOWER + 3)

        for segment in range(math.ceil(hero.pow / TUNING.pow_max * SEGMENTS)):
            canvas.put(panels.POW_FULL, _METER.left + 2 + segment * 6, _UPPER)
        write(canvas, f"{min(world.score, 9_999_999):07}", _METER.right, _LOWER, "K", RIGHT)

        write(canvas, f"×{world.carrots:02}", 191, _UPPER, "K")
        write(canvas, f"×{frames}", 233, _UPPER, "K")
        write(canvas, clock(world.elapsed), 191, _LOWER, "B" if world.frozen else "K")
        write(canvas, act, 247, _LOWER, "H", RIGHT)


@cache
def _board(pow_label: str, score_label: str) -> PixelArt:
    """All of it that never changes."""
    meter = _METER.left, _METER.top
    return pattern(
        WIDTH,
        int(BAND.height),
        BLACK,
        *(
            (panels.box(panels.CREAM_BOX, width, 42), left, 3)
            for left, width in ((3, 60), (64, 106), (171, 82))
        ),
        (panels.box(panels.SKY_BOX, 30, 30), 8, 9),
        (stack(*font.typeset(pow_label, "r")), 71, _UPPER),
        (stack(*font.typeset(score_label, "r")), 71, _LOWER),
        (pattern(int(_METER.width), int(_METER.height), BLACK), int(meter[0]), int(meter[1])),
        *((panels.POW_EMPTY, int(meter[0]) + 2 + n * 6, _UPPER) for n in range(SEGMENTS)),
        (panels.SMALL_CARROT, 183, _UPPER + 3),
        (panels.SMALL_FRAME, 224, _UPPER + 3),
        (panels.CLOCK, 183, _LOWER + 3),
    )
