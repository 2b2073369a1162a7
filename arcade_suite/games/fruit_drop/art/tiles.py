"""Fruits and powers on their glossy discs."""

from collections.abc import Iterator
from typing import NamedTuple

from arcade_suite.games.fruit_drop.art import icons, obstacles, powers
from arcade_suite.games.fruit_drop.art.fruit import FRUIT_MARKUP
from arcade_suite.games.fruit_drop.art.shapes import CELL, placed, polar
from arcade_suite.games.fruit_drop.levels.board import Fruit, Power, Tile
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing


class Hue(NamedTuple):
    light: str
    main: str
    dark: str


HUES = {
    Fruit.APPLE: Hue("#ffd9cf", "#ff5347", "#c81e28"),
    Fruit.BANANA: Hue("#fffde0", "#ffe03d", "#dba400"),
    Fruit.GRAPE: Hue("#f3e0ff", "#b56cff", "#7b35d1"),
    Fruit.STRAWBERRY: Hue("#fff0f8", "#ff9ad2", "#e455a4"),
    Fruit.ORANGE: Hue("#fff0cc", "#ffa52e", "#df6c00"),
    Fruit.WATERMELON: Hue("#dcfcff", "#2fcbe8", "#0e8fba"),
    Fruit.KIWI: Hue("#f4ffd6", "#86dc35", "#47a018"),
}


def _disc(hue: Hue) -> str:
    glow = svg.radial((0.2, hue.light), (0.85, hue.main), center=(0.42, 0.36), radius=0.66)
    return "".join(
        (
            svg.ellipse(50, 56, 47, 44, svg.radial((0.8, "#0a4f7866"), "#0a4f7800")),
            svg.circle(50, 51, 44.5, hue.dark),
            svg.circle(50, 47.5, 43.5, glow, stroke=hue.dark, stroke_width=1.6),
            svg.path("M11 44A39 39 0 0 1 89 44Q50 26 11 44Z", svg.linear("#ffffffb0", "#ffffff10")),
            svg.line("M13.5 36Q19 18 37 11", "#fff", 3.4, opacity=0.9),
        )
    )


def _fruit_tile(fruit: Fruit) -> Drawing:
    return Drawing(CELL, CELL, _disc(HUES[fruit]) + placed(FRUIT_MARKUP[fruit], 50, 47, 0.76))


def _power_tile(icon: str, hue: Hue) -> Drawing:
    """A gold rim and a sunburst set a power apart from every fruit."""
    rays = (
        svg.polygon([(50, 48), polar(50, 48, 39, turn), polar(50, 48, 39, turn + 15)], "#ffffff38")
        for turn in range(0, 360, 30)
    )
    gold = svg.linear("#fff7b8", "#ffcf2e", "#f29100")
    return Drawing(
        CELL,
        CELL,
        "".join(
            (
                svg.circle(50, 52, 46, "#a85a00"),
                svg.circle(50, 48, 46, gold, stroke="#b86a00", stroke_width=1.6),
                svg.circle(50, 48, 39, svg.radial(*hue), stroke="#a85a00", stroke_width=1.6),
                *rays,
                icon,
            )
        ),
    )


_SPACE = Hue("#8fe3ff", "#2f7bf0", "#1a3aa8")

FRUIT_TILES = {fruit: _fruit_tile(fruit) for fruit in Fruit}
FRUIT_ICONS = {fruit: Drawing(CELL, CELL, FRUIT_MARKUP[fruit]) for fruit in Fruit}
POWER_TILES = {
    Power.ROCKET_ROW: _power_tile(placed(powers.ROCKET, 50, 48, 0.94, 90), _SPACE),
    Power.ROCKET_COLUMN: _power_tile(placed(powers.ROCKET, 50, 49, 0.94), _SPACE),
    Power.RAINBOW: _power_tile(
        placed(powers.RAINBOW, 50, 45, 0.8), Hue("#ffffff", "#9fe4ff", "#4a9df5")
    ),
    Power.BOMB: _power_tile(placed(powers.BOMB, 52, 45, 0.8), Hue("#ffe66b", "#ff7a2e", "#d61f4a")),
    Power.LIGHTNING: _power_tile(
        placed(powers.LIGHTNING, 50, 49, 0.84), Hue("#c79bff", "#6a2fe0", "#2f1287")
    ),
}

URGENT_FUSE = 5
FUSE_AT = 21, 21
STAR_MARK = icons.sized(icons.STAR, 50)
STICKERS = {
    fruit: Drawing(
        50,
        50,
        svg.circle(25, 25, 23, "#fff", stroke="#5f3210", stroke_width=2.4)
        + placed(FRUIT_MARKUP[fruit], 25, 25, 0.42),
    )
    for fruit in Fruit
}
"""On a crate, for the fruit that it holds."""


def body(tile: Tile) -> Drawing | None:
    """None in a layout, where the fruit is yet to be dealt."""
    if tile.blocker:
        return obstacles.BLOCKERS[tile.blocker, tile.hits]
    if tile.power:
        return POWER_TILES[tile.power]
    return FRUIT_TILES[tile.fruit] if tile.fruit else None


def trimmings(tile: Tile) -> Iterator[tuple[Drawing, float, float]]:
    """What lies over its body, back to front, each with its place from the cell's centre."""
    if tile.overlay:
        yield obstacles.OVERLAYS[tile.overlay, tile.hits], 0, 0
    if tile.holds:
        yield STICKERS[tile.holds], 23, 30
    if tile.fuse is not None:
        yield obstacles.URGENT_FUSE if tile.fuse <= URGENT_FUSE else obstacles.FUSE, *FUSE_AT
    if tile.star:
        yield STAR_MARK, 27, -27


def layers(tile: Tile) -> list[tuple[Drawing, float, float]]:
    """All of it but its lettering."""
    return [*([(under, 0, 0)] if (under := body(tile)) else []), *trimmings(tile)]
