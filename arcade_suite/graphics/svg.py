"""SVG elements as functions, for the markup of a `Drawing`.

Attributes are keywords with underscores for hyphens: `circle(8, 8, 6, "#fff", stroke_width=2)`.
A fill is a colour or a `Gradient`.
"""

import zlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from arcade_suite.core.geometry import Point

Stop = str | tuple[float, str]
"""A colour at an offset from 0 to 1. Bare colours are spread evenly."""


class Gradient(NamedTuple):
    tag: str
    geometry: str
    stops: tuple[Stop, ...]


Fill = str | Gradient


def linear(*stops: Stop, start: Point = (0, 0), end: Point = (0, 1)) -> Gradient:
    """From top to bottom unless told otherwise, in fractions of the shape that it fills."""
    geometry = _attributes(x1=start[0], y1=start[1], x2=end[0], y2=end[1])
    return Gradient("linearGradient", geometry, stops)


def radial(*stops: Stop, center: Point = (0.5, 0.5), radius: float = 0.5) -> Gradient:
    """From the centre outward, in fractions of the shape that it fills."""
    return Gradient("radialGradient", _attributes(cx=center[0], cy=center[1], r=radius), stops)


def rect(
    x: float, y: float, width: float, height: float, fill: Fill, radius: float = 0, **more: object
) -> str:
    return _shape("rect", fill, x=x, y=y, width=width, height=height, rx=radius, **more)


def circle(x: float, y: float, radius: float, fill: Fill, **more: object) -> str:
    return _shape("circle", fill, cx=x, cy=y, r=radius, **more)


def ellipse(x: float, y: float, rx: float, ry: float, fill: Fill, **more: object) -> str:
    return _shape("ellipse", fill, cx=x, cy=y, rx=rx, ry=ry, **more)


def polygon(points: Iterable[Point], fill: Fill, **more: object) -> str:
    corners = " ".join(f"{x},{y}" for x, y in points)
    return _shape("polygon", fill, points=corners, stroke_linejoin="round", **more)


def path(commands: str, fill: Fill, **more: object) -> str:
    """A shape from path commands. Any stroke has round ends and corners."""
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return _shape("path", fill, d=commands, **(rounded | more))


def line(commands: str, color: str, width: float, **more: object) -> str:
    """An unfilled stroke along path commands."""
    return path(commands, "none", stroke=color, stroke_width=width, **more)


def pixels(grid: str, palette: Mapping[str, str], x: float, y: float, size: float) -> str:
    """Pixel art inside a drawing: rows of palette letters, `.` being clear."""
    squares = (
        rect(x + column * size, y + row * size, size, size, palette[letter])
        for row, letters in enumerate(grid.split())
        for column, letter in enumerate(letters)
        if letter != "."
    )
    return group(*squares, shape_rendering="crispEdges")


def group(*elements: str, **attributes: object) -> str:
    """Elements that share attributes, such as a `transform`, an `opacity` or a `stroke`."""
    return f"<g {_attributes(**attributes)}>{''.join(elements)}</g>"


def clipped(shape: str, *elements: str) -> str:
    """The parts of `elements` that lie inside `shape`."""
    name = _name(shape)
    return f'<clipPath id="{name}">{shape}</clipPath>' + group(*elements, clip_path=f"url(#{name})")


def _shape(tag: str, fill: Fill, **attributes: object) -> str:
    if isinstance(fill, str):
        return f"<{tag} {_attributes(fill=fill, **attributes)}/>"
    name = _name(repr(fill))
    last = len(fill.stops) - 1
    placed = (s if isinstance(s, tuple) else (n / last, s) for n, s in enumerate(fill.stops))
    stops = "".join(f'<stop offset="{at}" stop-color="{color}"/>' for at, color in placed)
    definition = f'<{fill.tag} id="{name}" {fill.geometry}>{stops}</{fill.tag}>'
    return definition + _shape(tag, f"url(#{name})", **attributes)


def _attributes(**attributes: object) -> str:
    return " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in attributes.items())


def _name(content: str) -> str:
    """An id that depends only on what it names, so that equal drawings have equal markup."""
    return f"id{zlib.crc32(content.encode()):x}"
