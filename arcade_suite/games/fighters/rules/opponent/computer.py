"""The computer opponent. It has a person's buttons, and sees the fight as late as a person does.

Each time it thinks, it strikes if that is likely to pay, steps back or blocks if a blow is likely
to come, and otherwise follows its mood.
"""

from copy import copy

from arcade_suite.core.cloning import clone
from arcade_suite.core.dice import Dice
from arcade_suite.games.fighters.rules.bout import Bout
from arcade_suite.games.fighters.rules.buttons import Buttons, walking
from arcade_suite.games.fighters.rules.opponent.habits import Habits
from arcade_suite.games.fighters.rules.opponent.outlook import Outlook, outlooks
from arcade_suite.games.fighters.rules.opponent.sight import Guess, imagine
from arcade_suite.games.fighters.rules.opponent.strength import Mood, Strength

_MOOD_TICKS = range(18, 48)
_FAR = 380
"""Beyond this gap nothing can happen before it thinks again."""
_HOVER = 190, 240
"""Just outside the reach of a kick that is walked in."""
_JUMP_FROM = 300
_WORTHWHILE = 2.5
_ALARMING = 2
"""Health that it expects to win, or to lose."""
_DITHER = 9
"""Ticks for which it stands before it turns about, unless it must: nobody taps faster."""
_WARNING = 16
_MARGIN = 5
"""Ticks ahead at which it steps back from a blow, and by which it blocks early."""


class Computer:
    def __init__(self, strength: Strength, seed: int, player: int = 1) -> None:
        self._strength, self._player = strength, player
        self._dice = Dice(seed)
        self.restart()

    def restart(self) -> None:
        """Its dice roll on, so a rematch is another fight."""
        self._habits = Habits(self._strength.memory)
        self._coming: tuple[Bout, ...] = ()
        """The ticks that it has yet to see, oldest first. They are never changed."""
        self._pressed: tuple[Buttons, ...] = ()
        """What it pressed after each of them."""
        self._buttons, self._was_frozen = Buttons(), False
        self._thinks_in = self._mood_ticks = 0
        self._stride = self._stride_ticks = 0
        """The way that it last walked, and how long ago."""
        self._mood, self._error, self._is_wary = Mood.HOVER, 0.0, True

    def copy(self) -> "Computer":
        twin = copy(self)
        twin._dice, twin._habits = self._dice.copy(), clone(self._habits)
        return twin

    def choose(self, bout: Bout) -> Buttons:
        self._coming += (bout.copy(),)
        held = self._buttons.held - {"jump", "punch", "kick"}
        if len(self._coming) > self._strength.lateness:
            seen, self._coming = self._coming[0], self._coming[1:]
            self._watch(seen)
            if self._thinks_in <= 0:
                held = self._think(imagine(seen, self._player, self._pressed, self._error))
            self._pressed = self._pressed[1:]
        self._buttons = self._buttons.then(held)
        self._pressed += (self._buttons,)
        self._stride_ticks += 1
        if self._buttons.direction:
            self._stride, self._stride_ticks = self._buttons.direction, 0
        return self._buttons

    def _watch(self, seen: Bout) -> None:
        if not self._was_frozen:
            self._habits.notice(seen.fighters[self._player], seen.fighters[1 - self._player])
        self._was_frozen = seen.hit_stop > 0
        self._thinks_in -= 1
        self._mood_ticks -= 1
        if self._mood_ticks <= 0:
            dice, strength = self._dice, self._strength
            self._mood, self._mood_ticks = dice.choice(strength.moods), dice.choice(_MOOD_TICKS)
            if self._mood is Mood.JUMP_IN and dice.random() < self._habits.jumps_met:
                self._mood = Mood.HOVER
            self._error = (2 * dice.random() - 1) * strength.misjudgement
            self._is_wary = dice.random() < strength.wariness

    def _think(self, guess: Guess) -> frozenset[str]:
        own, strength = guess.own, self._strength
        toward, gap = -own.body.side, abs(guess.rival.body.x - own.body.x)
        self._thinks_in = strength.thinks_every
        if gap > _FAR:
            return walking(toward * (self._mood is not Mood.DAWDLE))
        ways = outlooks(guess, self._habits, self._dice)
        if own.busy_ticks:
            return self._follow_through(guess, ways)
        if self._dice.random() < strength.slips:
            return walking(0, self._dice.choice(own.tuning.attacks).action)
        worth, way, attack = max(
            (
                (ways[way].worth(attack), way, attack)
                for way in (-toward, 0, toward)
                for attack in own.tuning.attacks
            ),
            key=lambda choice: choice[0],
        )
        if worth > _WORTHWHILE and self._mood is not Mood.DAWDLE:
            return walking(way, attack.action)
        return self._take_care(self._roam(guess, gap), toward, ways)

    def _follow_through(self, guess: Guess, ways: dict[int, Outlook]) -> frozenset[str]:
        own = guess.own
        self._thinks_in = min(self._thinks_in, own.busy_ticks)
        if own.attack and not own.attack_is_spent and own.attack_ticks < own.attack.active.stop:
            return walking(self._buttons.direction)
        return walking(own.body.side * self._is_wary)

    def _roam(self, guess: Guess, gap: float) -> frozenset[str]:
        own, (near, far) = guess.own, _HOVER
        toward = -own.body.side
        match self._mood:
            case Mood.HOVER:
                return walking(toward * ((gap > far) - (gap < near)))
            case Mood.BACK_OFF if own.room(-toward) > far:
                return walking(-toward)
            case Mood.JUMP_IN if gap < _JUMP_FROM and own.body.grounded:
                self._mood, self._mood_ticks = Mood.PRESS, _MOOD_TICKS.stop
                return walking(toward, "jump")
            case Mood.GUARD if gap < far:
                return walking(0, "block")
            case Mood.DAWDLE:
                return walking(0)
        return walking(toward)

    def _take_care(
        self, wish: frozenset[str], toward: int, ways: dict[int, Outlook]
    ) -> frozenset[str]:
        """It would rather make a blow miss than block it."""
        way = Buttons(wish).direction
        if way and way == -self._stride and self._stride_ticks < _DITHER and "jump" not in wish:
            way, wish = 0, walking(0)
        if not self._is_wary or ways[way].danger(_WARNING) < _ALARMING:
            return wish
        if ways[0].danger(_WARNING) < _ALARMING:
            return walking(0)
        if ways[-toward].danger(self._strength.thinks_every + _MARGIN) < _ALARMING:
            return walking(-toward)
        return walking(0, "block")
