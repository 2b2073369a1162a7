"""The distance to a goal from every cell, as the keys, locks and switches now stand."""

from collections.abc import Callable, Hashable, Mapping

from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.rules.hero import Talents
from arcade_suite.games.framehopper.rules.index import LevelIndex
from arcade_suite.games.framehopper.rules.terrain import Terrain
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.solver.compass import Cell, Compass

Distances = dict[Cell, float]

FLIP_COST = 2.0
STAGE_WORTH = 400
"""Of a key or an opened lock, after which the way on may well look longer than it did."""


class Chart:
    def __init__(
        self,
        index: LevelIndex,
        talents: Talents,
        breathe: Callable[[], None],
        goals: Mapping[Cell, float],
    ) -> None:
        self._index, self._talents, self._breathe, self._goals = index, talents, breathe, goals
        level = index.level
        self._switches = [(each.column, each.row) for each in level.all(Kind.SWITCH)]
        self._keys = {
            1 << number: (thing.column, thing.row)
            for number, thing in enumerate(level.things)
            if thing.kind is Kind.KEY
        }
        self._key_bits = sum(self._keys)
        self._known: dict[Hashable, dict[bool, Distances]] = {}

    def stage(self, world: World) -> tuple[int, int]:
        """Which keys are taken, and how many are still in hand."""
        return world.taken & self._key_bits, world.keys

    def credit(self, world: World) -> float:
        taken, in_hand = self.stage(world)
        return STAGE_WORTH * (2 * taken.bit_count() - in_hand)

    def distances(self, world: World) -> Distances:
        terrain, (taken, in_hand) = world.terrain, self.stage(world)
        key = (taken, bool(in_hand), terrain.broken if taken else None)
        if key not in self._known:
            self._known[key] = self._measure(terrain, taken, bool(in_hand))
        return self._known[key][terrain.switched]

    def _measure(self, terrain: Terrain, taken: int, has_key: bool) -> dict[bool, Distances]:
        """With no key, one that lies about is a goal, as good as if every lock were then open."""
        keys = [] if has_key else [cell for bit, cell in self._keys.items() if not taken & bit]
        goals = dict(self._goals)
        if keys:
            hopes = self._both_ways(terrain, goals, has_key=True).values()
            for cell in keys:
                if values := [each[cell] for each in hopes if cell in each]:
                    goals[cell] = min(values)
        return self._both_ways(terrain, goals, has_key)

    def _both_ways(
        self, terrain: Terrain, goals: Mapping[Cell, float], has_key: bool
    ) -> dict[bool, Distances]:
        """For each way that the switches can stand. A switch is as good as what it leads to."""
        compasses = {
            each.switched: Compass(self._index, self._talents, self._breathe, each, has_key)
            for each in ((terrain, terrain.flipped()) if self._switches else (terrain,))
        }
        found: dict[bool, Distances] = {}
        for _ in range(2 * len(self._switches) + 1):
            before = dict(found)
            for switched, compass in compasses.items():
                other = found.get(not switched, {})
                flips = {cell: other[cell] + FLIP_COST for cell in self._switches if cell in other}
                found[switched] = compass.distances({**flips, **goals})
            if found == before:
                break
        return found
