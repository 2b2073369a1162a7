"""The enemies as a table."""

import math

from arcade_suite.games.framehopper.level.model import TILE, Kind, Thing
from arcade_suite.games.framehopper.rules.enemies import behaviours, chaser
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, EnemyState, Species

SPECIES = {
    species.kind: species
    for species in (
        Species(Kind.WALKER, behaviours.walk, 14, 14, speed=28),
        Species(Kind.ROLLER, behaviours.roll, 14, 14, speed=54),
        Species(Kind.HOPPER, behaviours.hop, 14, 14, speed=44, starts=EnemyState.WAIT, patrol=4),
        Species(Kind.FLYER, behaviours.fly, 14, 12, speed=32, patrol=2),
        Species(Kind.CHARGER, behaviours.charge, 16, 14, speed=140, starts=EnemyState.WAIT),
        Species(Kind.THROWER, behaviours.pelt, 14, 18, speed=30, starts=EnemyState.WAIT, patrol=3),
        Species(Kind.SWIMMER, behaviours.swim, 14, 12, speed=30),
        Species(
            Kind.CHASER,
            chaser.chase,
            20,
            22,
            chaser.LAND_SPEED,
            starts=EnemyState.WAIT,
            health=chaser.HEALTH,
        ),
    )
}


def hatch(thing: Thing, number: int) -> Enemy:
    """The enemy that a placed thing stands for, facing left."""
    species = SPECIES[thing.kind]
    return Enemy(
        thing.x,
        thing.y,
        species.width / 2,
        species.height,
        facing=-1,
        species=species,
        home=thing,
        id=number,
        reach=(thing.patrol or species.patrol or math.inf) * TILE,
        state=species.starts,
        harmless=thing.kind is Kind.CHASER,
    )
