"""The ground of each island, and where its trees and landmarks stand."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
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
from arcade_suite.games.pixel_fruits.rules.chart import ISLANDS, JUNGLE, STARTER, Island
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

CLIFF = 12
"""The height of the bank that shows below an island."""
SHELF = 38
"""The width of the pale water round it."""
DOCK = Rect(34, 738, 242, 48)


class Placed(NamedTuple):
    picture: Drawing
    x: float
    y: float

    @property
    def rect(self) -> Rect:
        left, top = self.picture.anchor or (0, 0)
        return Rect(self.x - left, self.y - top, self.picture.width, self.picture.height)


def _trees(*places: tuple[float, float], kind: Drawing = props.TREE) -> list[Placed]:
    return [Placed(kind, x, y) for x, y in places]


# From each island's centre. The first of each is its landmark, which the Map shows too.
_LAYOUTS = {
    "Starter Island": [
        Placed(props.FLAG, -66, -76),
        Placed(props.BANDIT_TENT, 104, -50),
        Placed(props.BARREL, -205, -62),
        Placed(props.CRATE, -232, -58),
        Placed(props.BARREL, 66, -36),
        Placed(props.ROCK, -2, 128),
        *_trees((-122, -150), (-8, -158), (-212, 84), (-160, 128), (192, 138)),
    ],
    "Jungle Island": [
        Placed(props.IDOL, -6, -62),
        Placed(props.EXPLORER_TENT, -104, -76),
        Placed(props.CRATE, -204, -22),
        *_trees(
            (-56, -132),
            (84, -126),
            (-166, 104),
            (-96, 132),
            (196, 62),
            (112, 126),
            (178, -78),
            kind=props.JUNGLE_TREE,
        ),
    ],
    "Desert Oasis": [Placed(props.PYRAMID, -48, -8), *_trees((126, 14), (18, 58), (84, -40))],
    "Frozen Outpost": [
        Placed(props.IGLOO, 4, -6),
        Placed(props.ICE, 104, 44),
        Placed(props.ICE, -62, 72),
        *_trees((-112, -10), (100, -46)),
    ],
    "Sky Sanctuary": [
        Placed(props.TEMPLE, 0, -8),
        Placed(props.CLOUD, -82, 70),
        Placed(props.CLOUD, 96, 62),
        *_trees((-118, -8), (118, -8)),
    ],
    "Magma Caldera": [
        Placed(props.VOLCANO, 8, 4),
        Placed(props.ROCK, -50, 80),
        *_trees((-122, 14), (126, 26)),
    ],
    "Shipwreck Graveyard": [
        Placed(props.WRECK, -14, 4),
        Placed(props.HEADSTONE, 56, 70),
        Placed(props.HEADSTONE, 96, 52),
        Placed(props.BARREL, -66, 66),
        *_trees((-128, 16), (112, -28)),
    ],
    "Fishfolk Depths": [
        Placed(props.CLAM, 0, 2),
        Placed(props.CORAL, -76, 54),
        Placed(props.CORAL, 86, 46),
        *_trees((-116, -6), (108, -22)),
    ],
    "Cursed Sky Castle": [
        Placed(props.CASTLE, 0, 0),
        Placed(props.CLOUD, -84, 64),
        Placed(props.HEADSTONE, 84, 66),
        *_trees((-120, -6), (122, 4)),
    ],
    "Wano Citadels": [
        Placed(props.PAGODA, 0, -10),
        Placed(props.GATE, 0, 78),
        *_trees((-108, 6), (112, -4), (92, 70)),
    ],
}

PROPS = sorted(
    (
        Placed(picture, island.x + x, island.y + y)
        for island in ISLANDS
        for picture, x, y in _LAYOUTS[island.name]
    ),
    key=lambda prop: prop.y,
)


def bounds(island: Island) -> Rect:
    """All that `ground` and the island's label cover."""
    across, down = (radius + SHELF + 2 for radius in island.radii)
    left = min(island.x - across, DOCK.left - 14) if island is STARTER else island.x - across
    return Rect(left, island.y - down, island.x + across - left, 2 * down + CLIFF + 22)


@cache
def label_area(island: Island) -> Rect:
    return Rect.around(island.x, island.y + island.radii[1] + 44, 250, 76)


def ground(area: Rect, things: Sequence[Placed] = PROPS) -> Drawing:
    """The sea and whatever land and props lie in `area`, anchored at the world's origin."""
    near = [island for island in ISLANDS if bounds(island).overlaps(area)]
    layers = (
        at(island.x, island.y, layer(island))
        for layer in (_shelf, _shallows, _land)
        for island in near
    )
    sea = svg.rect(*area.inset(-2), OCEAN)
    standing = map(_stand, (prop for prop in things if prop.rect.overlaps(area)))
    return sprite(area.left, area.top, area.right, area.bottom, sea, *layers, _dock(), *standing)


@cache
def miniature(island: Island) -> Drawing:
    """For the Map: about 92 units wide."""
    landmark = props.JUNGLE_TREE if island is JUNGLE else _LAYOUTS[island.name][0].picture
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
    return (
        svg.ellipse(0, CLIFF, across, down, darker(color, 0.3), **outline)
        + svg.ellipse(0, 0, across, down, lighter(color, 0.38), **outline)
        + svg.ellipse(0, 0, across - 15, down - 13, color)
        + "".join(_specks(island))
        + _MARKINGS.get(island.name, "")
    )


def _specks(island: Island) -> Iterator[str]:
    """Tufts, pebbles and flowers, spread as evenly as a sunflower's seeds."""
    (across, down), random = island.radii, Random(island.level)
    shade, tint = darker(island.color, 0.16), lighter(island.color, 0.5)
    grass = {STARTER: "#9cbf45", JUNGLE: "#3fa64d"}.get(island, shade)
    kinds = (
        svg.line("M-5 0L-7-5M0 0V-8M5 0L7-5", grass, 2.4),
        svg.rect(-5, -2, 6, 4, shade, 2) + svg.rect(4, 2, 4, 3, shade, 1.5),
        svg.line("M-8 0H2M7 0H9", tint, 3),
        svg.path(star_path(4, 5, 2.4), WHITE if island is not STARTER else tint),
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


def _dock() -> str:
    left, top, width, height = DOCK
    planks = (
        box(left + 22 * n, top + n % 2 * 2, 22, height - 2, lighter(WOOD, 0.12 + n % 3 * 0.09))
        for n in range(int(width / 22))
    )
    posts = (
        box(x - 5, y - 8, 10, 14, BARK, 3) + oval(x, y - 8, 5, 3, lighter(WOOD))
        for x in (left + 4, left + 88, left + 166)
        for y in (top + 1, top + height)
    )
    return svg.rect(left + 3, top + 8, width, height, SHADOW, 3) + "".join((*planks, *posts))


_MARKINGS = {
    "Starter Island": _trail("M-110-36Q-60-34-30 0T70 34Q112 30 104-44", "#ebc67f")
    + at(-92, 82, shape(star_path(5, 10, 5), "#ff8a6b"), angle=14)
    + svg.line("M52 90L72 108M72 90L52 108", "#d9584a", 5),
    "Jungle Island": _trail("M-226 8Q-140 30-80 10T-6-60", "#9adc78")
    + _pool(-32, 66, 44, SHALLOWS)
    + ball(-48, 62, 6, "#3fa64d"),
    "Desert Oasis": _pool(78, 42, 46, SHALLOWS),
    "Frozen Outpost": _pool(22, 62, 40, "#8fd9f7"),
    "Magma Caldera": _pool(44, 62, 38, "#ffa12b"),
    "Fishfolk Depths": _pool(4, 52, 36, "#178d9c"),
    "Cursed Sky Castle": _trail("M0 0Q-14 44 10 88", "#b08fe3"),
    "Sky Sanctuary": _trail("M0-6V90", "#fffbe0"),
    "Wano Citadels": _trail("M0-10V92", "#fdd0e1"),
}
