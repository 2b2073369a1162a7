"""A puffer floats in its place, small enough to pass or stomp, and then swells to bar the way."""

from arcade_suite.core.timestep import ticks
from arcade_suite.core.trigonometry import sine
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, EnemyState
from arcade_suite.games.framehopper.rules.world import World

SWOLLEN = 28
_STAGES = {
    EnemyState.WAIT: (ticks(1.3), EnemyState.WINDUP),
    EnemyState.WINDUP: (ticks(0.5), EnemyState.ATTACK),
    EnemyState.ATTACK: (ticks(1.2), EnemyState.WAIT),
}


def puff(puffer: Enemy, world: World) -> None:
    length, following = _STAGES[puffer.state]
    if puffer.age >= length:
        puffer.enter(following)
        puffer.spiky, species = following is EnemyState.ATTACK, puffer.species
        puffer.half_width = (SWOLLEN if puffer.spiky else species.width) / 2
        puffer.height = SWOLLEN if puffer.spiky else species.height
    puffer.facing = puffer.toward(world.hero.x)
    puffer.y = puffer.home.y - 8 + puffer.height / 2 + 2 * sine(world.tick / 120)
