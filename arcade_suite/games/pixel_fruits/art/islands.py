"""The ground of each island, and where its trees and landmarks stand."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.art import props
from arcade_suite.games.pixel_fruits.art.shapes import (
    BARK,
    NAVY,
    OCEAN,
    SHADOW,
    SHALLOWS,
    WHITE,
    WOOD,
    at,
    ball,
    blend,
    box,
    darker,
    lighter,
    oval,
    shape,
    sprite,
    star_path,
)
from arcade_suite.games.pixel_fruits.levels.model import Island, Sea, Theme
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

CLIFF = 12
"""The height of the bank that shows below an island."""
SHELF = 38
"""The width of the pale water round it."""


class Placed(NamedTuple):
    picture: Drawing
    x: float
    y: float

    @property
    def rect(self) -> Rect:
        left, top = self.picture.anchor or (0, 0)
        return Rect(self.x - left, self.y - top, self.picture.width, self.picture.height)


_LANDMARKS = {
    Theme.STARTER: props.FLAG,
    Theme.JUNGLE: props.JUNGLE_TREE,
    Theme.DESERT: props.PYRAMID,
    Theme.FROZEN: props.IGLOO,
    Theme.SKY: props.TEMPLE,
    Theme.MAGMA: props.VOLCANO,
    Theme.GRAVEYARD: props.WRECK,
    Theme.FISHFOLK: props.CLAM,
    Theme.CASTLE: props.CASTLE,
    Theme.WANO: props.PAGODA,
}
_DRAWN_FOR = {Theme.STARTER: (290, 210), Theme.JUNGLE: (240, 165), Theme.FISHFOLK: (170, 100)}
"""The radii that a theme's markings fit. On a smaller island they shrink."""


@lru_cache(maxsize=2)
def props_of(sea: Sea) -> list[Placed]:
    """Back to front."""
    placed = (Placed(props.LOOKS[look], x, y) for look, x, y in sea.props)
    return sorted(placed, key=lambda prop: prop.y)


def patches(sea: Sea) -> list[Rect]:
    """Areas that hold all that is drawn on the water: each island, with what is nearest it."""
    parts = {island: [_shores(island), label_area(island)] for island in sea.islands}
    for rect in (
        *(dock.inset(-14) for dock in sea.docks),
        *(prop.rect.inset(-8) for prop in props_of(sea)),
        *(Rect.around(x, y + 35, 170, 26) for x, y in (giver.position for giver in sea.givers)),
    ):
        parts[sea.nearest_island(*rect.center)].append(rect)
    return [_around(rects) for rects in parts.values()]


def _around(rects: list[Rect]) -> Rect:
    left, top = min(rect.left for rect in rects), min(rect.top for rect in rects)
    right, bottom = max(rect.right for rect in rects), max(rect.bottom for rect in rects)
    return Rect(left, top, right - left, bottom - top)


def _shores(island: Island) -> Rect:
    across, down = (radius + SHELF + 2 for radius in island.radii)
    return Rect(island.x - across, island.y - down, 2 * across, 2 * down + CLIFF)


def label_area(island: Island) -> Rect:
    return Rect.around(island.x, island.y + island.radii[1] + 40, 250, 60)


def ground(sea: Sea, area: Rect) -> Drawing:
    """The water and whatever land and props lie in `area`, anchored at the world's origin."""
    near = [island for island in sea.islands if _shores(island).overlaps(area)]
    layers = (
        at(island.x, island.y, layer(island))
        for layer in (_shelf, _shallows, _land)
        for island in near
    )
    water = svg.rect(*area.inset(-2), OCEAN)
    docks = (_dock(dock) for dock in sea.docks if dock.inset(-14).overlaps(area))
    standing = (_stand(prop) for prop in props_of(sea) if prop.rect.inset(-8).overlaps(area))
    return sprite(area.left, area.top, area.right, area.bottom, water, *layers, *docks, *standing)


@cache
def miniature(island: Island) -> Drawing:
    """For the Map: about 92 units wide."""
    landmark = _LANDMARKS[island.theme]
    x, y = landmark.anchor or (0, 0)
    size = min(50 / y, 0.7)
    return sprite(
        -46,
        -46,
        46,
        32,
        svg.ellipse(0, 9, 45, 22, SHALLOWS),
        oval(0, 9, 37, 17, darker(island.color)),
        oval(0, 5, 37, 17, island.color),
        at(-x * size, 8 - y * size, landmark.markup, size=size),
    )


def _stand(prop: Placed) -> str:
    half = 12 if prop.picture is props.FLAG else prop.picture.width / 2 - 5
    shadow = svg.ellipse(prop.x + 2, prop.y, half, 7, SHADOW)
    return shadow + at(prop.rect.left, prop.rect.top, prop.picture.markup)


def _shelf(island: Island) -> str:
    across, down = island.radii
    return svg.ellipse(0, CLIFF / 2, across + SHELF, down + SHELF, blend(OCEAN, SHALLOWS, 0.45))


def _shallows(island: Island) -> str:
    across, down = island.radii
    return svg.ellipse(0, CLIFF / 2, across + 20, down + 24, SHALLOWS)


@cache
def _land(island: Island) -> str:
    (across, down), color = island.radii, island.color
    outline = {"stroke": NAVY, "stroke_width": 4.5}
    usual = _DRAWN_FOR.get(island.theme, (175, 120))
    return (
        svg.ellipse(0, CLIFF, across, down, darker(color, 0.3), **outline)
        + svg.ellipse(0, 0, across, down, lighter(color, 0.38), **outline)
        + svg.ellipse(0, 0, across - 15, down - 13, color)
        + "".join(_specks(island))
        + at(0, 0, _MARKINGS.get(island.theme, ""), size=min(across / usual[0], down / usual[1], 1))
    )


def _specks(island: Island) -> Iterator[str]:
    """Tufts, pebbles and flowers, spread as evenly as a sunflower's seeds."""
    (across, down), random = island.radii, Random(island.level)
    shade, tint = darker(island.color, 0.16), lighter(island.color, 0.5)
    grass = {Theme.STARTER: "#9cbf45", Theme.JUNGLE: "#3fa64d"}.get(island.theme, shade)
    kinds = (
        svg.line("M-5 0L-7-5M0 0V-8M5 0L7-5", grass, 2.4),
        svg.rect(-5, -2, 6, 4, shade, 2) + svg.rect(4, 2, 4, 3, shade, 1.5),
        svg.line("M-8 0H2M7 0H9", tint, 3),
        svg.path(star_path(4, 5, 2.4), WHITE if island.theme is not Theme.STARTER else tint),
    )
    count = round(across * down / 1000)
    for index in range(count):
        reach, turn = 0.87 * math.sqrt((index + 0.5) / count), index * 2.4 + random.random() / 3
        yield at(across * reach * math.cos(turn), down * reach * math.sin(turn), kinds[index % 4])


def _pool(x: float, y: float, across: float, color: str) -> str:
    glint = svg.line(f"M{x - across / 2} {y}h{across / 3}m8 5h{across / 3}", lighter(color), 2.6)
    return oval(x, y, across, across * 0.48, color) + glint


def _trail(commands: str, color: str) -> str:
    return svg.line(commands, color, 26)


def _dock(dock: Rect) -> str:
    left, top, width, height = dock
    planks = (
        box(left + 22 * n, top + n % 2 * 2, 22, height - 2, lighter(WOOD, 0.12 + n % 3 * 0.09))
        for n in range(int(width / 22))
    )
    posts = (
        box(x - 5, y - 8, 10, 14, BARK, 3) + oval(x, y - 8, 5, 3, lighter(WOOD))
        for x in range(int(left) + 4, int(left + width) - 4, 96 if width < 120 else 81)
        for y in (top + 1, top + height)
    )
    return svg.rect(left + 3, top + 8, width, height, SHADOW, 3) + "".join((*planks, *posts))


_MARKINGS = {
    Theme.STARTER: _trail("M-110-36Q-60-34-30 0T70 34Q112 30 104-44", "#ebc67f")
    + at(-92, 82, shape(star_path(5, 10, 5), "#ff8a6b"), angle=14)
    + svg.line("M52 90L72 108M72 90L52 108", "#d9584a", 5),
    Theme.JUNGLE: _trail("M-226 8Q-140 30-80 10T-6-60", "#9adc78")
    + _pool(-32, 66, 44, SHALLOWS)
    + ball(-48, 62, 6, "#3fa64d"),
    Theme.DESERT: _pool(78, 42, 46, SHALLOWS),
    Theme.FROZEN: _pool(22, 62, 40, "#8fd9f7"),
    Theme.MAGMA: _pool(44, 62, 38, "#ffa12b"),
    Theme.FISHFOLK: _pool(4, 52, 36, "#178d9c"),
    Theme.CASTLE: _trail("M0-50Q-18 30 10 88", "#b08fe3"),
    Theme.SKY: _trail("M0-60V90", "#fffbe0"),
    Theme.WANO: _trail("M0-56V92", "#fdd0e1"),
}
