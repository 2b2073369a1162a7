"""How the hero turns a golden thing against a boss, and how what he sends back finds its way."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from arcade_suite.core.geometry import Point
from arcade_suite.games.framehopper.rules import events, fate
from arcade_suite.games.framehopper.rules.body import Body
from arcade_suite.games.framehopper.rules.shots import Shot
from arcade_suite.games.framehopper.rules.tuning import TUNING

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

REACH = 4
"""More than a shot flies in a tick, so that a stomp or an arrival is seen before any collision."""
RETURN_SPEED = 200


def strikes(world: World, thing: Body) -> bool:
    """Whether the hero spins into a thing, or stomps it and so bounces off."""
    hero = world.hero
    is_above = hero.previous_y <= thing.y - thing.height + TUNING.enemy_stomp_forgiveness_px
    if hero.vy > 0 and is_above and hero.touches(thing, REACH):
        fate.bounce(world)
    elif not (hero.spinning and hero.touches(thing, TUNING.spin_reach_px + REACH)):
        return False
    world.events.append(events.Deflected(thing.x, thing.y - thing.height))
    return True


def send_back(shot: Shot) -> None:
    """From now on it makes for the boss, and nothing stands in its way."""
    name = shot.missile.returns_as or shot.missile.name
    shot.missile = replace(
        shot.missile, name=name, gravity=0, ghostly=True, friendly=True, returns_as="", homing=True
    )
    shot.friendly, shot.age = True, 0.0


def velocity_at(boss: Body, thing: Body) -> Point:
    """What takes a thing straight to the nearest part of the boss."""
    lowest, highest = boss.y, boss.y - boss.height + thing.height
    dx, dy = boss.x - thing.x, min(max(thing.y, highest), lowest) - thing.y
    scale = RETURN_SPEED / max(math.hypot(dx, dy), 1)
    return dx * scale, dy * scale
