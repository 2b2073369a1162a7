"""The shape of a fighter's tuning table. Lengths are in arena units and times in seconds."""

import math
from dataclasses import dataclass
from functools import cached_property

from arcade_suite.core.timestep import DT, ticks

ARENA_WIDTH = 1280
ARENA_HEIGHT = 720
MIDDLE = ARENA_WIDTH / 2
FLOOR_SHARE = 0.78
FLOOR = ARENA_HEIGHT * FLOOR_SHARE


@dataclass(frozen=True)
class Attack:
    action: str
    duration: float
    active_from: float
    active_until: float
    """It can hit between these two times after it began, and only once."""
    damage: float
    reach: float
    """The length of its rectangle, which starts `gap` beyond the body's edge."""
    thickness: float
    height: float
    """Of the rectangle's middle above the feet."""
    hit_stop: int
    """Ticks for which its hit freezes the match."""
    gap: float = 0
    root: float = 0
    """How far the rectangle also runs back into the body, to hit someone who is passing over."""
    stun: float = 0
    """How long its victim can do nothing. Any stun also cuts their own attack short."""

    @cached_property
    def length(self) -> int:
        """In ticks."""
        return ticks(self.duration)

    @cached_property
    def active(self) -> range:
        """The ticks on which it can hit. The one that begins it is 1."""
        return range(math.ceil(self.active_from / DT), math.floor(self.active_until / DT) + 1)


@dataclass(frozen=True)
class Guard:
    damage_share: float
    knockback: float
    hit_stop: int


@dataclass(frozen=True, eq=False)
class Tuning:
    width: float
    height: float
    starts: tuple[float, float]
    """As shares of the arena's width."""
    margin: float
    """Between a body and the side of the arena."""
    gravity: float
    walk_speed: float
    jump_velocity: float
    attacks: tuple[Attack, ...]
    knockback: float
    knockback_lift: float = 0
    body_inset: float = 0
    """How much smaller, on every side, the box that can be hit is than the body."""
    guard: Guard | None = None
    faces_opponent: bool = False
    """If not, a fighter faces the way they last walked."""
    round_seconds: float | None = None
    score_per_hit: int | None = None
    """Only player 1 scores."""
    restarts_mid_match: bool = False
    health: float = 100
    stopping: float = 2400
    """Deceleration once a direction is let go."""
    reel_seconds: float = 0.2
    """After a hit, steering is ignored this long, or it would cancel the knockback at once."""
    reel_stopping: float = 1200
    early_ticks: int = 6
    """A press that comes up to this long before it can be obeyed is kept."""
    corner: float = 20
    """A fighter who has less room than this behind them is at the wall."""

    @cached_property
    def leeway(self) -> float:
        """How far a fighter can go from the middle."""
        return MIDDLE - self.margin - self.width / 2
