"""A voyage to try things on, and a pilot that plays as a person would."""

import math

from arcade_suite.core.actions import Command
from arcade_suite.core.game import Setup
from arcade_suite.core.run import Run
from arcade_suite.games.pixel_fruits.game import PIXEL_FRUITS
from arcade_suite.games.pixel_fruits.levels.load import home_sea

SEA = home_sea()
JAY, KAI = (240, 745), (960, 500)
OPEN_SEA = (1400, 100)


class Trial:
    """Starts from script options. `at` is where the pirate stands."""

    def __init__(self, at=None, **options):
        if at is not None:
            options |= {"x": at[0], "y": at[1]}
        setup = Setup("pixel-fruits", options={k: str(v) for k, v in options.items()})
        self.run = Run(PIXEL_FRUITS, setup)
        self.voyage = self.run.rules
        self.pirate = self.voyage.pirate

    def hold(self, ticks, *actions, **strengths):
        held = dict.fromkeys(actions, 1.0) | strengths
        return [event for _ in range(ticks) for event in self.run.step(held)]

    def press(self, action):
        return self.hold(1, action) + self.hold(1)

    def buy(self, name):
        return list(self.run.step(command=Command("buy", (name,))))

    def bring(self, kind, *offsets):
        """Put enemies of a kind at offsets from the pirate."""
        kin = [enemy.id for enemy in self.voyage.living if enemy.species.kind == kind]
        enemies = list(map(self.voyage.crowd.wake, kin[: len(offsets)]))
        for enemy, (dx, dy) in zip(enemies, offsets, strict=True):
            enemy.position = self.pirate.x + dx, self.pirate.y + dy
        return enemies

    def defeat(self, kind):
        (enemy,) = self.bring(kind, (50, 0))
        enemy.hp, self.pirate.sword_wait = 1, 0
        return self.press("attack")


def of(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


class Pilot:
    """It knows only what the state shows, and acts only through the keyboard."""

    def __init__(self, player):
        self.player = player
        self._down = set()

    @property
    def me(self):
        return self.player.state()["player"]

    def hold(self, keys, ticks=4):
        self.player.up(*self._down - keys)
        self.player.down(*keys - self._down)
        self._down = keys
        self.player.wait(ticks)

    def talk_at(self, place):
        for _ in range(500):
            if not (keys := self._toward(place, 30)):
                self.hold(set())
                self.player.tap("e")
                return
            self.hold(keys)
        raise AssertionError(f"never reached {place}")

    def hunt(self, kind, until):
        for _ in range(8000):
            state = self.player.state()
            if until(state):
                self.hold(set())
                return
            here = state["player"]["x"], state["player"]["y"]
            prey = [(e["x"], e["y"]) for e in state["enemies"] if e["kind"] == kind]
            nearest = min(prey, key=lambda place: math.dist(place, here), default=here)
            self.hold(self._toward(nearest, 45) | {"space", "x"}, ticks=6)
        raise AssertionError(f"the hunt for {kind} never ended")

    def _toward(self, place, slack):
        me = self.me
        dx, dy = place[0] - me["x"], place[1] - me["y"]
        wanted = {"d": dx > slack, "a": dx < -slack, "s": dy > slack, "w": dy < -slack}
        return {key for key, needed in wanted.items() if needed}
