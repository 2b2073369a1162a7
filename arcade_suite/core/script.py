"""Input scripts: a header, then one run of ticks or one command a line.

The format is described in docs/scripts.md.
"""

import logging
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from arcade_suite.core.actions import NOTHING, Command, Held
from arcade_suite.core.errors import SuiteError, unknown
from arcade_suite.core.files import read_text
from arcade_suite.core.game import Game, Setup, whole_number
from arcade_suite.core.outputs import Written, write_output

log = logging.getLogger(__name__)

VERSION = 2
MAX_TICKS_PER_LINE = 100_000_000

_HEADERS = ("version", "game", "level", "seed", "option", "map")
_COMMENT = re.compile(r"#.*")
# A level may be a file with # in its name, so there a comment needs a space before it.
_SPACED_COMMENT = re.compile(r"\s#.*")
_QUOTED = re.compile(r'"(.*?)"\s*(#.*)?')
_CHECK = re.compile(r"(\d{1,12}) (\w+)")
_parse_ticks = whole_number("the number of ticks", 0, MAX_TICKS_PER_LINE)


class Line(NamedTuple):
    """Some ticks of holding the same actions, or the one tick of a command."""

    ticks: int
    held: Held = NOTHING
    command: Command | None = None


class Check(NamedTuple):
    """A checksum of the state after a tick."""

    tick: int
    sum: str


@dataclass
class Script:
    """A parsed script. What its header leaves out is None."""

    level: str | None = None
    seed: int | None = None
    options: dict[str, str] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    map: list[str] = field(default_factory=list)
    version: int | None = None
    name: str = field(default="script", compare=False)

    def setup(
        self,
        game: Game,
        level: str | None = None,
        seed: int | None = None,
        options: Mapping[str, str] | None = None,
    ) -> Setup:
        """The run that the header describes. Any argument given here overrides it."""
        return Setup(
            game.id,
            self.level if level is None else level,
            (self.seed or 0) if seed is None else seed,
            {**self.options, **(options or {})},
            tuple(self.map) if level is None else (),
        )

    def each_tick(self) -> Iterator[Line]:
        """Each line, once for every tick that it lasts."""
        for line in self.lines:
            for _ in range(line.ticks):
                yield line


def load_script(path: Path, game: Game) -> Script:
    return parse_script(read_text(path), game, path)


def save_script(path: Path, text: str) -> Written:
    """A map's name keeps its bytes, even if they are not UTF-8."""
    return write_output(path, text.encode(errors="surrogateescape"))


def parse_script(text: str, game: Game, path: Path | None = None) -> Script:
    """Parse script text, or raise a `SuiteError` that names the file, the line and the cause."""
    script = Script(name=str(path or "script"))
    for number, raw in enumerate(text.splitlines(), start=1):
        line = raw.replace("\ufeff", "").strip()
        try:
            _parse_line(line, game, script, path)
        except ValueError as error:
            raise SuiteError(f"{script.name}, line {number}: {error}") from error
    if script.version == 1:
        log.warning("%s: is of version 1, and the rules have changed since", script.name)
    length = sum(line.ticks for line in script.lines)
    if script.checks and (last := max(script.checks).tick) < length:
        log.warning("%s: has no check after tick %d; it was cut or added to", script.name, last)
    return script


def parse_actions(words: Iterable[str], game: Game) -> Held:
    """Parse words such as `jump` and `right=0.62`, or raise `ValueError`."""
    names = [action.name for action in game.actions]
    held: dict[str, float] = {}
    for word in words:
        name, has_strength, number = word.lower().removeprefix("p1.").partition("=")
        if name not in names:
            raise ValueError(unknown("action", word.partition("=")[0], names))
        if strength := _parse_strength(name, number) if has_strength else 1.0:
            held[name] = strength
    return held


def format_script(setup: Setup, lines: Iterable[Line | Check]) -> str:
    """The text that replays a run."""
    header = [f"version {VERSION}", f"game {setup.game}"]
    if setup.level is not None:
        is_plain = _read_level(f" {setup.level}") == setup.level
        header.append(f"level {setup.level}" if is_plain else f'level "{setup.level}"')
    header.append(f"seed {setup.seed}")
    header += [f"option {name} {value}".rstrip() for name, value in setup.options.items()]
    header += [f"map {line}" for line in setup.map]
    return "\n".join([*header, *map(_format_line, lines)]) + "\n"


def _format_line(line: Line | Check) -> str:
    if isinstance(line, Check):
        return f"check {line.tick} {line.sum}"
    if line.command is not None:
        return " ".join([line.command.name, *line.command.arguments])
    return " ".join([str(line.ticks), *_format_actions(line.held)])


def _format_actions(held: Mapping[str, float]) -> list[str]:
    return [name if held[name] == 1 else f"{name}={held[name]:.2f}" for name in sorted(held)]


def _parse_line(line: str, game: Game, script: Script, path: Path | None) -> None:
    words = _COMMENT.sub("", line).split()
    if not words:
        return
    first, rest = words[0].lower(), words[1:]
    if first in _HEADERS:
        if script.lines:
            raise ValueError(f"'{first}' belongs in the header; move it above the first input")
        value = _read_level(line[len(first) :]) if first == "level" else " ".join(rest)
        _parse_header(first, value, game, script, path)
    elif first == "check":
        if not (found := _CHECK.fullmatch(" ".join(rest).lower())):
            raise ValueError("a check is a tick and a sum, as in 'check 600 1a2b3c4d'")
        script.checks.append(Check(int(found[1]), found[2]))
    elif first in game.commands:
        script.lines.append(Line(1, command=Command(first, game.commands[first](rest))))
    elif not first[0].isalpha():
        script.lines.append(Line(int(_parse_ticks(first)), parse_actions(rest, game)))
    elif any(first.partition("=")[0] == action.name for action in game.actions):
        raise ValueError(f"put the number of ticks before the actions, as in '1 {first}'")
    else:
        known = [*_HEADERS, "check", *game.commands]
        raise ValueError(f"a line starts with a number of ticks; {unknown('word', first, known)}")


def _read_level(text: str) -> str:
    """From the rest of its line."""
    quoted = _QUOTED.fullmatch(text.strip())
    return quoted[1] if quoted else _SPACED_COMMENT.sub("", text).strip()


def _parse_header(name: str, value: str, game: Game, script: Script, path: Path | None) -> None:
    if not value:
        raise ValueError(f"'{name}' needs a value after it")
    match name:
        case "version" if value.isdecimal() and int(value) > VERSION:
            raise ValueError(f"script version {value} is newer than this program; update the suite")
        case "version":
            script.version = int(whole_number("the version", 1, VERSION)(value))
        case "game" if value.lower() != game.id:
            raise ValueError(f"this script is for {value}, not {game.id}")
        case "level":
            # Checked when the run starts, so that --level can replace one that has gone missing.
            script.level = _beside(path, value)
        case "map" if game.level_kit is None:
            raise ValueError(f"{game.id} has no maps")
        case "map":
            script.map.append(value.lower())
        case "seed":
            script.seed = _parse_seed(value)
        case "option":
            option, _, text = value.partition(" ")
            script.options[option.lower()] = game.option(option.lower(), text)


def _beside(script: Path | None, level: str) -> str:
    """A map that was sent along with a script is found beside it, from any folder."""
    if script is None or not Path(level).suffix:
        return level
    names = [level]
    with suppress(UnicodeError):  # As it was written, if the script was read as that code page.
        names.append(os.fsdecode(level.encode("cp1252")))
    places = (*names, *(str(script.parent / name) for name in names))
    return next(filter(os.path.isfile, places), level)


def _parse_seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ValueError(f"the seed must be a whole number, not '{text}'") from None


def _parse_strength(name: str, text: str) -> float:
    try:
        strength = float(text.replace(",", "."))
    except ValueError:
        strength = -1
    if not 0 <= strength <= 1:
        raise ValueError(f"the strength of '{name}' must be from 0 to 1, as in {name}=0.62")
    return round(strength, 2)
