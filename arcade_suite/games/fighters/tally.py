"""The score between the two players over all their matches."""

from functools import cache

from arcade_suite.core.formats import Count, Format, Seconds, Stored
from arcade_suite.core.game import Standing
from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings


class Tally(Stored):
    draws: Count = 0
    player_1: Count = 0
    player_2: Count = 0
    fastest_knockout: Seconds | None = None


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


def standing(tally: Tally, text: Strings) -> Standing | None:
    if tally == Tally():
        return None
    score = text("standing.score", one=tally.player_1, two=tally.player_2, draws=tally.draws)
    fastest = tally.fastest_knockout
    return Standing(score, text("standing.fastest", seconds=f"{fastest:.1f}") if fastest else "")
