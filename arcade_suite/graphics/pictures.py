"""Pictures are values that know how to rasterise themselves. They need no window.

A canvas turns each into a texture the first time that it is shown, at the size it is shown.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

from PIL import Image, ImageColor, ImageOps

from arcade_suite.core.geometry import Point
from arcade_suite.graphics.art_cache import ART_CACHE
from arcade_suite.graphics.renderer import render

_SLOW_AREA = 150 * 150  # pixels


class Raster(NamedTuple):
    """An RGBA image, and the pixel of it that is put at the position asked for."""

    image: Image.Image
    anchor: Point


class Picture(Protocol):
    """Anything hashable that can be rasterised. Equal pictures share a texture."""

    def rasterise(self, scale: float, /) -> Raster:
        """Render at `scale` pixels to a unit."""


class Drawing(NamedTuple):
    """Vector art: SVG elements in a box of `width` by `height` units, from (0, 0) at top left."""

    width: float
    height: float
    markup: str
    anchor: Point | None = None
    """The point that is placed, and turned about. The centre unless given."""

    def document(self, scale: float) -> tuple[str, tuple[int, int]]:
        """Its SVG, and its size in pixels."""
        width, height = pixel_size(self.width, self.height, scale)
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<g transform="scale({scale})">{self.markup}</g></svg>'
        )
        return svg, (width, height)

    def rasterise(self, scale: float) -> Raster:
        svg, size = self.document(scale)
        image = ART_CACHE.get(svg, size, lambda: render(svg))
        x, y = self.anchor or (self.width / 2, self.height / 2)
        return Raster(image, (x * scale, y * scale))


@dataclass(frozen=True, eq=False)
class PixelArt:
    """An image of one pixel to a unit, enlarged without smoothing. Build each once and keep it."""

    image: Image.Image
    anchor: tuple[int, int] = (0, 0)

    @classmethod
    def from_grid(cls, grid: str, palette: Mapping[str, str], *, feet: bool = False) -> "PixelArt":
        """Read rows of palette letters, `.` being clear. The anchor is the top left or the feet."""
        rows = grid.split()
        if ragged := [row for row in rows if len(row) != len(rows[0])]:
            raise ValueError(f"row '{ragged[0]}' is not {len(rows[0])} pixels wide")
        letters = "".join(rows)
        colors = {letter: bytes(rgba(palette[letter])) for letter in set(letters) - {"."}}
        data = b"".join(map((colors | {".": bytes(4)}).__getitem__, letters))
        image = Image.frombytes("RGBA", (len(rows[0]), len(rows)), data)
        return cls(image, (image.width // 2, image.height) if feet else (0, 0))

    @cached_property
    def is_translucent(self) -> bool:
        """Whether any pixel is neither clear nor solid."""
        return any(self.image.getchannel("A").histogram()[1:-1])

    def mirrored(self) -> "PixelArt":
        x, y = self.anchor
        return PixelArt(ImageOps.mirror(self.image), (self.image.width - x, y))

    def rasterise(self, scale: float) -> Raster:
        size = max(1, round(self.image.width * scale)), max(1, round(self.image.height * scale))
        x, y = self.anchor
        return Raster(self.image.resize(size, Image.Resampling.NEAREST), (x * scale, y * scale))


class Silhouette(NamedTuple):
    """Another picture's shape in white: a hit flash as it is, a shadow when tinted."""

    picture: Picture

    def rasterise(self, scale: float) -> Raster:
        image, anchor = self.picture.rasterise(scale)
        return Raster(white(image.getchannel("A")), anchor)


def pixel_size(width: float, height: float, scale: float) -> tuple[int, int]:
    """Enough to hold so many units, and no more for a rounding error."""
    return math.ceil(width * scale - 1e-6), math.ceil(height * scale - 1e-6)


def is_slow(picture: Picture, scale: float) -> bool:
    """Whether it is a large drawing that the art cache does not hold."""
    if isinstance(picture, Silhouette):
        return is_slow(picture.picture, scale)
    return (
        isinstance(picture, Drawing)
        and picture.width * picture.height * scale**2 > _SLOW_AREA
        and not ART_CACHE.holds(*picture.document(scale))
    )


def white(mask: Image.Image) -> Image.Image:
    """A white image that is as opaque as `mask` is bright."""
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return image


@lru_cache(maxsize=1024)
def rgba(color: str) -> tuple[int, int, int, int]:
    """The channels of a colour written as in CSS: `#rgb`, `#rrggbb`, `#rrggbbaa` or a name."""
    red, green, blue, *alpha = ImageColor.getrgb(color)
    return red, green, blue, alpha[0] if alpha else 255


@lru_cache(maxsize=4096)
def premultiplied(tint: str, alpha: float) -> bytes:
    red, green, blue, opacity = rgba(tint)
    level = min(max(alpha, 0), 1) * opacity / 255
    return bytes(round(channel * level) for channel in (red, green, blue, 255))
