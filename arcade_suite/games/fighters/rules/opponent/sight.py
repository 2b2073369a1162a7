"""The computer sees the fight late, and must imagine what has happened since."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from arcade_suite.core.geometry import clamp
from arcade_suite.core.timestep import DT
from arcade_suite.games.fighters.rules.bout import Bout
from arcade_suite.games.fighters.rules.buttons import Buttons, walking
from arcade_suite.games.fighters.rules.fighter import Fighter
from arcade_suite.games.fighters.rules.physics import Body
from arcade_suite.games.fighters.rules.tuning import FLOOR, MIDDLE, Tuning


class Moment(NamedTuple):
    """Where the two are on one tick. `rise` is how much higher the rival is."""

    gap: float
    rise: float
    rival_fall: float | None
    """The rival's speed downward, if they are in the air."""

    @classmethod
    def of(cls, own: Body, rival: Body) -> "Moment":
        return cls(abs(rival.x - own.x), own.y - rival.y, rival.vy if rival.y < FLOOR else None)


class Guess(NamedTuple):
    """The present, if the rival has begun nothing new since they were seen."""

    own: Fighter
    rival: Fighter
    unseen: list[Moment]
    """The ticks that led to it, apart from any that a hit froze."""
    rival_rest: int
    """For how many of the last of them the rival has been free."""


def imagine(seen: Bout, player: int, since: Sequence[Buttons], error: float) -> Guess:
    """`since` is what it has pressed itself, and `error` how far it misplaces the rival."""
    bout = seen.copy()
    own, rival = bout.fighters[player], bout.fighters[1 - player]
    rival.forget_presses()  # Nobody can see those.
    rival.body.x += error * rival.body.side
    theirs = Buttons(walking(rival.stride, *["block"] * rival.blocking))
    move, unseen, rest = partial(_jostle, own.tuning), [], 0
    for buttons in since:
        is_frozen, is_busy = bout.hit_stop > 0, rival.busy_ticks > 0
        bout.step(theirs if player else buttons, buttons if player else theirs, move)
        if not is_frozen:
            unseen.append(Moment.of(own.body, rival.body))
            rest = 0 if is_busy or rival.busy_ticks else rest + 1
    return Guess(own, rival, unseen, rest)


def path(fighter: Fighter, direction: int, length: int) -> list[Body]:
    """Where a fighter who holds one direction will be on each of the coming ticks."""
    fighter, places = fighter.copy(), []
    body = fighter.body
    for _ in range(length):
        fighter.steer(direction)
        _glide(fighter.tuning, body)
        places.append(Body(body.x, body.side, body.y, body.vx, body.vy))
    return places


def _glide(tuning: Tuning, body: Body) -> None:
    """Near enough to what pymunk does, and many times quicker."""
    body.x = clamp(body.x + body.vx * DT, MIDDLE - tuning.leeway, MIDDLE + tuning.leeway)
    if not body.grounded:
        body.y = min(body.y + body.vy * DT, FLOOR)
        body.vy = body.vy + tuning.gravity * DT if body.y < FLOOR else 0


def _jostle(tuning: Tuning, one: Body, two: Body) -> None:
    _glide(tuning, one)
    _glide(tuning, two)
    one.side, two.side = (-1, 1) if one.x < two.x else (1, -1)
    if (overlap := tuning.width - abs(one.x - two.x)) > 0 and one.is_low and two.is_low:
        one.x += one.side * overlap / 2
        two.x += two.side * overlap / 2
