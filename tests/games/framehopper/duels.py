"""A boss act, played up to a chosen moment of its fight."""

from functools import cache
from itertools import groupby

import pytest

from arcade_suite.games.framehopper.levels.load import load_level
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.spawning import stand
from arcade_suite.games.framehopper.rules.tuning import Difficulty
from tests.games.framehopper.helpers import Play

level_of = cache(load_level)
anywhere = pytest.mark.parametrize("across", [0, 0.25, 0.5, 0.75, 1])


class Duel(Play):
    """The hero stands a fraction of the way across the arena, and is unharmed until then."""

    def __init__(self, act, state, across=0.5, hp=None, **start):
        super().__init__(level_of(act), **start)
        self.boss = self.world.boss
        self.boss.hp = hp or self.boss.hp
        self.place(across)
        self.hero.safe_until = 10**9
        self.until(lambda: self.state == state, limit=6000)
        self.hero.safe_until, self.events = 0, []

    @property
    def state(self):
        return self.boss.state.name

    def states(self, ticks):
        """Those that the boss goes through while the hero looks on, unharmed."""
        self.hero.safe_until = 10**9
        return [name for name, _ in groupby(self.state for _ in self.each(ticks))]

    def place(self, across):
        arena = self.boss.arena
        x = arena.keep_in(arena.across(across), self.hero.half_width)
        stand(self.hero, self.world.terrain, x, arena.floor)
        self.world.look_around()

    def toward(self, x):
        return "" if abs(x - self.hero.x) < 2 else "right" if x > self.hero.x else "left"

    def survives(self, buttons, reaction=20):
        """Whether he lives until the next opening, choosing his buttons after a slow start."""
        self.hold(reaction)
        for _ in range(1200):
            if self.world.deaths or self.boss.vulnerable:
                return not self.world.deaths
            self.hold(1, buttons())
        raise AssertionError("no opening came")

    def drops_on(self, thing):
        """Fall on to a thing from just above it, and return whether that bounced him."""
        hero = self.hero
        hero.x, hero.y, hero.vy = thing.x, thing.y - thing.height - 3, 300
        hero.grounded = hero.swimming = False
        return self.hold(1).hero.vy < 0

    def takes_chance(self):
        """Stomp the next thing that glints."""
        self.hero.safe_until = 10**9
        self.until(lambda: self.boss.chances(self.world))
        self.hero.safe_until = 0
        assert self.drops_on(self.boss.chances(self.world)[0])
        return self

    def acts(self):
        """The states that the boss has entered since the duel began."""
        return [event.state for event in self.saw(events.BossActed)]

    def walks_up_and_stomps(self):
        """Whether one plain jump, with no running, takes a point before the opening closes."""
        hp, opening = self.boss.hp, self.boss.state
        while self.boss.state is opening:
            leaps = abs(self.boss.x - self.hero.x) < 48
            self.hold(1, self.toward(self.boss.x) + " jump" * leaps)
        return self.boss.hp == hp - 1 and not self.world.deaths


def stomps_needed(act):
    """To win on each difficulty, with one in every opening."""

    def count(duel):
        duel.hero.safe_until = 10**9
        while duel.state != "dying":
            duel.until(lambda: duel.boss.vulnerable, limit=3000)
            assert duel.walks_up_and_stomps()
            yield 1

    return {each: sum(count(Duel(act, "intro", difficulty=each))) for each in Difficulty}
