"""The score between the two players over all their matches."""

from dataclasses import dataclass
from functools import cache

from arcade_suite.core.game import Standing
from arcade_suite.core.storage import Format, Storage
from arcade_suite.core.strings import Strings


@dataclass
class Tally:
    draws: int = 0
    player_1: int = 0
    player_2: int = 0
    fastest_knockout: float | None = None
    """In seconds."""

    def __post_init__(self) -> None:
        if min(self.draws, self.player_1, self.player_2, self.fastest_knockout or 0) < 0:
            raise ValueError("no count or time can be negative")


@cache
def tally_format(game: str) -> Format[Tally]:
    return Format(game, Tally)


def count_match(game: str, storage: Storage, winner: int, knockout_seconds: float | None) -> None:
    tally = storage.load(tally_format(game))
    tally.draws += winner == 0
    tally.player_1 += winner == 1
    tally.player_2 += winner == 2
    if knockout_seconds is not None:
        best = tally.fastest_knockout or knockout_seconds
        tally.fastest_knockout = round(min(best, knockout_seconds), 2)
    storage.save(tally_format(game), tally)


def standing(game: str, storage: Storage, text: Strings) -> Standing | None:
    tally = storage.load(tally_format(game))
    if tally == Tally():
        return None
    score = text("standing.score", one=tally.player_1, two=tally.player_2, draws=tally.draws)
    fastest = tally.fastest_knockout
    return Standing(score, text("standing.fastest", seconds=f"{fastest:.1f}") if fastest else "")
