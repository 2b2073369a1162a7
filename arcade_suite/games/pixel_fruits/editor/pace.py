"""Reckons how long a voyage takes, for a pirate who keeps the first sword and is never hit.

Enemies come back and a giver's first quest repeats, so most things can be done in the end. This
finds those that nobody would sit through.
"""

import math
from collections import Counter

from arcade_suite.core.problems import Severity
from arcade_suite.core.timestep import DT
from arcade_suite.games.pixel_fruits.levels.catalogue import FIRST_SWORD
from arcade_suite.games.pixel_fruits.levels.draft import Draft
from arcade_suite.games.pixel_fruits.levels.model import Giver, Quest, Sea, Species
from arcade_suite.games.pixel_fruits.rules import tuning

LONGEST_FIGHT, LONGEST_SLOG, DULL_SLOG = 20 * 60, 3 * 3600, 30 * 60
"""In seconds. A slog is one quest, or the training for one giver."""
_WALK, _ERRAND = 0.5, 4
"""Seconds to the next enemy, and to a giver and back."""
_STRIDE = 1.05
"""Training is reckoned for this many times the level at once."""


def check_pace(sea: Sea, draft: Draft) -> None:
    pirate = _Trainee(sea)
    for giver in sea.givers:
        seconds, level = pirate.training_for(giver.level), pirate.level
        if seconds > LONGEST_SLOG:
            cause = (
                f"the EXP on offer ends at level {level}, and training would take {_said(seconds)}"
            )
            if math.isinf(seconds):
                cause = f"nothing gives the EXP to pass level {level}"
            message = f"cannot be finished: {giver.name} wants level {giver.level}, but {cause}"
            draft.note(Severity.ERROR, message, draft.origins[giver.quests[0]])
            continue
        if seconds > DULL_SLOG:
            message = f"level {giver.level} takes {_said(seconds)} of training from level {level}"
            draft.warn(message, draft.origins[giver])
        pirate.meet(giver)
        for quest in (quest for quest in giver.quests if quest.prey.kind in pirate.prey):
            if obstacle := pirate.obstacle_to(quest):
                draft.note(Severity.ERROR, f"cannot be finished: {obstacle}", draft.origins[quest])
            else:
                pirate.earn(pirate.pay(quest))
    hunted = {quest.prey.kind for _, quest in sea.quests.values()}
    for kind, home in sea.captains.items():
        if kind not in hunted and (obstacle := pirate.obstacle_in(home.species)):
            draft.note(Severity.ERROR, f"the sea cannot be won: {obstacle}", draft.origins[home])


class _Trainee:
    def __init__(self, sea: Sea) -> None:
        self.level, self._exp = 1, 0
        self._living = [species for species, at in sea.homes if sea.bounds.contains(*at)]
        self._numbers = Counter(species.kind for species in self._living)
        self.prey = {each.kind: each for each in sorted(self._living, key=lambda each: -each.hp)}
        """The weakest of each kind."""
        self._repeats: list[Quest] = []

    def earn(self, exp: int) -> None:
        self._exp += exp
        while self._exp >= tuning.exp_needed(self.level) and self.level < tuning.MAX_LEVEL:
            self._exp -= tuning.exp_needed(self.level)
            self.level += 1

    def meet(self, giver: Giver) -> None:
        if self.level < giver.level:
            self.level, self._exp = giver.level, 0
        self._repeats += [quest for quest in giver.quests[:1] if quest.prey.kind in self.prey]

    def pay(self, quest: Quest) -> int:
        return quest.exp + quest.need * self.prey[quest.prey.kind].exp

    def training_for(self, goal: int) -> float:
        seconds, level = 0.0, self.level
        while level < goal:
            if not (rate := self._best_rate(level)):
                return math.inf
            reached = min(math.ceil(level * _STRIDE), goal)
            seconds += sum(map(tuning.exp_needed, range(level, reached))) / rate
            level = reached
        return seconds

    def obstacle_in(self, foe: Species) -> str | None:
        if (seconds := _fight(foe, self.level)) <= LONGEST_FIGHT:
            return None
        return f"{foe.kind} has {foe.hp:,} HP, which takes {_said(seconds)} at level {self.level}"

    def obstacle_to(self, quest: Quest) -> str | None:
        if obstacle := self.obstacle_in(self.prey[quest.prey.kind]):
            return obstacle
        if (seconds := self._errand(quest, self.level)) <= LONGEST_SLOG:
            return None
        return f"{quest.need} of {quest.prey.kind} take {_said(seconds)} at level {self.level}"

    def _best_rate(self, level: int) -> float:
        """In EXP a second."""
        hunts = (foe.exp / self._hunt(foe, level) for foe in self._living)
        errands = (self.pay(quest) / self._errand(quest, level) for quest in self._repeats)
        return max((*hunts, *errands), default=0)

    def _errand(self, quest: Quest, level: int) -> float:
        return _ERRAND + quest.need * self._hunt(self.prey[quest.prey.kind], level)

    def _hunt(self, foe: Species, level: int) -> float:
        """Seconds for each, with any wait for them to come back."""
        fight = _fight(foe, level)
        return max(fight + _WALK, (fight + tuning.RETURN_DELAY * DT) / self._numbers[foe.kind])


def _fight(foe: Species, level: int) -> float:
    swings = math.ceil(foe.hp / tuning.sword_damage(level, FIRST_SWORD.power))
    return swings * tuning.SWORD_COOLDOWN * DT


def _said(seconds: float) -> str:
    if seconds < 2 * 3600:
        return f"about {seconds / 60:.0f} minutes"
    return f"about {seconds / 3600:,.0f} hours"
