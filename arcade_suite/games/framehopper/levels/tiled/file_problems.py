"""What is wrong with a Tiled map as a whole: its grid, and the files that it needs."""

from collections.abc import Iterator
from pathlib import Path

from arcade_suite.core.problems import Problem, Severity
from arcade_suite.games.framehopper.levels.tiled.catalogue import is_the_games
from arcade_suite.games.framehopper.levels.tiled.frame import cell_at
from arcade_suite.tiled.model import Map, Missing

TILE_SIZES = range(8, 257)
_WHERE = "in Map > Map Properties"


def grid_problems(source: Map) -> Iterator[Problem]:
    if source.orientation != "orthogonal":
        message = f"the orientation is {source.orientation[:40]}; make it orthogonal {_WHERE}"
        yield Problem(Severity.FATAL, message)
    width, height = source.tile_size
    if width != height or width not in TILE_SIZES:
        message = (
            f"the tile size is {width}x{height}; the game takes square tiles"
            f" of {TILE_SIZES[0]} to {TILE_SIZES[-1]} pixels"
        )
        yield Problem(Severity.FATAL, message)


def file_problems(source: Map) -> Iterator[Problem]:
    """Its missing tilesets and templates. The game has its own."""
    for file in source.missing:
        if file.what != "image" and not file.replaced:
            yield _missing(file, Severity.FATAL, "put it there, or let Tiled locate it")


def missing_images(source: Map) -> Iterator[tuple[Path, Problem]]:
    for file in source.missing:
        if file.what == "image" and not is_the_games(file.path):
            yield file.path, _missing(file, Severity.ERROR, "the level plays without it")


def _missing(file: Missing, severity: Severity, advice: str) -> Problem:
    owner = f", of the tileset {file.tileset}" if file.tileset else ""
    message = f"missing {file.what} {file.path}{owner}; {advice}"
    return Problem(severity, message, file.layer, file.at and cell_at(*file.at))
