"""Turns pictures, panels and text into sprites. Units are the view's own, and y grows downward."""

import cmath
import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, Self, TypeVarTuple

from arcade_suite.backend.layer import pack
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.graphics import svg
from arcade_suite.graphics import text as typography
from arcade_suite.graphics.panel import Panel, Slice
from arcade_suite.graphics.pictures import Picture, PixelArt, premultiplied
from arcade_suite.graphics.text import CENTER, TextStyle
from arcade_suite.graphics.textures import Key, Stamp, Textures

Values = TypeVarTuple("Values")

WHITE = "#ffffff"
_DOT = PixelArt.from_grid("#", {"#": WHITE})
_MAX_KEPT = 1024
_DEGREE = math.pi / 180


class _Line(NamedTuple):
    length: float
    runs: list[tuple[str, list[Stamp]]]
    """The glyphs of each colour, with their centres' offsets from the line's start."""


class Brush:
    """The half of a `Canvas` that gathers a frame's sprites, back to front."""

    def __init__(self, textures: Textures, scale: float, bottom: int, *, pixelated: bool) -> None:
        """`scale` is in pixels to a unit, and `bottom` is the surface's height in pixels."""
        self.textures, self.scale = textures, scale
        self._bottom, self._pixelated = bottom, pixelated
        self._origin, self._opacity = (0, 0), 1.0
        self.chores: deque[Callable[[], object]] = deque()
        """Slow art that the first frame does without. The shell has it made between frames."""
        self._sprites = bytearray()
        self._kept: dict[object, bytearray] = {}
        self._lines: dict[object, _Line] = {}

    def put(
        self,
        picture: Picture,
        x: float,
        y: float,
        *,
        scale: float | Point = 1,
        angle: float = 0,
        flip: bool = False,
        alpha: float = 1,
        tint: str = WHITE,
        snap: bool = True,
    ) -> None:
        """Show a picture with its anchor at (x, y).

        `scale` stretches the texture, so it is for squash and pops: for a lasting change of size
        use `moved`. `angle` is in degrees clockwise and `flip` mirrors it, both about the anchor.
        An untransformed picture snaps to whole pixels, unless it drifts too slowly for that.
        """
        pixels, (left, top) = self.scale, self._origin
        slot, width, height, dx, dy = self.textures.stamp(picture, pixels)
        if flip or scale != 1:
            across, down = scale if isinstance(scale, tuple) else (scale, scale)
            across = -across if flip else across
            width, height, dx, dy = width * across, height * down, dx * across, dy * down
        if angle:
            cos, sin = math.cos(angle * _DEGREE), math.sin(angle * _DEGREE)
            dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
        x, y = left + x * pixels + dx, top + y * pixels + dy
        if self._pixelated or (snap and scale == 1 and not angle):
            x = (x - width / 2 + 0.5) // 1 + width / 2
            y = (y - height / 2 + 0.5) // 1 + height / 2
        color = premultiplied(tint, alpha * self._opacity)
        self._sprites += pack(x, self._bottom - y, angle, width, height, slot, color)

    def strew(
        self, picture: Picture, tint: str, copies: Iterable[tuple[complex, float, float, float]]
    ) -> None:
        """Many of one picture, each with its place, scale, angle and alpha. None is snapped."""
        pixels, origin = self.scale, complex(*self._origin)
        slot, width, height, dx, dy = self.textures.stamp(picture, pixels)
        reach, bottom, opacity, sprites = (
            complex(dx, dy),
            self._bottom,
            self._opacity,
            self._sprites,
        )
        for place, scale, angle, alpha in copies:
            at = origin + place * pixels + reach * cmath.rect(scale, angle * _DEGREE)
            color = premultiplied(tint, alpha * opacity)
            sprites += pack(
                at.real, bottom - at.imag, angle, width * scale, height * scale, slot, color
            )

    def keep(self, paint: Callable[[Self, *Values], object], *values: *Values) -> None:
        """Call `paint` only the first time that it is given these values, and repeat its sprites.

        What it paints must follow from the values alone, which are hashable. It may not flush.
        """
        key = paint, values, self._origin, self._bottom, self.scale, self._opacity
        if (sprites := self._kept.get(key)) is not None:
            self._sprites += sprites
            return
        if len(self._kept) > _MAX_KEPT:
            self._kept.clear()
        start = len(self._sprites)
        paint(self, *values)
        self._kept[key] = self._sprites[start:]

    def fill(self, rect: Rect, color: str, alpha: float = 1) -> None:
        """A plain rectangle."""
        self._stretch(
            self.textures.stamp(_DOT, 1),
            self._pixels(rect),
            premultiplied(color, alpha * self._opacity),
        )

    def wash(self, rect: Rect, *stops: svg.Stop) -> None:
        """A gradient from top to bottom. Only a strip is rasterised, so it suits a whole sky."""
        self.panel(Panel(svg.linear(*stops), radius=0), rect)

    def panel(self, panel: Panel, rect: Rect, *, alpha: float = 1, tint: str = WHITE) -> None:
        """A rounded box. Its width may change freely, but each new height makes textures."""
        self.keep(Brush._panel, panel, rect, alpha, tint)

    def _panel(self, panel: Panel, rect: Rect, alpha: float, tint: str) -> None:
        left, top, width, _ = self._pixels(rect)
        height = max(1, _whole(rect.height * self.scale))
        start, middle, end = (
            self.textures.stamp(Slice(panel, height, part), self.scale) for part in range(3)
        )
        margin, color = start.width / 2 - start.dx, premultiplied(tint, alpha * self._opacity)
        left, top, width = left - margin, top - margin, width + 2 * margin
        cap = min(start.width, width // 2)
        self._stretch(start, Rect(left, top, cap, start.height), color)
        self._stretch(middle, Rect(left + cap, top, width - 2 * cap, start.height), color)
        self._stretch(end, Rect(left + width - cap, top, cap, start.height), color)

    def frame(self, panel: Panel, rect: Rect, *, alpha: float = 1) -> None:
        """The border of a panel without fill or shadow. Its empty middle costs nothing."""
        left, top, width, height = self._pixels(rect)
        color, line = (
            premultiplied(WHITE, alpha * self._opacity),
            max(1, round(panel.border_width * self.scale)),
        )
        for part in (0, 2):
            end = self.textures.stamp(Slice(panel, int(height), part), self.scale)
            x = left + (width - end.width if part else 0)
            self._stretch(end, Rect(x, top, end.width, height), color)
        dot, color = (
            self.textures.stamp(_DOT, 1),
            premultiplied(panel.border or WHITE, alpha * self._opacity),
        )
        for y in (top, top + height - line):
            self._stretch(dot, Rect(left + end.width, y, width - 2 * end.width, line), color)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: TextStyle,
        *,
        align: float = CENTER,
        max_width: float | None = None,
        scale: float = 1,
        alpha: float = 1,
    ) -> None:
        """One line, with the middle of its capitals at `y`. It shrinks to fit `max_width`."""
        if scale == alpha == 1 and not style.joined:
            self.keep(Brush._text, text, (x, y), style, align, max_width, 1, 1)
        else:  # It is popping or fading and will not be seen like this again, or is few sprites.
            self._text(text, (x, y), style, align, max_width, scale, alpha)

    def _text(
        self,
        text: str,
        at: Point,
        style: TextStyle,
        align: float,
        max_width: float | None,
        scale: float,
        alpha: float,
    ) -> None:
        length, runs = self._line(text, style, max_width)
        left, top = self._pixel(at[0] - length * align * scale, at[1])
        level, sprites = self._bottom - top, self._sprites
        for tint, glyphs in runs:
            color = premultiplied(tint, alpha * self._opacity)
            for slot, width, height, dx, dy in glyphs:
                x, y = left + dx * scale, level - dy * scale
                sprites += pack(x, y, 0, width * scale, height * scale, slot, color)

    def paragraph(
        self,
        text: str,
        box: Rect,
        style: TextStyle,
        *,
        align: float = CENTER,
        leading: float = 1.3,
        alpha: float = 1,
    ) -> None:
        """Wrapped lines from the top of `box` down. `wrap` tells how many there will be."""
        for row, line in enumerate(self.wrap(text, style, box.width)):
            y = box.top + (row + 0.5) * style.size * leading
            self.text(line, box.left + box.width * align, y, style, align=align, alpha=alpha)

    def measure(self, text: str, style: TextStyle) -> float:
        return typography.measure(text, style, self.scale)

    def wrap(self, text: str, style: TextStyle, width: float) -> tuple[str, ...]:
        return typography.wrap(text, style, self.scale, width)

    def preload(self, *pictures: Picture) -> None:
        """Make a chore of each texture, so that the first hit or explosion does not stutter."""
        self.chores += (partial(self.textures.preload, each, self.scale) for each in pictures)

    def preload_panel(self, panel: Panel, *heights: float) -> None:
        with self.rehearsal():
            for height in heights:
                self.panel(panel, Rect(0, 0, 0, height))

    def preload_text(self, characters: str, *styles: TextStyle) -> None:
        with self.rehearsal():
            for style in styles:
                self._line(characters, style)

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Show nothing of what is painted inside, and make a chore of each texture it lacks."""
        before, textures = (self._sprites, self._kept, self._lines), self.textures
        self._sprites, self._kept, self._lines = bytearray(), {}, {}
        wanted: dict[Key, None] = {}
        textures.put_off = wanted
        try:
            yield
        finally:
            (self._sprites, self._kept, self._lines), textures.put_off = before, None
        self.chores += (partial(textures.stamp, picture, scale) for _, picture, scale in wanted)

    def moved(self, x: float, y: float, zoom: float = 1) -> "_Meanwhile":
        """Put the origin at (x, y), as for a camera or a shake.

        Pictures are rasterised anew for each `zoom`, so it stays sharp and must not be animated.
        """
        return _Meanwhile(self, (self._pixel(x, y), self.scale * zoom, self._opacity))

    def faded(self, opacity: float) -> "_Meanwhile":
        """Make all that is painted meanwhile see-through."""
        return _Meanwhile(self, (self._origin, self.scale, self._opacity * opacity))

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return self._origin[0] + _whole(x * self.scale), self._origin[1] + _whole(y * self.scale)

    def _pixels(self, rect: Rect) -> Rect:
        x, y, width, height = rect
        (left, top), (right, bottom) = self._pixel(x, y), self._pixel(x + width, y + height)
        return Rect(left, top, right - left, bottom - top)

    def _stretch(self, stamp: Stamp, pixels: Rect, color: bytes) -> None:
        left, top, width, height = pixels
        x, y = left + width / 2, self._bottom - top - height / 2
        self._sprites += pack(x, y, 0, width, height, stamp.slot, color)

    def _line(self, text: str, style: TextStyle, max_width: float | None = None) -> _Line:
        key = text, style, self.scale, max_width
        if (line := self._lines.get(key)) is None:
            if len(self._lines) > _MAX_KEPT:
                self._lines.clear()
            if max_width is not None:
                style = typography.shrink_to_fit(text, style, self.scale, max_width)
            placed = groupby(typography.typeset(text, style, self.scale), attrgetter("color"))
            runs = [(color, list(map(self._glyph, glyphs))) for color, glyphs in placed]
            line = self._lines[key] = _Line(self.measure(text, style), runs)
        return line

    def _glyph(self, placed: typography.Placed) -> Stamp:
        slot, width, height, dx, dy = self.textures.stamp(placed.glyph, 1)
        return Stamp(slot, width, height, placed.x + dx, placed.y + dy)


class _Meanwhile:
    """Swaps a brush's origin, scale and opacity, in a third of a `contextmanager`'s time."""

    def __init__(self, brush: Brush, values: tuple[tuple[int, int], float, float]) -> None:
        self._brush, self._values = brush, values

    def _swap(self, *_: object) -> None:
        brush, values = self._brush, self._values
        self._values = brush._origin, brush.scale, brush._opacity
        brush._origin, brush.scale, brush._opacity = values

    __enter__ = __exit__ = _swap


def _whole(pixels: float) -> int:
    """Round halves one way. `round` sends them to the even neighbour, which makes things jitter."""
    return math.floor(pixels + 0.5)
