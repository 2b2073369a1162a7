"""A shell lies still until it is kicked, and then clears the way. On its way back it hurts."""

from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.levels.flags import CRACKED
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import combat, events, fate, gadgets
from arcade_suite.games.framehopper.rules.enemies.behaviours import stride
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, EnemyState
from arcade_suite.games.framehopper.rules.world import World

SAFE_TICKS = ticks(0.25)
"""After a kick or a stop, so that one touch does only one thing."""


def slide(shell: Enemy, world: World) -> None:
    if shell.state is not EnemyState.ATTACK:
        stride(shell, world, 0)
        return
    before = shell.x
    if stride(shell, world, shell.facing * shell.species.speed, wary=False) and not _smash(
        shell, world
    ):
        shell.facing = -shell.facing
        world.events.append(events.Kicked(shell.x, shell.y))
    for other in world.enemies:
        if other.meet is None and shell.touches(other):
            combat.strike(world, other, stomped=False)
    for _, thing, _ in world.index.fixtures.get((int(shell.x // TILE), int(shell.y // TILE)), ()):
        has_passed = (before < thing.x) != (shell.x < thing.x) and abs(thing.y - shell.y) < TILE
        if thing.kind is Kind.SWITCH and has_passed:
            gadgets.flip(world, thing)


def meet(shell: Enemy, world: World) -> bool:
    hero = world.hero
    is_stomp = combat.is_above(hero, shell) and hero.vy >= 0
    if shell.age < SAFE_TICKS:
        return False
    if shell.state is not EnemyState.ATTACK or hero.spinning:
        shell.facing = hero.toward(shell.x)
        shell.enter(EnemyState.ATTACK)
        world.events.append(events.Kicked(shell.x, shell.y))
    elif is_stomp:
        shell.enter(EnemyState.WAIT)
    elif hero.touches(shell, combat.GRAZE):
        fate.hurt(world, shell.x)
    return is_stomp


def _smash(shell: Enemy, world: World) -> bool:
    """Two cells high, so that the hero can follow."""
    x = shell.x + shell.facing * (shell.half_width + 1)
    heights = [y for y in (shell.y - 1, shell.y - 1 - TILE) if world.terrain.at(x, y) & CRACKED]
    for y in heights:
        column, row = int(x // TILE), int(y // TILE)
        world.terrain = world.terrain.without((column, row))
        world.events.append(events.BlockBroken((column + 0.5) * TILE, (row + 1) * TILE))
    return bool(heights)
