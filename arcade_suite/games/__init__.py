"""The games, in the launcher's order. A new game is one folder here and one line in `GAMES`."""

from arcade_suite.core.errors import SuiteError, unknown
from arcade_suite.core.game import Game
from arcade_suite.games.fighters.dovus_arenasi.game import DOVUS_ARENASI
from arcade_suite.games.fighters.pixel_arena.game import PIXEL_ARENA
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.fruit_drop.game import FRUIT_DROP
from arcade_suite.games.pixel_fruits.game import PIXEL_FRUITS

GAMES: tuple[Game, ...] = (
    FRAMEHOPPER,
    FRUIT_DROP,
    PIXEL_FRUITS,
    PIXEL_ARENA,
    DOVUS_ARENASI,
)


def find_game(name: str) -> Game:
    for game in GAMES:
        if game.id == name.lower():
            return game
    raise SuiteError(unknown("game", name, (game.id for game in GAMES)))
