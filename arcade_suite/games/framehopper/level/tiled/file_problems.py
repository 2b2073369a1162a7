"""What is wrong with a Tiled map as a whole: its grid, and the files that it needs."""

from collections.abc import Iterator

from arcade_suite.games.framehopper.level.model import TILE
from arcade_suite.games.framehopper.level.problems import Problem, Severity
from arcade_suite.games.framehopper.level.tiled.frame import cell_at
from arcade_suite.tiled.model import Map

_WHERE = "in Map > Map Properties"


def grid_problems(source: Map) -> Iterator[Problem]:
    if source.orientation != "orthogonal":
        message = f"the orientation is {source.orientation[:40]}; make it orthogonal {_WHERE}"
        yield Problem(Severity.FATAL, message)
    if source.tile_size != (TILE, TILE):
        width, height = source.tile_size
        message = f"the tile size is {width}x{height}; make it {TILE}x{TILE} {_WHERE}"
        yield Problem(Severity.FATAL, message)


def file_problems(source: Map) -> Iterator[Problem]:
    for what, path, replaced, layer, at in source.missing:
        severity = Severity.ERROR
        if replaced:
            advice = "the game plays with its own copy, and `level edit` puts one there for Tiled"
        elif what == "image":
            advice = "the level plays without it"
        else:
            severity, advice = Severity.FATAL, "put it there, or let Tiled locate it"
        yield Problem(severity, f"missing {what} {path}; {advice}", layer, at and cell_at(*at))
