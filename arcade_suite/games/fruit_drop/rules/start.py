"""The options that an attempt starts from."""

from collections.abc import Iterable, Mapping

import msgspec

from arcade_suite.core.game import Option, one_of
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.rules.position import Position
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle

_NONE = "none"


def options_for(boosters: Iterable[str], position: Position | None = None) -> dict[str, str]:
    chosen = set(boosters)
    return {
        "boosters": " ".join(booster for booster in Booster if booster in chosen) or _NONE,
        "position": msgspec.json.encode(position).decode() if position else _NONE,
    }


def boosters_in(options: Mapping[str, str]) -> list[Booster]:
    return [booster for booster in Booster if booster in options["boosters"].split()]


def begin(level: Level, seed: int, options: Mapping[str, str]) -> Puzzle:
    puzzle = Puzzle(level, seed, boosters_in(options))
    if position := _position(options["position"]):
        puzzle.go_on_from(position)
    return puzzle


def _parse_boosters(text: str) -> str:
    parse = one_of("booster", *(booster.value for booster in Booster), _NONE)
    return options_for(map(parse, text.replace(",", " ").split()))["boosters"]


def _position(text: str) -> Position | None:
    try:
        return None if text.lower() == _NONE else msgspec.json.decode(text, type=Position)
    except msgspec.DecodeError as error:
        raise ValueError(f"the position is damaged: {error}") from error


OPTIONS = (
    Option("boosters", _NONE, _parse_boosters),
    Option("position", _NONE, lambda text: options_for((), _position(text))["position"]),
)
