"""The game's tilesets, as the rows of `tiles` and `kinds` lay them out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import BossKind, Item, Theme
from arcade_suite.games.framehopper.levels.tiles import Tile

THINGS_TILESET = "tilesets/framehopper-things.tsx"

BACKGROUNDS = {
    Theme.MEADOW: "#6cb8fc",
    Theme.ROOFTOP: "#5c9ce4",
    Theme.CAVE: "#383058",
    Theme.LAGOON: "#98dcf0",
    Theme.MANSION: "#402c60",
}
"""What Tiled shows where the game draws its backdrop."""


def terrain_tileset(theme: Theme) -> str:
    return f"tilesets/framehopper-{theme}.tsx"


@dataclass(frozen=True)
class TerrainTile:
    tile: Tile
    buried: bool = False
    """Whether it shows the tile as it looks under more of itself. The game sees no difference."""


TERRAIN = {
    number: TerrainTile(tile, buried=bool(depth))
    for tile in Tile
    for depth, number in enumerate(tile.row.ids)
}
TERRAIN_COLUMNS = 7


@dataclass(frozen=True)
class ThingTile:
    name: str
    """Of its image and its template."""
    kind: Kind
    properties: Mapping[str, str] = field(default_factory=dict)

    @property
    def size(self) -> tuple[int, int]:
        return self.kind.row.size


def _tiles_of(kind: Kind) -> dict[int, ThingTile]:
    """A balloon has one for each item, and a boss one for each boss."""
    if kind not in _VARIANTS:
        return {kind.row.id: ThingTile(kind, kind)}
    name, numbered = _VARIANTS[kind]
    return {n: ThingTile(f"{kind}-{each}", kind, {name: each}) for n, each in numbered.items()}


# A new item or boss needs an id that is free.
_VARIANTS: dict[Kind, tuple[str, dict[int, str]]] = {
    Kind.BALLOON: ("contents", dict(zip((7, 8, 9, 10, 11, 12, 13), Item, strict=True))),
    Kind.BOSS: ("boss", dict(zip((22, 23, 24, 25, 26), BossKind, strict=True))),
}
THINGS = {number: tile for kind in Kind for number, tile in _tiles_of(kind).items()}


PLACED_TERRAIN = (Tile.LADDER, Tile.LOCK, Tile.RED_BLOCK, Tile.BLUE_BLOCK)
"""These have templates too."""


def template_file(name: str) -> str:
    return f"templates/{name}.tx"


def shipped_files() -> dict[str, Path]:
    """The game's tilesets and templates by file name, for a map that has travelled alone."""
    templates = map(template_file, [*(thing.name for thing in THINGS.values()), *PLACED_TERRAIN])
    names = [THINGS_TILESET, *map(terrain_tileset, Theme), *templates]
    return {Path(name).name: LEVELS / name for name in names}


_THEMES = {Path(terrain_tileset(theme)).stem: theme for theme in Theme}


def theme_of(picture: Path) -> Theme | None:
    """Whose terrain a tileset's picture is."""
    return _THEMES.get(picture.stem)


def is_the_games(picture: Path) -> bool:
    """By its picture, since a tileset may have been embedded or saved under another name."""
    return picture.stem in _THEMES or picture.parent.name == Path(THINGS_TILESET).stem
