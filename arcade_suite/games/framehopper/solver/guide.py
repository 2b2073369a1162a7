"""Judges how near a world is to being won: by the way to the exit, or by the boss's health."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from arcade_suite.core.geometry import Point, clamp
from arcade_suite.games.framehopper.levels.model import TILE, Thing
from arcade_suite.games.framehopper.rules.hero import TALENTS, Form
from arcade_suite.games.framehopper.rules.tides import PERIOD
from arcade_suite.games.framehopper.rules.world import Status, World
from arcade_suite.games.framehopper.solver.chart import Chart
from arcade_suite.games.framehopper.solver.compass import LOST, Cell
from arcade_suite.games.framehopper.solver.fight import has_begun, judge_fight
from arcade_suite.games.framehopper.solver.moves import BOARDING_DISTANCE, is_by_a_tide

WRONG_FORM_COST = 40
PRIZE_WORTH = 1500


class Errand(NamedTuple):
    """Things to take on the way, in this order."""

    prizes: tuple[Thing, ...] = ()
    ends_there: bool = False
    """Whether the exit need not be reached after them."""


NO_ERRAND = Errand()


class Guide:
    def __init__(
        self, world: World, form: Form, breathe: Callable[[], None], errand: Errand
    ) -> None:
        """`form` is who must finish. For a helper, the way leads through a Swap Star."""
        index, self._form, self._errand = world.index, form, errand
        goals = {(thing.column, thing.row): 0.0 for thing in index.bosses[-1:] or index.exits}
        if world.boss is not None:
            arena = world.boss.arena
            goals[int(arena.middle // TILE), int((arena.floor - 1) // TILE)] = 0.0
        self._ends = list(goals)
        self._finish = Chart(index, TALENTS[form], breathe, goals)
        unlocked = world.copy()
        unlocked.keys = int(index.has_keys)

        def remoteness(thing: Thing) -> float:
            return self._finish.distances(unlocked).get((thing.column, thing.row), LOST)

        self._prizes = [
            (
                1 << index.level.things.index(prize),
                Chart(index, TALENTS[form], breathe, {(prize.column, prize.row): 0.0}),
            )
            for prize in errand.prizes
        ]
        self._stars: Chart | None = None
        if form is not Form.HERO:
            stars = {(star.column, star.row): remoteness(star) for star in index.level.swap_stars}
            first = dict.fromkeys(sorted(stars, key=stars.__getitem__)[-1:], LOST / 10)
            self._stars = Chart(index, world.hero.talents, breathe, first)

    def has_won(self, world: World) -> bool:
        """The plain hero keeps clear of Swap Stars where he can, but may have to take one."""
        has_ended = world.status is Status.CLEARED
        is_done = has_ended or (self._errand.ends_there and world.hero.fate is None)
        has_all = all(world.taken & bit for bit, _ in self._prizes)
        return is_done and has_all and self._form in (Form.HERO, world.hero.form)

    def estimate(self, world: World) -> float:
        """Lower is better. The unit is a tile of running."""
        hero, boss = world.hero, world.boss
        if hero.form is not self._form and self._form is not Form.HERO:
            return self.distance(world) + WRONG_FORM_COST + (LOST if has_begun(boss) else 0)
        wrong_form = WRONG_FORM_COST if hero.form is not self._form else 0
        if boss is not None and has_begun(boss):
            return wrong_form + judge_fight(world, boss) - self._finish.credit(world)
        return wrong_form + self.distance(world)

    def distance(self, world: World) -> float:
        """To the star, the next prize, the exit or the arena, less all that is already done."""
        column, row = cell_of(world)
        wanted = [chart for bit, chart in self._prizes if not world.taken & bit]
        chart = wanted[0] if wanted else self._finish
        chart = self._stars if self._stars and world.hero.form is Form.HERO else chart
        distances = chart.distances(world)
        if (known := distances.get((column, max(row, -1)))) is not None:
            # Within a cell, the side toward the nearer neighbour is a little better.
            left, right = (distances.get((column + n, row), known) for n in (-1, 1))
            known += PRIZE_WORTH * len(wanted) - chart.credit(world) - _scrolled(world)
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
        clocks = (
            world.scroll and world.scroll.along // 32,
            is_by_a_tide(world) and world.tick % PERIOD // 40,
            *(_bearing(world, light.at(world.tick)) for light in world.lights),
        )
        has = hero.form, world.reels, changes_of(world)
        return cell_of(world), hero.grounded, has, fight, can_board, clocks


def changes_of(world: World) -> Hashable:
    """What makes one place quite different from how it was."""
    terrain, hero = world.terrain, world.hero
    return len(terrain.broken), terrain.switched, world.keys, len(world.steps), hero.is_holding_on


def _bearing(world: World, place: Point) -> tuple[float, float] | None:
    dx, dy = place[0] - world.hero.x, place[1] - world.hero.y
    return (dx // 32, dy // 32) if max(abs(dx), abs(dy)) < 7 * TILE else None


def _scrolled(world: World) -> float:
    """To stay alive while the screen moves on is to get on."""
    done = sum(line.length for line in world.scrolled)
    return 2 * (done + (world.scroll.along if world.scroll else 0)) / TILE


def cell_of(world: World) -> Cell:
    return int(world.hero.x // TILE), int((world.hero.y - 1) // TILE)
