"""The values of Dövüş Arenası's options, and the match that each asks for."""

from enum import StrEnum, auto

from arcade_suite.core.game import Setup
from arcade_suite.games.fighters.rules.dovus_arenasi import TUNING
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.rules.opponent.computer import Computer
from arcade_suite.games.fighters.rules.opponent.dummy import Dummy, Stance
from arcade_suite.games.fighters.rules.opponent.strength import STRENGTHS


class Rival(StrEnum):
    NONE = auto()
    EASY = auto()
    NORMAL = auto()
    HARD = auto()
    DUMMY = auto()

    @classmethod
    def of(cls, setup: Setup) -> "Rival":
        """Pixel Arena has no such option, and so none."""
        return cls(setup.options.get("opponent", cls.NONE))


def make_match(setup: Setup) -> Match:
    match Rival.of(setup):
        case Rival.NONE:
            return Match(TUNING)
        case Rival.DUMMY:
            return Match(TUNING, Dummy(Stance(setup.options["dummy"])), is_training=True)
        case strength:
            return Match(TUNING, Computer(STRENGTHS[strength], setup.seed))
