"""Reads a Tiled map as a level. The class of a tile or object says what it is."""

from dataclasses import replace
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.problems import Problem, Severity
from arcade_suite.games.framehopper.levels.draft import Draft
from arcade_suite.games.framehopper.levels.model import (
    NO_THEME,
    PLAIN_SKY,
    TILE,
    BossKind,
    Level,
    Music,
    Theme,
)
from arcade_suite.games.framehopper.levels.tiled.catalogue import shipped_files
from arcade_suite.games.framehopper.levels.tiled.decorations import css
from arcade_suite.games.framehopper.levels.tiled.file_problems import grid_problems, missing_images
from arcade_suite.games.framehopper.levels.tiled.findings import Findings
from arcade_suite.games.framehopper.levels.tiled.frame import level_frame
from arcade_suite.games.framehopper.levels.tiled.layers import Layers
from arcade_suite.games.framehopper.levels.tiled.pictures import Pictures
from arcade_suite.games.framehopper.levels.tiled.settings import Settings
from arcade_suite.games.framehopper.levels.tiled.vocabulary import MAP_PROPERTIES
from arcade_suite.tiled.limits import Refusal
from arcade_suite.tiled.model import Map
from arcade_suite.tiled.problems import file_problems
from arcade_suite.tiled.reader import read_map
from arcade_suite.tiled.scaling import rescaled


def read_tiled(path: Path, pack: Path | None = None) -> Draft:
    """The level in a Tiled map with its problems, or a `SuiteError` if the file is damaged."""
    source = read_map(path, shipped_files(), pack)
    if wrong_grid := list(grid_problems(source)):
        return Draft(path, None, [*wrong_grid, *file_problems(source)], links=source.links)
    try:
        return replace(_draft(rescaled(source, TILE)), tile_size=source.tile_size[0])
    except Refusal as refusal:
        raise SuiteError(f"{path}: {refusal}") from None


def _draft(source: Map) -> Draft:
    findings, frame = Findings(file_problems(source)), level_frame(source)
    settings = Settings(source.properties, "map", (*MAP_PROPERTIES, "game"), findings)
    has_theme = settings.text("theme").lower() != NO_THEME
    layers = Layers(source, frame, findings, has_theme=has_theme)
    tiles, dressed = layers.terrain.tiles()
    theme = settings.choice("theme", Theme, NO_THEME) if has_theme else layers.painted_theme
    level = Level(
        tiles,
        name=settings.text("name"),
        theme=theme or Theme.MEADOW,
        music=settings.choice("music", Music),
        boss=settings.choice("boss", BossKind),
        decorations=tuple(layers.art.pieces),
        sky=None if has_theme else css(source.background) if source.background else PLAIN_SKY,
        parallax_origin=layers.art.parallax_origin,
        dressed=dressed,
        own_tiles=layers.art.own_tiles,
        captions=tuple(layers.art.captions),
    )
    level = _with_boss(level, layers.cast.bosses, settings)
    things, lost = layers.cast.things(level), _lost_art(source, layers.art.pictures, findings)
    level = replace(
        level,
        things=tuple(thing for thing, _ in things),
        lost_art=tuple(problem.describe(source.path) for problem in lost),
    )
    complete = all(file.replaced or file.what == "image" for file in source.missing)
    return Draft(
        source.path, level, findings.problems, dict(things), frame[:2], complete, source.links
    )


def _lost_art(source: Map, pictures: Pictures, findings: Findings) -> list[Problem]:
    """Note every picture's problem, and return those that show in play."""
    missing, faulty, used = dict(missing_images(source)), list(pictures.problems()), pictures.used()
    findings.problems += [*missing.values(), *faulty]
    return [*(problem for path, problem in missing.items() if path in used), *faulty]


def _with_boss(level: Level, placed: set[BossKind], settings: Settings) -> Level:
    for other in sorted(placed - {level.boss_kind}):
        if level.boss is None:
            level = replace(level, boss=other)
        else:
            message = f"{other} is placed, but {level.boss} appears; set the map's boss to auto"
            settings.note(message, Severity.WARNING)
    return level
