"""Judges how near a world is to being won: by the way to the exit, or by the boss's health."""

import math
from collections.abc import Callable, Hashable

from arcade_suite.core.geometry import clamp
from arcade_suite.games.framehopper.levels.model import TILE, Thing
from arcade_suite.games.framehopper.rules.hero import TALENTS, Form
from arcade_suite.games.framehopper.rules.world import Status, World
from arcade_suite.games.framehopper.solver.chart import Chart
from arcade_suite.games.framehopper.solver.compass import LOST, Cell
from arcade_suite.games.framehopper.solver.fight import has_begun, judge_fight
from arcade_suite.games.framehopper.solver.moves import BOARDING_DISTANCE

WRONG_FORM_COST = 40


class Guide:
    def __init__(
        self, world: World, form: Form, breathe: Callable[[], None], prize: Thing | None = None
    ) -> None:
        """`form` is who must finish. For a helper, the way leads through a Swap Star.

        With a `prize`, to finish is to take that.
        """
        index = world.index
        self._form = form
        self._prize_bit = 1 << index.level.things.index(prize) if prize else 0
        ends = [prize] if prize else index.bosses[-1:] or index.exits
        goals = {(thing.column, thing.row): 0.0 for thing in ends}
        if world.boss is not None:
            arena = world.boss.arena
            goals[int(arena.middle // TILE), int((arena.floor - 1) // TILE)] = 0.0
        chart = Chart(index, TALENTS[form], breathe, goals)
        self._charts = {form: chart, Form.HERO: chart}
        if form is not Form.HERO:
            cells = [(star.column, star.row) for star in index.level.swap_stars]
            unlocked = world.copy()
            unlocked.keys = int(index.has_keys)
            stars = {cell: chart.distances(unlocked).get(cell, LOST) for cell in cells}
            self._charts[Form.HERO] = Chart(index, world.hero.talents, breathe, stars)
        self._ends = list(goals)

    def has_won(self, world: World) -> bool:
        """The plain hero keeps clear of Swap Stars where he can, but may have to take one."""
        if self._prize_bit:
            is_done = bool(world.taken & self._prize_bit) and world.hero.fate is None
        else:
            is_done = world.status is Status.CLEARED
        return is_done and self._form in (Form.HERO, world.hero.form)

    def estimate(self, world: World) -> float:
        """Lower is better. The unit is a tile of running."""
        hero, boss = world.hero, world.boss
        if hero.form is not self._form and self._form is not Form.HERO:
            return self.distance(world) + WRONG_FORM_COST + (LOST if has_begun(boss) else 0)
        wrong_form = WRONG_FORM_COST if hero.form is not self._form else 0
        if boss is not None and has_begun(boss):
            return wrong_form + judge_fight(world, boss) - self._charts[Form.HERO].credit(world)
        return wrong_form + self.distance(world)

    def distance(self, world: World) -> float:
        """To the exit or the arena."""
        column, row = cell_of(world)
        chart = self._charts.get(world.hero.form, self._charts[Form.HERO])
        distances = chart.distances(world)
        if (known := distances.get((column, max(row, -1)))) is not None:
            # Within a cell, the side toward the nearer neighbour is a little better.
            left, right = (distances.get((column + n, row), known) for n in (-1, 1))
            known -= chart.credit(world)
            return known + clamp((right - left) / 2, -1, 1) * (world.hero.x / TILE - column - 0.5)
        return LOST + min((math.dist((column, row), end) for end in self._ends), default=0)

    def situation(self, world: World) -> Hashable:
        """Worlds in the same situation share the search's attention."""
        hero, boss = world.hero, world.boss
        fight: Hashable = None
        if world.frame is not None:
            fight = world.frame.y // TILE
        elif boss is not None and has_begun(boss):
            fight = boss.hp, world.tick // 16
        can_board = any(
            math.dist(platform.at(world.tick), (hero.x, hero.y)) < BOARDING_DISTANCE
            for platform in world.platforms
        )
        return cell_of(world), hero.grounded, hero.form, changes_of(world), fight, can_board


def changes_of(world: World) -> tuple[int, bool, int, bool]:
    """What makes one place quite different from how it was."""
    return len(world.terrain.broken), world.terrain.switched, world.keys, world.hero.on_ladder


def cell_of(world: World) -> Cell:
    return int(world.hero.x // TILE), int((world.hero.y - 1) // TILE)
