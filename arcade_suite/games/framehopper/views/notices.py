"""What is shown over a level: the keys and reels in hand, a hint, and the sign being read."""

import math
import re
from collections.abc import Mapping

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, panels, prizes
from arcade_suite.games.framehopper.art.things import ThingArt
from arcade_suite.games.framehopper.rules.camera import Camera
from arcade_suite.games.framehopper.rules.start import REELS
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.layout import MIDDLE, VIEWPORT
from arcade_suite.games.framehopper.views.pen import CENTER, put_box, write, write_lines
from arcade_suite.graphics.canvas import Canvas

_WIDEST = 208


def paint_keys(canvas: Canvas, world: World, art: ThingArt, tick: int) -> None:
    canvas.put(art.fixture(art.key, tick), 13, VIEWPORT.bottom - 4)
    write(canvas, f"×{world.keys}", 23, VIEWPORT.bottom - 14, outline=True)


def paint_reels(canvas: Canvas, found: int, count: int, x: float, y: float) -> None:
    """From the middle of the first. `found` has a bit for each."""
    for bit in range(min(count, REELS)):
        canvas.put(prizes.SMALL_REEL if found >> bit & 1 else prizes.NO_REEL, x + bit * 11, y)


def paint_hint(canvas: Canvas, world: World, camera: Camera, tick: int) -> None:
    """An arrow that circles the hero."""
    x, y = world.hero.x, world.hero.y - 12
    reel = min(world.missing_reels, key=lambda each: math.dist((each.x, each.y), (x, y)))
    angle, reach = math.atan2(reel.y - 8 - y, reel.x - x), 26 + tick // 10 % 3
    x, y = x - camera.x + reach * math.cos(angle), y - camera.y + reach * math.sin(angle)
    canvas.put(prizes.HINT, round(x), round(y), angle=round(math.degrees(angle) / 45) * 45)


def paint_sign(
    canvas: Canvas, text: str, controls: Mapping[str, str], feet: float, *, high: bool
) -> None:
    """Under his feet if there is room, unless `high`. `{jump}` is the player's own button."""
    text = re.sub(r"\{(\w+)\}", lambda name: controls.get(name[1].lower(), name[0]), text)
    lines = font.wrap(text.upper(), _WIDEST)
    width, height = max(map(font.width, lines)) // 2 * 2 + 20, len(lines) * font.LINE + 12
    low = VIEWPORT.bottom - 4 - height
    top = low if (low > feet and not high) or feet < height + 28 else 6
    put_box(canvas, Rect(MIDDLE - width // 2, top, width, height), panels.CREAM_BOX)
    write_lines(canvas, lines, MIDDLE, top + 7, "K", CENTER)
