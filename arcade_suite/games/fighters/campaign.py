"""The score between the two players over all their matches."""

from functools import cache

from arcade_suite.core.campaign import BaseCampaign
from arcade_suite.core.formats import Count, Format, Seconds, Stored
from arcade_suite.core.game import Setup, Standing
from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings
from arcade_suite.core.timestep import DT
from arcade_suite.games.fighters.rules.match import DRAW, Match


class Tally(Stored):
    draws: Count = 0
    player_1: Count = 0
    player_2: Count = 0
    fastest_knockout: Seconds | None = None


@cache
def tally_format(game: str) -> Format[Tally]:
    return Format(game, Tally)


class Campaign(BaseCampaign[Match]):
    def __init__(self, storage: Storage, game: str) -> None:
        super().__init__(storage)
        self._format = tally_format(game)
        self._is_counted = False

    def begin(self, setup: Setup, rules: Match) -> None:
        super().begin(setup, rules)
        self._is_counted = False

    def follow(self, rules: Match) -> None:
        if not rules.ticks_played:  # It has been restarted.
            self.was_helped = self._is_counted = False
        if rules.winner is None or self._is_counted:
            return
        self._is_counted, tally = True, self._storage.load(self._format)
        tally.draws += rules.winner == DRAW
        tally.player_1 += rules.winner == 1
        tally.player_2 += rules.winner == 2
        if not (self.was_helped or all(fighter.hp for fighter in rules.fighters)):
            seconds = rules.ticks_played * DT
            tally.fastest_knockout = round(min(tally.fastest_knockout or seconds, seconds), 2)
        self._storage.save(self._format, tally)


def standing(tally: Tally, text: Strings) -> Standing | None:
    if tally == Tally():
        return None
    score = text("standing.score", one=tally.player_1, two=tally.player_2, draws=tally.draws)
    fastest = tally.fastest_knockout
    return Standing(score, text("standing.fastest", seconds=f"{fastest:.1f}") if fastest else "")
