"""What keeps a map from being a level of any game."""

import math
from collections.abc import Iterator

from arcade_suite.core.problems import Problem, Severity
from arcade_suite.tiled.model import Map, Missing


def orientation_problems(source: Map) -> Iterator[Problem]:
    if source.orientation != "orthogonal":
        advice = "make it orthogonal in Map > Map Properties"
        yield Problem(Severity.FATAL, f"the orientation is {source.orientation[:40]}; {advice}")


def file_problems(source: Map) -> Iterator[Problem]:
    """Its missing tilesets and templates. A game has its own."""
    for file in source.missing:
        if file.what != "image" and not file.replaced:
            yield missing(source, file, Severity.FATAL, "put it there, or let Tiled locate it")


def missing(source: Map, file: Missing, severity: Severity, advice: str) -> Problem:
    owner = f", of the tileset {file.tileset}" if file.tileset else ""
    width, height = source.tile_size
    cell = file.at and (math.floor(file.at[0] / width), math.ceil(file.at[1] / height) - 1)
    return Problem(severity, f"missing {file.what} {file.path}{owner}; {advice}", file.layer, cell)
