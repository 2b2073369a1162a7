"""The games, in the launcher's order. A new game is one folder here and one line in `GAMES`."""

from arcade_suite.core.errors import SuiteError, unknown
from arcade_suite.core.game import Game
from arcade_suite.games.framehopper.game import FRAMEHOPPER

GAMES: tuple[Game, ...] = (FRAMEHOPPER,)


def find_game(name: str) -> Game:
    for game in GAMES:
        if game.id == name.lower():
            return game
    raise SuiteError(unknown("game", name, (game.id for game in GAMES)))
