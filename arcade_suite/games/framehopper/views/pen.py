"""Writing in the pixel font, and the boxes that it goes in."""

from collections.abc import Iterable
from functools import lru_cache

from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import TICK_RATE
from arcade_suite.games.framehopper.art import font, panels
from arcade_suite.games.framehopper.art.kit import Placed
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import PixelArt

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0


def write(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    color: str = "W",
    align: float = LEFT,
    *,
    outline: bool = False,
) -> None:
    """One line with its top at `y`, in the colour of a palette letter."""
    glyphs, width = _line(text, color, outline)
    left = int(x - width * align)
    for glyph, offset, _ in glyphs:
        canvas.put(glyph, left + offset, y)


def write_lines(
    canvas: Canvas, lines: Iterable[str], x: float, y: float, color: str = "W", align: float = LEFT
) -> None:
    for row, line in enumerate(lines):
        write(canvas, line, x, y + row * font.LINE, color, align)


def put_all(canvas: Canvas, pictures: Iterable[Placed]) -> None:
    for art, x, y in pictures:
        canvas.put(art, x, y)


def put_box(canvas: Canvas, rect: Rect, style: PixelArt = panels.DARK_BOX) -> None:
    """Its corners, and the rest stretched between them, so that a new size makes no texture."""
    columns = (rect.left, 1), (rect.left + 4, rect.width - 8), (rect.right - 4, 1)
    rows = (rect.top, 1), (rect.top + 4, rect.height - 8), (rect.bottom - 4, 1)
    parts = iter(panels.nine_parts(style))
    for y, tall in rows:
        for x, wide in columns:
            canvas.put(next(parts), x, y, scale=(wide, tall))


def clock(ticks: int, *, exact: bool = False) -> str:
    """Minutes and seconds, and for a record hundredths too. It stops short of 100 minutes."""
    hundredths = min(ticks * 100 // TICK_RATE, 599_999)
    text = f"{hundredths // 6000}:{hundredths // 100 % 60:02}"
    return f"{text}.{hundredths % 100:02}" if exact else text


def blinks(tick: int, period: int = 40) -> bool:
    """On for most of each period."""
    return tick % period < period * 2 // 3


@lru_cache(maxsize=256)
def _line(text: str, color: str, outline: bool) -> tuple[tuple[Placed, ...], int]:
    return tuple(font.typeset(text, color, outline)), font.width(text)
