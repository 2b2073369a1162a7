"""What the fighters do once the rules stand still: fall, hang their heads or celebrate."""

from dataclasses import dataclass

from arcade_suite.core.easing import ease_out
from arcade_suite.core.geometry import clamp, lerp
from arcade_suite.games.fighters.art.poses import Pose
from arcade_suite.games.fighters.rules.match import DRAW, Match
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, FLOOR

SETTLED = 34
"""Ticks after which both are where they stay."""
_THROW, _ARC, _BOUNCE = 100, 62, 12
_ROOM = 56
"""Between the two, and between either and the side of the screen."""
_HOP_TICKS, _HOP_HEIGHT, _CROUCH_TICKS = 30, 40, 14
_FLAP_TICKS = 14


@dataclass(frozen=True)
class Ending:
    """One fighter's way from the last tick to their place. Each `age` is in ticks since then."""

    outcome: Pose
    """DOWN, SLUMP, WIN, or IDLE for a draw on time."""
    start: float
    rise: float
    """Above the floor at the start."""
    place: float
    facing: int
    hops: bool
    """Player 1 leaps for joy, and player 2 poses."""

    def pose(self, age: int) -> Pose:
        if self.outcome is Pose.DOWN:
            return Pose.DOWN
        if age < SETTLED:
            return Pose.IDLE if self.height(age) == 0 else Pose.JUMP
        if self.outcome is not Pose.WIN:
            return self.outcome
        is_up = self.height(age) > 0 if self.hops else (age - SETTLED) // _FLAP_TICKS % 2
        return Pose.WIN if is_up else Pose.CHEER

    def x(self, age: int) -> float:
        return lerp(self.start, self.place, ease_out(age / SETTLED))

    def height(self, age: int) -> float:
        is_down = self.outcome is Pose.DOWN
        if age < SETTLED:
            arc = _ARC if is_down else min(abs(self.place - self.start) / 3, _ARC / 2)
            return self.rise * (1 - (age / SETTLED) ** 2) + arc * _arch(age / SETTLED)
        if is_down:
            return _BOUNCE * _arch((age - SETTLED) / 14)
        if self.outcome is Pose.WIN and self.hops:
            hop = (age - SETTLED) % (_CROUCH_TICKS + _HOP_TICKS) - _CROUCH_TICKS
            return _HOP_HEIGHT * _arch(hop / _HOP_TICKS)
        return 0

    def angle(self, age: int) -> float:
        """The fallen go over backward, away from the other."""
        return -90 * self.facing * min(age / SETTLED, 1) * (self.outcome is Pose.DOWN)


def endings(match: Match) -> list[Ending]:
    """They end clear of each other and of the screen's edges, even if both must move for it."""
    tuning, order = match.tuning, sorted(match.fighters, key=lambda each: each.body.side)
    is_down = [fighter.hp == 0 for fighter in order]
    outward = [tuning.height if down else tuning.width / 2 for down in is_down]
    gap = _ROOM + tuning.width / 2 * is_down.count(False)
    low, high = _ROOM + outward[0], ARENA_WIDTH - _ROOM - outward[1]
    left, right = (f.body.x + f.body.side * _THROW * (f.hp == 0) for f in order)
    short = max(gap - (right - left), 0) / 2
    left = clamp(left - short, low, high - gap)
    right = clamp(right + short, left + gap, high)
    found = []
    for fighter in match.fighters:
        body, standing = fighter.body, Pose.IDLE if match.winner == DRAW else Pose.SLUMP
        has_won = match.winner == fighter.player + 1
        outcome = Pose.DOWN if fighter.hp == 0 else Pose.WIN if has_won else standing
        place = left if body.side < 0 else right
        found.append(Ending(outcome, body.x, FLOOR - body.y, place, -body.side, not fighter.player))
    return found


def _arch(progress: float) -> float:
    """From 0 up to 1 and down again, as a thrown thing goes."""
    return max(4 * progress * (1 - progress), 0)
