"""All of a sea's enemies. One that is at home and far from the pirate sleeps, and costs nothing."""

import math
from collections.abc import Iterator
from copy import copy

from arcade_suite.core.cloning import clone
from arcade_suite.core.geometry import Point
from arcade_suite.games.pixel_fruits.levels.model import Sea
from arcade_suite.games.pixel_fruits.rules import tuning
from arcade_suite.games.pixel_fruits.rules.enemy import Enemy

_STROLL = 60
"""How far the pirate may go before it is decided again who is awake."""
_REACH = max(skill.radius for skill in tuning.SKILLS)


class Crowd:
    def __init__(self, sea: Sea, pirate: Point) -> None:
        self.everyone = [
            Enemy(n, kind, at, at, kind.hp, sea.island_at(*at) if kind.territorial else None)
            for n, (kind, at) in enumerate(sea.homes)
        ]
        """By id. Copies share those that sleep, so change one only through `wake`."""
        self.awake: list[Enemy] = []
        self._look_around(pirate)

    def move(self, pirate: Point) -> Iterator[Enemy]:
        """Gives each one that has come back from its defeat."""
        if math.dist(pirate, self._looked_from) > _STROLL:
            self._look_around(pirate)
        living = [enemy for enemy in self.awake if enemy.hp]
        for enemy in self.awake:
            if enemy.hp:
                enemy.move(pirate, living)
            elif enemy.wait_to_return():
                yield enemy

    def call_off(self) -> None:
        """Those who keep to an island start again only if the pirate is still on it."""
        for enemy in self.awake:
            enemy.chasing &= enemy.turf is None

    def within(self, radius: float, place: Point) -> list[Enemy]:
        return [e for e in self.awake if e.hp and math.dist(e.position, place) <= radius]

    def wake(self, number: int) -> Enemy:
        if self.everyone[number] not in self.awake:
            self.everyone[number] = clone(self.everyone[number])
            self.awake = sorted([*self.awake, self.everyone[number]], key=lambda enemy: enemy.id)
        return self.everyone[number]

    def copy(self) -> "Crowd":
        twin = copy(self)
        twin.everyone, twin.awake = self.everyone.copy(), list(map(clone, self.awake))
        for enemy in twin.awake:
            twin.everyone[enemy.id] = enemy
        return twin

    def _look_around(self, pirate: Point) -> None:
        self._looked_from = pirate
        self.awake = [e for e in self.awake if not e.is_at_rest or _is_near(e, pirate)]
        for enemy in self.everyone:
            if _is_near(enemy, pirate):
                self.wake(enemy.id)


def _is_near(enemy: Enemy, pirate: Point) -> bool:
    """Whether it could see the pirate, or be struck, within a stroll."""
    gap = math.dist(enemy.home, pirate) - _STROLL
    if gap <= _REACH or gap > enemy.species.sight:
        return gap <= _REACH
    return enemy.turf is None or enemy.turf.contains(*pirate, tuning.SHALLOWS + 2 * _STROLL)
