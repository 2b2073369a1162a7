"""What stands between the save file and the rules."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from arcade_suite.core.campaign import BaseCampaign
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Setup
from arcade_suite.core.storage import Storage
from arcade_suite.games.fruit_drop.levels.carried import fingerprint
from arcade_suite.games.fruit_drop.levels.load import is_shipped, load_level, parse_level
from arcade_suite.games.fruit_drop.levels.model import LAST_LEVEL, Level
from arcade_suite.games.fruit_drop.progress import LIVES, MAX_BOOSTERS, SAVE, Attempt
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle, Status
from arcade_suite.games.fruit_drop.rules.start import boosters_in, options_for
from arcade_suite.making.packs import Pack, Place, locate

STARS_A_BOOSTER = 10


def key_of(level: Level) -> str:
    return str(level.number or level.day or fingerprint(level))


@dataclass(frozen=True)
class Outcome:
    """How an attempt ended, and what it did to the campaign."""

    level: Level
    score: int
    stars: int
    """0 if it was lost."""
    record: bool
    """Whether it beat an earlier win on its board, or every score so far."""
    lives: int | None
    """How many were left, if one was at stake. At 0 they have been refilled."""
    prizes: tuple[Booster, ...]
    completed: Pack | None
    """The pack whose last unwon level this was."""


class Campaign(BaseCampaign[Puzzle]):
    """Every change is saved at once, and so is every move."""

    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self.progress = storage.load(SAVE)
        self.chosen: set[Booster] = set()
        """The boosters that the next attempt will use up."""
        self.outcome: Outcome | None = None
        """Of the attempt that was begun last."""
        self.choose(str(self.progress.level))
        if self.progress.unfinished:
            with suppress(SuiteError, ValueError):  # A maker's file may have gone.
                self.choose(parse_level(self.progress.unfinished))

    def choose(self, name: str) -> None:
        """Put a level on the menu card, or raise a `SuiteError`."""
        self.level = load_level(name)
        self.name, self.place = name, None if is_shipped(name) else locate(name)

    def choose_daily(self) -> None:
        """Today's, unless an earlier one is still under way."""
        begun = (key for key in self.progress.attempts if "-" in key and is_shipped(key))
        self.choose(next(begun, date.today().isoformat()))

    def choose_next(self) -> None:
        """What follows a win. A board that leads nowhere stays."""
        if self.place is None:
            self.choose(str(min((self.level.number or LAST_LEVEL) + 1, self.progress.level)))
        elif (pack := self.place.pack) and (after := pack.after(self.place.level)):
            self.choose(pack.place(after).name)

    @property
    def attempt(self) -> Attempt | None:
        """The one that is under way on the chosen level."""
        return self.progress.attempts.get(key_of(self.level))

    @property
    def takes_boosters(self) -> bool:
        """Until the first move."""
        return self.level.day is None and not (self.attempt and self.attempt.position.turn)

    def is_chosen(self, booster: Booster) -> bool:
        return booster in (self.attempt.boosters if self.attempt else self.chosen)

    def record(self, level: Level) -> tuple[int, int | None]:
        """Its stars, and its best score if one was kept."""
        return self._ratings(level).get(key := key_of(level), 0), self.progress.scores.get(key)

    def cleared(self, pack: Pack) -> list[str]:
        return self.progress.packs.get(pack.key, [])

    def stock(self, booster: Booster) -> int:
        return self.progress.boosters.get(booster, 0)

    def toggle(self, booster: Booster) -> bool:
        """Choose a booster or put it back. It cannot be done with none in stock."""
        is_chosen = self.is_chosen(booster)
        if not (self.takes_boosters and (is_chosen or self.stock(booster))):
            return False
        if (attempt := self.attempt) is None:
            self.chosen ^= {booster}
            return True
        # A board that has been dealt has been paid for, so it is paid or repaid at once.
        if is_chosen:
            attempt.boosters.remove(booster)
            self._give(booster)
        else:
            attempt.boosters.append(booster)
            self.chosen.discard(booster)  # It may have been the last.
            self.progress.boosters[booster] -= 1
        self._save()
        return True

    def shop(self) -> None:
        self._give(*Booster)
        self._save()

    def toggle_sound(self) -> None:
        self.progress.sound = not self.progress.sound
        self._save()

    def learn(self, lesson: str) -> None:
        self.progress.lessons.append(lesson)
        self._save()

    def start(self, seed: int, play: Callable[[Setup], None]) -> None:
        """Go on with the attempt that is under way, or begin one and spend the chosen boosters.

        If `play` fails, as for a maker's file that has gone, nothing is spent.
        """
        if attempt := self.attempt:
            position = attempt.position if attempt.position.turn else None
            options = options_for(attempt.boosters, position)
            play(Setup(SAVE.name, self.name, attempt.seed, options))
            return
        spent = self.chosen if self.takes_boosters else set()
        play(Setup(SAVE.name, self.name, seed, options_for(spent)))
        for booster in spent:
            self.progress.boosters[booster] -= 1
        self.chosen = set()
        self._save()

    def begin(self, setup: Setup, rules: Puzzle) -> None:
        self.level, self.name, self.place = rules.level, setup.level or "1", _place_of(setup)
        self.outcome, self.progress.unfinished = None, self.name
        self.progress.level = max(self.progress.level, self.level.number or 1)
        self._playing = Attempt(setup.seed, boosters_in(setup.options), rules.position)
        self.progress.attempts[key_of(self.level)] = self._playing
        self._save()

    def follow(self, rules: Puzzle) -> None:
        if self.outcome is not None:
            return
        if rules.status is not Status.PLAYING:
            self.finish(rules)
        elif rules.turn != self._playing.position.turn:
            self._playing.position = rules.position
            self._save()

    def finish(self, puzzle: Puzzle) -> Outcome:
        """Anything but a win is a loss. In the 300 it costs a life, and the last refills them."""
        progress, level, key = self.progress, puzzle.level, key_of(puzzle.level)
        stars = level.stars(puzzle.score) if puzzle.status is Status.WON else 0
        is_record = puzzle.score > progress.scores.get(key, puzzle.score)
        earned, lives = self._earned, None
        progress.attempts.pop(key, None)
        progress.unfinished = None
        if stars:
            progress.scores[key] = max(puzzle.score, progress.scores.get(key, 0))
            self._ratings(level)[key] = max(stars, self.record(level)[0])
        if level.number:
            lives = progress.lives - (not stars)
            progress.lives = lives or LIVES
            progress.level = max(progress.level, min(level.number + bool(stars), LAST_LEVEL))
            is_record |= puzzle.score > progress.best_score
            progress.best_score = max(progress.best_score, puzzle.score)
        if level.number or level.day:
            progress.star_drops += puzzle.star_drops
        prizes = tuple(list(Booster)[n % len(Booster)] for n in range(earned, self._earned))
        self._give(*prizes)
        completed = self._clear_in_pack() if stars else None
        self.outcome = Outcome(level, puzzle.score, stars, is_record, lives, prizes, completed)
        self._save()
        return self.outcome

    @property
    def _earned(self) -> int:
        """Boosters, so far: for stars, for star drops and for each daily board that was won."""
        progress = self.progress
        days = sum("-" in key for key in progress.other_stars)
        return progress.total_stars // STARS_A_BOOSTER + progress.star_drops + days

    def _ratings(self, level: Level) -> dict[str, int]:
        return self.progress.stars if level.number else self.progress.other_stars

    def _clear_in_pack(self) -> Pack | None:
        if not (self.place and (pack := self.place.pack)) or self.place.level in self.cleared(pack):
            return None
        self.progress.packs[pack.key] = [*self.cleared(pack), self.place.level]
        return None if pack.next_up(self.cleared(pack)) else pack

    def _give(self, *boosters: Booster) -> None:
        for booster in boosters:
            self.progress.boosters[booster] = min(self.stock(booster) + 1, MAX_BOOSTERS)

    def _save(self) -> None:
        self._storage.save(SAVE, self.progress)


def _place_of(setup: Setup) -> Place | None:
    """A recording's board may have no file."""
    return None if setup.map or is_shipped(name := setup.level or "1") else locate(name)
