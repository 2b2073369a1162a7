"""The tilesets without their pictures, which reading has no need of."""

from pathlib import Path
from typing import NamedTuple

from arcade_suite.games.pixel_fruits.levels.bestiary import BESTIARY
from arcade_suite.games.pixel_fruits.levels.model import GAME, Theme
from arcade_suite.games.pixel_fruits.levels.vocabulary import DOCK, GIVER, ISLAND, PROPS, START
from arcade_suite.tiled.fresh import new_tileset
from arcade_suite.tiled.node import Document

FOOTING = 10
"""How far a prop's picture goes on below where it meets the ground."""
THEME_KEYS = {ISLAND: "theme", GIVER: "look"}
"""The classes that have a tile for each theme, with the property that the tile sets."""


class Stamp(NamedTuple):
    """A tile."""

    kind: str
    theme: Theme | None = None


class Tileset(NamedTuple):
    name: str
    alignment: str
    stamps: tuple[Stamp, ...]

    @property
    def file(self) -> Path:
        return Path(f"tilesets/{GAME}-{self.name}.tsx")

    def document(self) -> Document:
        tiles: list[Document] = []
        for number, (kind, theme) in enumerate(self.stamps):
            told = [{"name": THEME_KEYS[kind], "value": theme.value}] if theme else []
            tiles.append({"id": number, "type": kind, "properties": told})
        blank = new_tileset(self.name, (0, 0), len(tiles), 0)
        return {**blank, "objectalignment": self.alignment, "tiles": tiles}


TILESETS = (
    Tileset("land", "topleft", (Stamp(DOCK), *(Stamp(ISLAND, theme) for theme in Theme))),
    Tileset("props", "bottom", tuple(map(Stamp, PROPS))),
    Tileset("enemies", "center", tuple(map(Stamp, BESTIARY))),
    Tileset("people", "center", (Stamp(START), *(Stamp(GIVER, theme) for theme in Theme))),
)
SPARES = {tileset.file.name: tileset.document() for tileset in TILESETS}
