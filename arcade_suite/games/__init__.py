"""The games, in the launcher's order. A new game is one folder here and one line in `CONTRACTS`."""

from pkgutil import resolve_name

from arcade_suite.core.errors import SuiteError, unknown
from arcade_suite.core.game import Game

CONTRACTS = {
    "framehopper": "framehopper.game:FRAMEHOPPER",
    "fruit-drop": "fruit_drop.game:FRUIT_DROP",
    "pixel-fruits": "pixel_fruits.game:PIXEL_FRUITS",
    "pixel-arena": "fighters.game:PIXEL_ARENA",
    "dovus-arenasi": "fighters.game:DOVUS_ARENASI",
}
"""Each is imported when it is asked for, so that starting one game does not load them all."""


def find_game(name: str) -> Game:
    if name.lower() not in CONTRACTS:
        raise SuiteError(unknown("game", name, CONTRACTS))
    game: Game = resolve_name(f"{__name__}.{CONTRACTS[name.lower()]}")
    return game


def all_games() -> list[Game]:
    return [find_game(name) for name in CONTRACTS]
