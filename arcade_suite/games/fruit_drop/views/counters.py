"""The figures on the HUD. They follow the animation, which runs behind the rules."""

import math
from collections import Counter

from arcade_suite.games.fruit_drop.levels.board import Fruit
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle

_BUMP_TICKS = 14


class Counters:
    def __init__(self, puzzle: Puzzle) -> None:
        self.level = puzzle.level
        self.moves = puzzle.moves
        self.earned = puzzle.score
        self.score = puzzle.score
        """It rolls up to what has been `earned`."""
        self.needs: dict[Fruit | None, int] = dict([*self.level.targets.items(), (None, 1)])
        """Of each goal fruit, and under None of the star."""
        self.collected = Counter[Fruit | None](
            [*puzzle.collected.elements(), *[None] * puzzle.star_drops]
        )
        self.won = False
        self._bumps: dict[object, int] = {}

    def tick(self) -> None:
        stars = self.level.stars(self.score)
        self.score += math.ceil((self.earned - self.score) / 4)
        if self.level.stars(self.score) > stars:
            self.bump(stars + 1)
        self._bumps = {name: left - 1 for name, left in self._bumps.items() if left > 1}

    def bump(self, name: object) -> None:
        """Draw the eye to a figure: `moves`, a goal's card, or the meter's star by its number."""
        self._bumps[name] = _BUMP_TICKS

    def swell(self, name: object) -> float:
        """How large to paint that figure now."""
        return 1 + 0.25 * math.sin(math.pi * self._bumps.get(name, 0) / _BUMP_TICKS)
