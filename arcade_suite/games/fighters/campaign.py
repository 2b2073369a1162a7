"""The score over all matches: between the two players, and against each strength of computer."""

from typing import Any

from msgspec import field
from msgspec.structs import replace

from arcade_suite.core.campaign import BaseCampaign
from arcade_suite.core.formats import Count, Format, Seconds, Stored
from arcade_suite.core.game import Setup, Standing
from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings
from arcade_suite.core.timestep import DT
from arcade_suite.games.fighters.rules.match import DRAW, Match
from arcade_suite.games.fighters.rules.opponent.dummy import Stance
from arcade_suite.games.fighters.rules.opponent.roster import Rival


class Tally(Stored):
    draws: Count = 0
    player_1: Count = 0
    player_2: Count = 0
    fastest_knockout: Seconds | None = None

    @property
    def score(self) -> str:
        return f"{self.player_1} \N{EN DASH} {self.player_2}"


class DovusSave(Tally):
    """Its own tally is the two players'."""

    against: dict[Rival, Tally] = field(default_factory=dict)
    """For each strength. Player 2 is the computer, and only a knockout of it is timed."""
    opponent: Rival = Rival.NONE
    dummy: Stance = Stance.STAND
    shows_boxes: bool = True


PIXEL_SAVE = Format("pixel-arena", Tally)
DOVUS_SAVE = Format(
    "dovus-arenasi",
    DovusSave,
    version=2,
    migrations={1: lambda data: data},
    options=("opponent", "dummy", "shows_boxes"),
)


def tally_format(game: str) -> Format[Tally] | Format[DovusSave]:
    return PIXEL_SAVE if game == PIXEL_SAVE.name else DOVUS_SAVE


class Campaign(BaseCampaign[Match]):
    def __init__(self, storage: Storage, game: str) -> None:
        super().__init__(storage)
        self.tally = Tally()
        """The one that the last result went into."""
        self._format: Format[Any] = tally_format(game)
        self._rival, self._is_counted = Rival.NONE, False

    def choices(self) -> DovusSave:
        return self._storage.load(DOVUS_SAVE)

    def choose(self, **choices: object) -> None:
        """Keep some of Dövüş Arenası's options for the next time."""
        save = self.choices()
        if (changed := replace(save, **choices)) != save:
            self._storage.save(DOVUS_SAVE, changed)

    def begin(self, setup: Setup, rules: Match) -> None:
        super().begin(setup, rules)
        self._rival, self._is_counted = Rival.of(setup), False

    def follow(self, rules: Match) -> None:
        if not rules.ticks_played:  # It has been restarted.
            self.was_helped = self._is_counted = False
        if rules.winner is None or self._is_counted:
            return
        self._is_counted, save = True, self._storage.load(self._format)
        is_alone = self._rival is not Rival.NONE
        self.tally = tally = save.against.setdefault(self._rival, Tally()) if is_alone else save
        tally.draws += rules.winner == DRAW
        tally.player_1 += rules.winner == 1
        tally.player_2 += rules.winner == 2
        if rules.is_knockout and not self.was_helped and (rules.winner == 1 or not is_alone):
            seconds = rules.ticks_played * DT
            tally.fastest_knockout = round(min(tally.fastest_knockout or seconds, seconds), 2)
        self._storage.save(self._format, save)
        if self._storage.folder is None:  # So that a rematch still adds to the score.
            self._storage.lend(self._format, save)


def standing(save: Tally, text: Strings) -> Standing | None:
    against = save.against if isinstance(save, DovusSave) else {}
    alone = [f"{text(f'opponent.{r}')}  {against[r].score}" for r in Rival if r in against]
    if not (save.player_1 or save.player_2 or save.draws):
        return Standing(text("standing.alone"), _in_a_row(alone)) if alone else None
    records = [text("standing.drawn", draws=save.draws)] * bool(save.draws)
    if save.fastest_knockout:
        whole, tenths = f"{save.fastest_knockout:.1f}".split(".")
        records.append(text("standing.fastest", whole=whole, tenths=tenths))
    lines = filter(None, (_in_a_row(records), _in_a_row(alone)))
    return Standing(text("standing.score", score=save.score), "\n".join(lines))


def _in_a_row(parts: list[str]) -> str:
    return "  ·  ".join(parts)
