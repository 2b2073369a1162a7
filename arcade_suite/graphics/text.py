"""Text as a row of glyph pictures, so that changing a label makes no new texture."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache, reduce
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing, Raster, rgba, white

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
"""Alignments: how much of a line lies to the left of the position given."""

_CAPITAL_HEIGHT = 0.7
_MISSING_FROM_NUNITO = frozenset("▲▼►◄♥")
# These are drawn here, as Nunito has none and Liberation's are hairlines.
_ARROW_ANGLES = {"→": 0, "↓": 90, "←": 180, "↑": 270}
_ARROW_WIDTH = 0.86
_WORD = re.compile(r"\S{1,16}")  # A maker's name of any length must fit in an atlas.


class Font(IntEnum):
    """Nunito at three weights, and Liberation Sans Bold."""

    ROUND = 700
    ROUND_BOLD = 800
    ROUND_BLACK = 1000
    SANS = 0


class TextStyle(NamedTuple):
    """Sizes are in canvas units."""

    size: float
    color: str = "#ffffff"
    font: Font = Font.ROUND_BOLD
    outline: str | None = None
    outline_width: float = 2
    shadow: str | None = None
    shadow_offset: Point = (0, 2)
    spacing: float = 0
    """Added between letters, in whole pixels so that all the gaps are alike."""
    joined: bool = False
    """Whether each word is one sprite. It is a texture too, so this suits lines that stay."""


class Glyph(NamedTuple):
    """One character in white, anchored at the start of its baseline. Its sizes are in pixels."""

    character: str
    font: Font
    size: int
    stroke: float = 0

    def rasterise(self, _scale: float) -> Raster:
        if self.character in _ARROW_ANGLES:
            return self._arrow()
        face = _face(self.character, self.font, self.size)
        box = face.getbbox(self.character, anchor="ls")
        margin = int(self.stroke) + 2
        origin = margin - int(box[0]), margin - int(box[1])
        mask = Image.new("L", (origin[0] + int(box[2]) + margin, origin[1] + int(box[3]) + margin))
        ImageDraw.Draw(mask).text(
            origin, self.character, 255, face, anchor="ls", stroke_width=self.stroke
        )
        return Raster(white(mask), origin)

    def _arrow(self) -> Raster:
        side = 2 * (self.size // 2 + int(self.stroke) + 2)
        turn = f"rotate({_ARROW_ANGLES[self.character]})"
        arrow = svg.group(
            svg.line("M-.3 0H.3M.04-.26L.3 0L.04 .26", "#fff", 0.13 + 2 * self.stroke / self.size),
            transform=f"translate({side / 2} {side / 2}) {turn} scale({self.size})",
        )
        x, y = side / 2 - self.size * _ARROW_WIDTH / 2, side / 2 + self.size * _CAPITAL_HEIGHT / 2
        return Raster(Drawing(side, side, arrow).rasterise(1).image, (round(x), round(y)))


class Placed(NamedTuple):
    """A glyph, in pixels from the start of its line at half the height of a capital."""

    glyph: "Glyph | Word"
    x: int
    y: int
    color: str


class Word(NamedTuple):
    """Glyphs in their colours, as one picture."""

    glyphs: tuple[Placed, ...]

    def rasterise(self, _scale: float) -> Raster:
        parts = []
        for glyph, x, y, color in self.glyphs:
            mask, (dx, dy) = glyph.rasterise(1)
            image = ImageChops.multiply(mask, Image.new("RGBA", mask.size, rgba(color)))
            parts.append((image, Rect(x - dx, y - dy, *image.size)))
        left, top, width, height = map(int, reduce(Rect.joined, (box for _, box in parts)))
        whole = Image.new("RGBA", (width, height))
        for image, box in parts:
            whole.alpha_composite(image, (int(box.left - left), int(box.top - top)))
        return Raster(whole, (-left, -top))


def typeset(text: str, style: TextStyle, scale: float) -> Iterator[Placed]:
    """The sprites of one line, in drawing order."""
    if not style.joined:
        yield from _glyphs(text, style, scale)
        return
    for word in _WORD.finditer(text):
        before = text[: word.start()]
        x = measure(before, style, scale) * scale + bool(before) * round(style.spacing * scale)
        yield Placed(Word(tuple(_glyphs(word[0], style, scale))), round(x), 0, "#ffffff")


def _glyphs(text: str, style: TextStyle, scale: float) -> Iterator[Placed]:
    """Shadows, then outlines, then letters."""
    size = _pixel_size(style, scale)
    stroke = max(1.0, style.outline_width * scale) if style.outline else 0
    shadow_x, shadow_y = (_at_least_one(offset * scale) for offset in style.shadow_offset)
    baseline = round(size * _CAPITAL_HEIGHT / 2)
    for color, thickness, dx, dy in (
        (style.shadow, stroke, shadow_x, shadow_y),
        (style.outline, stroke, 0, 0),
        (style.color, 0, 0, 0),
    ):
        pen = 0.0
        for character in text if color else "":
            if color and not character.isspace():
                glyph = Glyph(character, style.font, size, thickness)
                yield Placed(glyph, round(pen) + dx, baseline + dy, color)
            pen += _advance(character, style.font, size) + round(style.spacing * scale)


@lru_cache(maxsize=1024)
def measure(text: str, style: TextStyle, scale: float) -> float:
    """The width of one line, in units."""
    size = _pixel_size(style, scale)
    advances = sum(_advance(character, style.font, size) for character in text)
    return (advances + round(style.spacing * scale) * max(len(text) - 1, 0)) / scale


@lru_cache(maxsize=256)
def wrap(text: str, style: TextStyle, scale: float, width: float) -> tuple[str, ...]:
    """Break text at spaces into lines of at most `width`, and inside a word that is wider."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and measure(f"{line} {word}", style, scale) <= width:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            line = ""
            for character in word:
                if line and measure(line + character, style, scale) > width:
                    folders, slash, name = line.rpartition("/")  # Keep a file's name whole.
                    lines.append(folders + slash if folders else line)
                    line = name if folders else ""
                line += character
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=256)
def shrink_to_fit(text: str, style: TextStyle, scale: float, width: float) -> TextStyle:
    """The style itself, or the largest smaller one in which the line is at most `width` wide."""
    while measure(text, style, scale) > width and style.size * scale > 4:
        style = style._replace(size=style.size - 1 / scale)
    return style


def _pixel_size(style: TextStyle, scale: float) -> int:
    return max(1, round(style.size * scale))


def _at_least_one(pixels: float) -> int:
    """Round an offset without losing it in a small window."""
    return round(pixels) or (pixels > 0) - (pixels < 0)


@lru_cache(maxsize=8192)
def _advance(character: str, font: Font, size: int) -> float:
    if character in _ARROW_ANGLES:
        return size * _ARROW_WIDTH
    return _face(character, font, size).getlength(character)


def _face(character: str, font: Font, size: int) -> ImageFont.FreeTypeFont:
    return _load(Font.SANS if character in _MISSING_FROM_NUNITO else font, size)


@lru_cache(maxsize=32)
def _load(font: Font, size: int) -> ImageFont.FreeTypeFont:
    if font is Font.SANS:
        path = _package("arcade") / "resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
    else:
        path = _package("fontpkg_nunito") / "files/Nunito[wght].ttf"
    face = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    if font is not Font.SANS:
        face.set_variation_by_axes([font.value])
    return face


@cache
def _package(name: str) -> Path:
    """An installed package's folder. Importing arcade to find it would need OpenGL."""
    spec = find_spec(name)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent
