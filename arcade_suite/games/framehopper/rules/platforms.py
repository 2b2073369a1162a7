"""Moving platforms. Where one is depends on the tick alone, so it has no state to step or copy."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate, pairwise

from arcade_suite.core.geometry import Point, Rect, clamp, lerp
from arcade_suite.core.timestep import TICK_RATE
from arcade_suite.games.framehopper.levels.model import TILE, Deck, Level, Thing
from arcade_suite.games.framehopper.rules.tuning import ms

DEFAULT_PATH = ((3.0 * TILE, 0.0),)


@dataclass(frozen=True, slots=True, eq=False)
class Platform:
    """A one-way deck that goes through its stops and back, resting at the ends."""

    stops: tuple[Point, ...]
    """The middle of the deck's top at each stop of a whole round trip."""
    times: tuple[int, ...]
    """The tick of the round trip at which it is at each stop."""
    bounds: Rect
    """Of everywhere that the deck goes."""
    thing: Thing

    @classmethod
    def of(cls, thing: Thing, level: Level) -> "Platform":
        out = [
            (
                clamp(thing.x + dx, 0, level.width * TILE),
                clamp(thing.y - TILE + dy, -TILE, (level.height + 1) * TILE),
            )
            for dx, dy in ((0.0, 0.0), *(thing.path or DEFAULT_PATH))
        ]
        is_loop = len(out) > 2 and out[-1] == out[0]
        stops = [out[0], *out] if is_loop else [out[0], *out, *reversed(out)]
        times = accumulate((_duration(*leg, thing.deck) for leg in pairwise(stops)), initial=0)
        xs, ys = zip(*out, strict=True)
        width = thing.deck.width * TILE
        bounds = Rect(min(xs) - width / 2, min(ys), max(xs) - min(xs) + width, max(ys) - min(ys))
        return cls(tuple(stops), tuple(times), bounds, thing)

    @property
    def half_width(self) -> float:
        return self.thing.deck.width * TILE / 2

    @property
    def reach(self) -> int:
        """The cells to either side of its middle."""
        return math.ceil(self.thing.deck.width / 2)

    @property
    def period(self) -> int:
        return self.times[-1]

    def at(self, tick: int) -> Point:
        """The middle of the deck's top."""
        times = self.times
        tick %= times[-1]
        leg = bisect_right(times, tick)
        fraction = (tick - times[leg - 1]) / (times[leg] - times[leg - 1])
        (from_x, from_y), (to_x, to_y) = self.stops[leg - 1], self.stops[leg]
        return lerp(from_x, to_x, fraction), lerp(from_y, to_y, fraction)


def _duration(start: Point, end: Point, deck: Deck) -> int:
    if start == end:
        return max(ms(deck.wait * 1000), 1)
    return math.ceil(math.dist(start, end) / (deck.speed * TILE) * TICK_RATE)
