"""Decides what a tile or an object is to the game, and whose art shows it."""

from typing import NamedTuple

from arcade_suite.core.problems import Cell, Severity
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.tiled.catalogue import is_the_games
from arcade_suite.games.framehopper.levels.tiled.findings import Findings
from arcade_suite.games.framehopper.levels.tiled.settings import Settings
from arcade_suite.games.framehopper.levels.tiled.shapes import is_ground
from arcade_suite.games.framehopper.levels.tiled.vocabulary import (
    LAYER_PROPERTIES,
    TILE_PROPERTIES,
    Meaning,
    meaning_of,
)
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.tiled.model import ImageLayer, Layer, MapObject

_ALWAYS_THE_GAMES = (Kind.START, Kind.BOSS, Kind.ZIP, Kind.SPOTLIGHT, Kind.SCROLL, Tile.TIDE)


class Role(NamedTuple):
    meaning: Meaning | None = None
    shows_itself: bool = False
    """Whether its own picture is drawn."""
    is_shaped: bool = False
    """Whether the shapes from the collision editor say where its ground is."""


class Roles:
    """Of one layer. The first to speak wins: the class, `collides`, the layer, the shape."""

    def __init__(self, layer: Layer, findings: Findings, *, has_theme: bool) -> None:
        self._layer, self._findings, self._has_theme = layer.name, findings, has_theme
        settings = Settings(layer.properties, "layer", LAYER_PROPERTIES, findings, layer.name)
        self._meaning = meaning_of(layer.look.kind)
        if layer.look.kind and self._meaning is None:
            findings.unknown(layer.look.kind, Severity.WARNING, layer.name)
        if self._meaning is None and settings.flag("collides"):
            self._meaning = Tile.SOLID
        if self._meaning and isinstance(layer, ImageLayer):
            findings.warn("an image layer is only decoration, whatever its class", layer.name)

    def of(self, placed: MapObject, cell: Cell) -> Role:
        """A painted tile is asked about as an object that shows it."""
        tile, meaning = placed.tile, meaning_of(placed.kind)
        is_own = bool(tile and tile.picture and not is_the_games(tile.picture.path))
        if placed.kind and meaning is None:
            severity = Severity.WARNING if is_own or placed.text else Severity.FATAL
            self._findings.unknown(placed.kind, severity, self._layer, cell)
        is_classed = meaning is not None
        if meaning is None and not placed.text:
            is_line = placed.points and not isinstance(self._meaning, Tile)
            meaning = None if is_line else self._meaning
        if not isinstance(meaning, Kind):
            meaning = self._as_ground(placed, meaning, cell, is_classed)
        if meaning is None:
            return Role(None, shows_itself=bool(tile and tile.picture))
        if is_own and is_classed and self._has_theme:
            if isinstance(meaning, Tile):
                message = "your tile is drawn in the theme's art; to keep it, set the theme to none"
                self._findings.warn(message, self._layer, cell)
            return Role(meaning)
        shows_itself = is_own and meaning not in _ALWAYS_THE_GAMES
        return Role(meaning, shows_itself, meaning is Tile.SOLID and not is_classed)

    def _as_ground(
        self, placed: MapObject, meaning: Meaning | None, cell: Cell, is_classed: bool
    ) -> Meaning | None:
        owner, findings = "tile" if placed.tile else "object", self._findings
        settings = Settings(placed.properties, owner, TILE_PROPERTIES, findings, self._layer, cell)
        if is_classed or meaning not in (None, Tile.SOLID):
            return meaning
        if (collides := settings.flag("collides")) is not None:
            return Tile.SOLID if collides else None
        if meaning or not (placed.tile and placed.tile.shapes):
            return meaning
        if is_ground(placed.tile.shapes):
            return Tile.SOLID
        message = "this tile's collision shape is too small to be ground; give the tile a class"
        findings.warn(message, self._layer, cell)
        return None
