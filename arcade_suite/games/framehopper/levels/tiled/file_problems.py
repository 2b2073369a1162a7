"""What is wrong with a Tiled map as a whole: its grid, and the files that it needs."""

from collections.abc import Iterator
from pathlib import Path

from arcade_suite.core.problems import Problem, Severity
from arcade_suite.games.framehopper.levels.tiled.catalogue import is_the_games
from arcade_suite.tiled.model import Map
from arcade_suite.tiled.problems import missing, orientation_problems

TILE_SIZES = range(8, 257)


def grid_problems(source: Map) -> Iterator[Problem]:
    yield from orientation_problems(source)
    width, height = source.tile_size
    if width != height or width not in TILE_SIZES:
        message = (
            f"the tile size is {width}x{height}; the game takes square tiles"
            f" of {TILE_SIZES[0]} to {TILE_SIZES[-1]} pixels"
        )
        yield Problem(Severity.FATAL, message)


def missing_images(source: Map) -> Iterator[tuple[Path, Problem]]:
    for file in source.missing:
        if file.what == "image" and not is_the_games(file.path):
            yield file.path, missing(source, file, Severity.ERROR, "the level plays without it")
