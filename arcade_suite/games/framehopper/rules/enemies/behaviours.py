"""The plainest enemies, a function each, called on every tick that it is awake and not frozen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.core.geometry import approach, clamp
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.core.trigonometry import sine
from arcade_suite.games.framehopper.levels.flags import SOLID, WET
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, EnemyState
from arcade_suite.games.framehopper.rules.shots import PEBBLE, lob
from arcade_suite.games.framehopper.rules.tuning import TUNING

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

ROLL_DOWNHILL_MULTIPLIER = 1.5

HOP_WAIT = ticks(0.8)
HOP_WINDUP = ticks(0.3)
HOP_VELOCITY = -250

FLIGHT_SWING = 12
FLIGHT_PERIOD = ticks(2)

CHARGE_SIGHT = 6.5 * TILE
CHARGE_WINDUP = ticks(0.6)
CHARGE_TICKS = ticks(0.9)
CHARGE_REST = ticks(1)

THROW_SIGHT = 7.5 * TILE
THROW_WAIT = ticks(1.3)
THROW_WINDUP = ticks(0.45)
THROW_FOLLOW_THROUGH = ticks(0.25)
THROW_FLIGHT_SECONDS = 1.0
THROWER_SHYNESS = 3.5 * TILE

SWIM_SIGHT = 4 * TILE
SWIM_CLIMB_SPEED = 16


def walk(enemy: Enemy, world: World) -> None:
    if stride(enemy, world, enemy.facing * enemy.species.speed):
        enemy.facing = -enemy.facing


def roll(enemy: Enemy, world: World) -> None:
    """Like a walker, but faster downhill and straight over any edge."""
    speed = enemy.species.speed
    if enemy.downhill(world.terrain.rows) == enemy.facing:
        speed *= ROLL_DOWNHILL_MULTIPLIER
    if stride(enemy, world, enemy.facing * speed, wary=False):
        enemy.facing = -enemy.facing


def hop(enemy: Enemy, world: World) -> None:
    """Crouch, then hop at the hero, or on the spot if there is nowhere to land."""
    if enemy.state is EnemyState.ATTACK:
        stride(enemy, world, enemy.vx, wary=False)
        if enemy.grounded:
            enemy.enter(EnemyState.WAIT)
        return
    stride(enemy, world, 0)
    if enemy.state is EnemyState.WAIT:
        if enemy.age >= HOP_WAIT and enemy.grounded:
            enemy.facing = enemy.toward(world.hero.x)
            enemy.enter(EnemyState.WINDUP)
    elif enemy.age >= HOP_WINDUP:
        vx = enemy.facing * enemy.species.speed
        landing = enemy.x + vx * 2 * -HOP_VELOCITY / TUNING.gravity
        ground = world.terrain.ground_below(landing, enemy.y - 2 * TILE, 4 * TILE)
        enemy.vx, enemy.vy = (0 if ground is None else vx), HOP_VELOCITY
        enemy.enter(EnemyState.ATTACK)


def fly(enemy: Enemy, world: World) -> None:
    """To and fro, along a sine wave."""
    ahead = enemy.x + enemy.facing * enemy.half_width
    if _at_limit(enemy, world) or world.terrain.at(ahead, enemy.y - enemy.height / 2) & SOLID:
        enemy.facing = -enemy.facing
    enemy.vx = enemy.facing * enemy.species.speed
    enemy.x += enemy.vx * DT
    enemy.y = enemy.home.y - FLIGHT_SWING * sine(enemy.age / FLIGHT_PERIOD)


def charge(enemy: Enemy, world: World) -> None:
    """Wait until the hero is level with it, paw the ground, dash, and get its breath back."""
    hero, state = world.hero, enemy.state
    dashing = state is EnemyState.ATTACK
    stopped = stride(enemy, world, enemy.facing * enemy.species.speed if dashing else 0)
    if dashing:
        if stopped or enemy.age >= CHARGE_TICKS:
            enemy.enter(EnemyState.REST)
    elif state is EnemyState.WAIT:
        if abs(hero.x - enemy.x) < CHARGE_SIGHT and abs(hero.y - enemy.y) < 2 * TILE:
            enemy.facing = enemy.toward(hero.x)
            enemy.enter(EnemyState.WINDUP)
            world.events.append(events.EnemyAlerted(enemy.x, enemy.y, enemy.kind))
    elif state is EnemyState.WINDUP:
        if enemy.age >= CHARGE_WINDUP:
            enemy.enter(EnemyState.ATTACK)
    elif enemy.age >= CHARGE_REST:
        enemy.enter(EnemyState.WAIT)


def pelt(enemy: Enemy, world: World) -> None:
    """Back away from the hero, and lob a pebble at him now and then."""
    hero, state = world.hero, enemy.state
    distance = abs(hero.x - enemy.x)
    enemy.facing = enemy.toward(hero.x)
    backs_off = distance < THROWER_SHYNESS and state is EnemyState.WAIT
    stride(enemy, world, -enemy.facing * enemy.species.speed if backs_off else 0)
    if state is EnemyState.WAIT:
        in_sight = distance < THROW_SIGHT and abs(hero.y - enemy.y) < 5 * TILE
        if in_sight and enemy.age >= THROW_WAIT:
            enemy.enter(EnemyState.WINDUP)
    elif state is EnemyState.WINDUP:
        if enemy.age >= THROW_WINDUP:
            hand = (enemy.x, enemy.y - enemy.height)
            target = (enemy.x + enemy.facing * clamp(distance, TILE, THROW_SIGHT), hero.y)
            lob(world, PEBBLE, hand, target, THROW_FLIGHT_SECONDS)
            enemy.enter(EnemyState.ATTACK)
    elif enemy.age >= THROW_FOLLOW_THROUGH:
        enemy.enter(EnemyState.WAIT)


def swim(enemy: Enemy, world: World) -> None:
    """Patrol the water, and rise or sink to meet a swimmer whom it sees ahead."""
    hero, terrain = world.hero, world.terrain
    middle = enemy.y - enemy.height / 2
    if not terrain.at(enemy.x, middle) & WET:
        stride(enemy, world, 0)
        return
    ahead = terrain.at(enemy.x + enemy.facing * enemy.half_width, middle)
    if ahead != WET or _at_limit(enemy, world):
        enemy.facing = -enemy.facing
        return
    enemy.vx = enemy.facing * enemy.species.speed
    enemy.x += enemy.vx * DT
    sees = hero.swimming and 0 < (hero.x - enemy.x) * enemy.facing < SWIM_SIGHT
    y = approach(enemy.y, hero.y if sees else enemy.home.y, SWIM_CLIMB_SPEED * DT)
    if y != enemy.y and terrain.at(enemy.x, y - enemy.height if y < enemy.y else y) == WET:
        enemy.y = y


def stride(enemy: Enemy, world: World, vx: float, wary: bool = True) -> bool:
    """Fall, and go along the ground. Returns whether it could go no further."""
    leashed = (enemy.x - enemy.home.x) * (1 if vx > 0 else -1) >= enemy.reach
    enemy.vx = 0.0 if leashed else vx
    if enemy.grounded and not enemy.vx and enemy.vy >= 0 and world.terrain is world.index.terrain:
        return leashed
    if enemy.vy < TUNING.terminal_velocity:
        enemy.vy += TUNING.gravity * DT
    return enemy.move(world.terrain.rows, enemy.vx * DT, enemy.vy * DT, wary) or leashed


def _at_limit(enemy: Enemy, world: World) -> bool:
    ahead = enemy.x + enemy.facing * enemy.half_width
    strayed = (enemy.x - enemy.home.x) * enemy.facing
    return strayed >= enemy.reach or not 0 < ahead < world.terrain.width
