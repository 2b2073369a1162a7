"""Things in flight: what enemies and bosses throw, and the hero's whirlpool."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcade_suite.core.geometry import Point
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.body import Body
from arcade_suite.games.framehopper.rules.tuning import TUNING

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World


@dataclass(frozen=True, slots=True)
class Missile:
    """A kind of shot. A boss declares its own; the view draws each by its name."""

    name: str
    width: float
    height: float
    gravity: float = 0.0
    seconds: float = 4.0
    """How long it lasts if it hits nothing."""
    small: bool = True
    """Whether a spin turns it back, and whether it breaks on the hero."""
    ghostly: bool = False
    """Whether it passes through the terrain."""
    friendly: bool = False
    returns_as: str = ""
    """If a stomp sends it back at the boss, its name on the way there."""
    homing: bool = False
    """Whether it is on that way."""


PEBBLE = Missile("pebble", 6, 6, gravity=360)
WHIRLPOOL = Missile("whirlpool", 16, 16, seconds=TUNING.whirlpool_life_ms / 1000, friendly=True)


@dataclass(slots=True, eq=False)
class Shot(Body):
    missile: Missile = PEBBLE
    friendly: bool = False
    """Whether it hurts enemies instead of the hero."""
    age: float = 0.0
    """In seconds."""
    id: int = 0


def throw(world: World, missile: Missile, x: float, y: float, vx: float, vy: float) -> None:
    size, facing = (missile.width / 2, missile.height), 1 if vx >= 0 else -1
    shot = Shot(x, y, *size, vx, vy, facing, False, missile, missile.friendly, id=world.new_id())
    world.shots.append(shot)
    world.events.append(events.Thrown(x, y, missile.name))


def lob(world: World, missile: Missile, start: Point, target: Point, seconds: float) -> None:
    """Throw in the arc that comes down on `target` after `seconds`."""
    vx = (target[0] - start[0]) / seconds
    vy = (target[1] - start[1]) / seconds - missile.gravity * seconds / 2
    throw(world, missile, *start, vx, vy)


def move_shots(world: World) -> None:
    for shot in tuple(world.shots):
        missile = shot.missile
        dt = DT * TUNING.frozen_shot_pace if world.frozen and not shot.friendly else DT
        shot.vy += missile.gravity * dt
        shot.x += shot.vx * dt
        shot.y += shot.vy * dt
        shot.age += dt
        struck = not missile.ghostly and world.terrain.is_filled(shot.x, shot.y - shot.height / 2)
        if struck or shot.age >= missile.seconds:
            end_shot(world, shot)


def end_shot(world: World, shot: Shot) -> None:
    world.shots.remove(shot)
    world.events.append(events.ShotEnded(shot.x, shot.y, shot.missile.name))


def end_all_shots(world: World) -> None:
    for shot in tuple(world.shots):
        end_shot(world, shot)
