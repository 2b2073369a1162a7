"""Enemies chase a pirate who comes near, and otherwise keep to their homes."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from arcade_suite.core.geometry import Point
from arcade_suite.core.timestep import DT
from arcade_suite.games.pixel_fruits.levels.model import Island, Species
from arcade_suite.games.pixel_fruits.rules import tuning

# A crowd stops just inside contact and spreads round the pirate, so that each can be seen.
_OVERLAP = 2
_ELBOW = 21
_JOSTLE = 0.25


class Sighting(NamedTuple):
    """An enemy as an event tells of it."""

    id: int
    species: Species
    position: Point


@dataclass(eq=False)
class Enemy:
    id: int
    """Its place in `Crowd.everyone`."""
    species: Species
    home: Point
    position: Point
    hp: int
    turf: Island | None
    """Where it starts a chase. With None, anywhere."""
    chasing: bool = False
    absent_ticks: int = 0
    """Since its defeat."""

    @property
    def seen(self) -> Sighting:
        return Sighting(self.id, self.species, self.position)

    @property
    def alive(self) -> bool:
        return self.hp > 0

    @property
    def is_at_rest(self) -> bool:
        return self.hp > 0 and not self.chasing and self.position == self.home

    @property
    def reach(self) -> float:
        return tuning.contact_range(self.species.size)

    def move(self, pirate: Point, others: Iterable["Enemy"]) -> None:
        gap, stride = math.dist(self.position, pirate), self.species.speed * DT
        if self.chasing:
            is_near = gap <= max(self.species.sight, tuning.LEAST_PURSUIT)
            self.chasing = is_near and self._minds(pirate, tuning.HOME_WATERS)
        elif gap <= self.species.sight:
            self.chasing = self._minds(pirate, tuning.SHALLOWS)
        if not self.chasing:
            if (way := math.dist(self.position, self.home)) > stride:
                self._step(*self._toward(self.home, way))
            else:
                self.position = self.home
            return
        dx, dy = self._toward(pirate, min(max(gap - self.reach + _OVERLAP, -stride), stride))
        here, size = self.position, self.species.size
        for other in others:
            crowding = _ELBOW * (size + other.species.size) - math.dist(here, other.position)
            if crowding > 0 and other is not self and other.species.size >= size:
                away_x, away_y = self._toward(other.position, -crowding * _JOSTLE)
                dx, dy = dx + away_x, dy + away_y
        self._step(dx, dy)

    def wait_to_return(self) -> bool:
        """Pass a tick of its absence, and say whether it is back."""
        self.absent_ticks += 1
        if self.absent_ticks >= tuning.RETURN_DELAY:
            self.position, self.hp = self.home, self.species.hp
            self.chasing, self.absent_ticks = False, 0
        return self.alive

    def _minds(self, pirate: Point, margin: float) -> bool:
        return self.turf is None or self.turf.contains(*pirate, margin)

    def _toward(self, target: Point, distance: float) -> Point:
        (x, y), gap = self.position, math.dist(self.position, target)
        share = distance / gap if gap else 0
        return (target[0] - x) * share, (target[1] - y) * share

    def _step(self, dx: float, dy: float) -> None:
        stride = self.species.speed * DT
        share = stride / max(math.hypot(dx, dy), stride)
        self.position = self.position[0] + dx * share, self.position[1] + dy * share
