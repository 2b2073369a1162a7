"""The game's tilesets: which tile has which id, class and properties.

Maps that people have made refer to these ids and sizes. Add to the ends of the lists; never
reorder them or change a size.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.level.model import BossKind, Item, Kind, Theme, Tile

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


TERRAIN = (
    TerrainTile(Tile.SOLID),
    TerrainTile(Tile.SLOPE_UP),
    TerrainTile(Tile.SLOPE_DOWN),
    TerrainTile(Tile.ONE_WAY),
    TerrainTile(Tile.LINE),
    TerrainTile(Tile.SPIKES),
    TerrainTile(Tile.WATER),
    TerrainTile(Tile.SOLID, buried=True),
    TerrainTile(Tile.CRACKED),
    TerrainTile(Tile.BLOCK),
    TerrainTile(Tile.PIPE),
    TerrainTile(Tile.FALSE_WALL),
    TerrainTile(Tile.FALSE_WALL, buried=True),
    TerrainTile(Tile.WATER, buried=True),
)
TERRAIN_COLUMNS = 7
"""The tiles fill whole rows, so that the palette has no blank tile to paint by mistake."""


@dataclass(frozen=True)
class ThingTile:
    name: str
    """Of its image and its template."""
    kind: Kind
    size: tuple[int, int]
    properties: Mapping[str, str] = field(default_factory=dict)


def _plain(size: tuple[int, int], *kinds: Kind) -> list[ThingTile]:
    return [ThingTile(kind, kind, size) for kind in kinds]


THINGS = (
    *_plain((20, 28), Kind.START),
    *_plain((30, 40), Kind.EXIT),
    *_plain((20, 32), Kind.CHECKPOINT, Kind.SHOP),
    *_plain((16, 16), Kind.CARROT),
    *_plain((32, 16), Kind.PLATFORM),
    *_plain((16, 16), Kind.WATERFALL),
    *(ThingTile(f"balloon-{item}", Kind.BALLOON, (16, 18), {"contents": item}) for item in Item),
    *_plain((20, 20), Kind.WALKER, Kind.HOPPER, Kind.FLYER),
    *_plain((24, 20), Kind.CHARGER),
    *_plain((20, 20), Kind.THROWER, Kind.SWIMMER, Kind.ROLLER),
    *_plain((48, 32), Kind.CHASER),
    *(ThingTile(f"boss-{boss}", Kind.BOSS, (48, 48), {"boss": boss}) for boss in BossKind),
)


def template_file(thing: ThingTile) -> str:
    return f"templates/{thing.name}.tx"


def shipped_files() -> dict[str, Path]:
    """The game's tilesets and templates by file name, for a map that has travelled alone."""
    names = [THINGS_TILESET, *map(terrain_tileset, Theme), *map(template_file, THINGS)]
    return {Path(name).name: LEVELS / name for name in names}
