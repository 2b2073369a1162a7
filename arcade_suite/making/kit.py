"""What a game whose levels are files gives the `level` command, `--watch` and packs."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Game
from arcade_suite.core.outputs import Written
from arcade_suite.core.problems import Problem
from arcade_suite.making.packs import Place, locate
from arcade_suite.making.workshop import Workshop


class Report(NamedTuple):
    """What reading a level has shown."""

    problems: Sequence[Problem]
    links: Sequence[Path] = ()
    """The other files that it names."""
    losses: Sequence[str] = ()
    """A message for each thing that it plays without."""


class Sources(NamedTuple):
    """The files that a level is read from, and a message for each thing that it plays without."""

    files: list[Path]
    losses: list[str]


class Saved(NamedTuple):
    written: Written
    losses: list[str]
    """What that kind of map could not hold."""


class Solver(NamedTuple):
    run: Callable[[Place, Namespace], int]
    """Is given `out`, `image` and `seconds` too, and returns the exit status."""
    add_flags: Callable[[ArgumentParser], None] = lambda parser: None

    def defaults(self) -> dict[str, object]:
        """Of its own flags."""
        self.add_flags(parser := ArgumentParser())
        return vars(parser.parse_args([]))


@dataclass(frozen=True)
class LevelKit:
    """A map says whose it is by its property `game`. One that does not is the first game's."""

    find: Callable[[str], Path | None]
    """The file or the pack of a shipped level, by its name. One with neither is only its name."""
    inspect: Callable[[Place], Report]
    """Reads nothing outside the place's `fence`. Raises a `SuiteError` if it is unreadable."""
    new: Callable[[Path, str | None], None]
    """Writes a level to start from, in a theme."""
    convert: Callable[[Path, Path], Saved]
    workshop: Workshop
    solver: Solver | None = None

    def sources(self, name: str) -> Sources:
        """As far as they can be told. A recording's level may be far away, or broken."""
        files = [self.find(name) or Path(name)]
        with suppress(SuiteError):
            place = locate(files[0])
            files += [place.file, *([place.pack.path] if place.pack else [])]
            report = self.inspect(place)
            return Sources([*files, *report.links], list(map(place.named, report.losses)))
        return Sources(files, [])


def kit_of(game: Game) -> LevelKit:
    if game.level_kit is None:
        raise SuiteError(f"{game.id} has no level files")
    kit: LevelKit = resolve_name(game.level_kit)
    return kit
