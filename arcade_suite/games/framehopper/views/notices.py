"""What is shown over a level about its gadgets: the keys in hand, and the sign being read."""

import re
from collections.abc import Mapping

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, panels
from arcade_suite.games.framehopper.art.things import ThingArt
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.layout import MIDDLE, VIEWPORT
from arcade_suite.games.framehopper.views.pen import CENTER, put_box, write, write_lines
from arcade_suite.graphics.canvas import Canvas

_WIDEST = 208


def paint_keys(canvas: Canvas, world: World, art: ThingArt, tick: int) -> None:
    canvas.put(art.fixture(art.key, tick), 13, VIEWPORT.bottom - 4)
    write(canvas, f"×{world.keys}", 23, VIEWPORT.bottom - 14, outline=True)


def paint_sign(canvas: Canvas, text: str, controls: Mapping[str, str], feet: float) -> None:
    """Under the hero's feet, if there is room. `{jump}` is the player's own button."""
    text = re.sub(r"\{(\w+)\}", lambda name: controls.get(name[1].lower(), name[0]), text)
    lines = font.wrap(text.upper(), _WIDEST)
    width, height = max(map(font.width, lines)) // 2 * 2 + 20, len(lines) * font.LINE + 12
    top = low if (low := VIEWPORT.bottom - 4 - height) > feet or feet < height + 28 else 6
    put_box(canvas, Rect(MIDDLE - width // 2, top, width, height), panels.CREAM_BOX)
    write_lines(canvas, lines, MIDDLE, top + 7, "K", CENTER)
