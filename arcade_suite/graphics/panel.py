"""Rounded boxes of any width, made of two ends and a stretched middle."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing, Raster, rgba


class Panel(NamedTuple):
    """The look of a box. The border lies inside its rectangle and the shadow outside."""

    fill: svg.Fill
    """A colour, a gradient from top to bottom, or `none`."""
    radius: float = 12
    border: str | None = None
    border_width: float = 2
    shadow: str | None = None
    shadow_offset: Point = (0, 4)
    shadow_blur: float = 0


class Slice(NamedTuple):
    """The left end (0), middle (1) or right end (2) of a panel that is `height` pixels tall."""

    panel: Panel
    height: int
    part: int

    def rasterise(self, scale: float) -> Raster:
        image, margin = _render(self.panel, self.height, scale)
        end = image.width // 2
        left, right = ((0, end), (end, end + 1), (end + 1, image.width))[self.part]
        return Raster(image.crop((left, 0, right, image.height)), (margin, margin))


@lru_cache(maxsize=1)
def _render(panel: Panel, height: int, scale: float) -> tuple[Image.Image, int]:
    """The narrowest whole panel, and the margin left for its shadow. All of it is in pixels."""
    radius = min(panel.radius * scale, height / 2)
    border = max(1, round(panel.border_width * scale)) if panel.border else 0
    dx, dy = (round(offset * scale) for offset in panel.shadow_offset)
    blur = panel.shadow_blur * scale
    margin = math.ceil(max(abs(dx), abs(dy)) + 2.5 * blur) if panel.shadow else 0
    width = 2 * math.ceil(max(radius, border) + (abs(dx) + 2 * blur if panel.shadow else 0)) + 3

    # Below the corners, and beyond the reach of their shadow, one row is like the next.
    short = min(height, 2 * math.ceil(max(radius, border) + 2 * margin) + 3)

    def box(fill: svg.Fill, inset: float = 0, **more: object) -> str:
        x, y, wide, high = Rect(margin, margin, width, short).inset(inset)
        return svg.rect(x, y, wide, high, fill, max(radius - inset, 0), **more)

    def drawn(markup: str) -> Image.Image:
        """One corner is rendered, and mirrored both ways."""
        across, down = (np.arange(side + 2 * margin) for side in (width, short))
        columns, rows = np.minimum(across, across[::-1]), np.minimum(down, down[::-1])
        corner = Drawing(int(columns.max()) + 1, int(rows.max()) + 1, markup).rasterise(1).image
        return Image.fromarray(np.asarray(corner).take(columns, axis=1).take(rows, axis=0))

    rim = box("none", border / 2, stroke=panel.border, stroke_width=border) if border else ""
    if isinstance(panel.fill, str):
        image = _lengthened(drawn(box(panel.fill, border / 2) + rim), height - short)
    else:  # One column of a gradient says it all.
        column = svg.rect(0, margin + border / 2, 1, height - border, panel.fill)
        shades = Drawing(1, height + 2 * margin, column).rasterise(1).image
        image = _lengthened(drawn(box("#fff", border / 2)), height - short)
        image = ImageChops.multiply(image, shades.resize(image.size, Image.Resampling.NEAREST))
        if rim:
            image.alpha_composite(_lengthened(drawn(rim), height - short))
    if panel.shadow:
        shape = drawn(box("#fff")).getchannel("A")
        shadow = _lengthened(_shadow(shape, panel.shadow, dx, dy, blur), height - short)
        image = Image.alpha_composite(shadow, image)
    return image, margin


def _lengthened(image: Image.Image, rows: int) -> Image.Image:
    """With its middle row repeated."""
    counts = np.ones(image.height, np.intp)
    counts[image.height // 2] += rows
    return Image.fromarray(np.asarray(image).repeat(counts, axis=0)) if rows else image


def _shadow(shape: Image.Image, color: str, dx: int, dy: int, blur: float) -> Image.Image:
    """Pillow blurs many times faster than SVG does."""
    depth = ImageChops.offset(shape, dx, dy).filter(ImageFilter.GaussianBlur(blur))
    # It is cut away under the box, or it would muddy a translucent fill.
    depth.paste(0, mask=shape.point(lambda cover: max(2 * cover - 255, 0)))
    shadow = Image.new("RGBA", shape.size, rgba(color))
    shadow.putalpha(ImageChops.multiply(depth, shadow.getchannel("A")))
    return shadow
