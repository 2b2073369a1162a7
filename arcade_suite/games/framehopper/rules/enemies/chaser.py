"""The chaser: one pursuer that follows in the hero's own steps, and so only where he could go.

It waits, harmless, until he has set off and is past it. A hit dazes it, and only a trap ends it.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from arcade_suite.core.cloning import clone
from arcade_suite.core.geometry import Point
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.framehopper.levels.flags import WET
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, EnemyState
from arcade_suite.games.framehopper.rules.tuning import TRAP_SCORE

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

FAR_SPEED, WATER_SPEED, DOOMED_SPEED = 114, 50, 300
"""When it is out of sight it is still slower than any runner."""
CLIMB_SPEED = 70
HASTE = 1.15
"""It makes each of his climbs and falls this much faster than he did."""
NEAR = 6.5 * TILE
HEAD_START = 1.5 * TILE
STRIDE = 8
LONGEST_TRAIL = 28
"""In footprints. Out of sight, it is never left further behind."""
ROAR, DAZE = ticks(0.6), ticks(2)


class Footprint(NamedTuple):
    x: float
    y: float
    climb_speed: float = CLIMB_SPEED
    tick: int = 0


def chaser_of(world: World) -> Enemy | None:
    return next((enemy for enemy in world.enemies if enemy.kind is Kind.CHASER), None)


def lie_in_wait(world: World) -> None:
    """At the start of a try. Of several, it is the nearest that is behind him, or else ahead."""
    world.trail, world.trap, hero = (), None, world.hero
    lairs = world.index.chasers if world.sprung_trap is None else []
    behind = [enemy for enemy in lairs if _is_behind(enemy, world)]
    if nearest := min(behind or lairs, key=lambda each: _gap(each, hero.x, hero.y), default=None):
        world.enemies = [*world.enemies, chaser := clone(nearest)]
        if behind:
            _set_on_trail(chaser, world)


def chase(chaser: Enemy, world: World) -> None:
    state, hero = chaser.state, world.hero
    if world.trap is not None and state is not EnemyState.WAIT:
        _run_into_trap(chaser, world)
    elif state is EnemyState.MOVE:
        if not (hero.riding and _is_at_an_edge(chaser, world)):
            is_near = _gap(chaser, hero.x, hero.y) < NEAR
            _follow(chaser, world, chaser.species.speed if is_near else FAR_SPEED)
    elif state is EnemyState.WAIT:
        has_footing = hero.grounded or hero.swimming
        if world.has_set_off and (world.trail or (has_footing and _is_behind(chaser, world))):
            if not world.trail:
                _set_on_trail(chaser, world)
            chaser.enter(EnemyState.WINDUP)
            world.events.append(events.EnemyAlerted(chaser.x, chaser.y, chaser.kind))
    elif chaser.age >= (ROAR if state is EnemyState.WINDUP else DAZE):
        chaser.harmless = False
        chaser.enter(EnemyState.MOVE)


def track(world: World) -> None:
    """Note the hero's steps. A loop is cut out, and through a door it follows him, dazed."""
    hero, trail = world.hero, world.trail
    if not trail or (moved := math.dist(trail[-1][:2], (hero.x, hero.y))) < STRIDE:
        return
    if (chaser := chaser_of(world)) is None:
        world.trail = ()
    elif moved > 3 * TILE:
        chaser.x, chaser.y, chaser.harmless = hero.x, hero.y, True
        chaser.enter(EnemyState.REST)
        world.trail = (Footprint(hero.x, hero.y, tick=world.tick),)
    else:
        seconds = max(world.tick - trail[-1].tick, 1) * DT
        climb = max(abs(hero.y - trail[-1].y) / seconds * HASTE, CLIMB_SPEED)
        for number, (x, y, _, _) in enumerate(trail[:-3]):
            if abs(x - hero.x) < STRIDE and abs(y - hero.y) < STRIDE:
                trail = trail[: number + 1]
                break
        if len(trail) >= LONGEST_TRAIL and _gap(chaser, hero.x, hero.y) > 1.7 * NEAR:
            (chaser.x, chaser.y), trail = trail[0][:2], trail[1:]
        world.trail = (*trail, Footprint(hero.x, hero.y, climb, world.tick))


def _follow(chaser: Enemy, world: World, speed: float) -> None:
    """The last footprint stays, and stands for the hero himself."""
    hero, trail, time, before = world.hero, world.trail, DT, (chaser.x, chaser.y)
    is_wet = world.terrain.at(chaser.x, chaser.y - 4) & WET and world.trap is None
    while time > 0:
        x, y, climb, _ = trail[0] if len(trail) > 1 else (hero.x, hero.y, trail[0].climb_speed, 0)
        dx, dy = x - chaser.x, y - chaser.y
        needed = max(abs(dx) / speed, abs(dy) / max(climb, speed * (world.trap is not None)))
        needed = math.hypot(dx, dy) / WATER_SPEED if is_wet else needed
        share = min(time / needed, 1) if needed else 1
        chaser.x, chaser.y, time = chaser.x + dx * share, chaser.y + dy * share, time - needed
        if len(trail) == 1:
            break
        trail = trail[1:] if share == 1 else trail
    world.trail = trail
    chaser.vx, chaser.vy = (chaser.x - before[0]) / DT, (chaser.y - before[1]) / DT
    if abs(chaser.vx) > 10:
        chaser.facing = 1 if chaser.vx > 0 else -1


def _run_into_trap(chaser: Enemy, world: World) -> None:
    trap = world.trap
    assert trap is not None
    chaser.harmless, chaser.state = True, EnemyState.MOVE
    _follow(chaser, world, DOOMED_SPEED)
    if (abs(chaser.x - trap.x) < TILE and abs(chaser.y - trap.y) < 7 * TILE) or len(
        world.trail
    ) == 1:
        world.enemies = [enemy for enemy in world.enemies if enemy is not chaser]
        world.sprung_trap, world.score = trap, world.score + TRAP_SCORE
        world.events.append(events.Trapped(trap.x, trap.y))


def _set_on_trail(chaser: Enemy, world: World) -> None:
    """Back along the ground from the hero, to its lair, a wall, a pit or the screen's edge."""
    hero, terrain, goal = world.hero, world.terrain, world.index.goal
    is_close = _gap(chaser, hero.x, hero.y) < 1.5 * NEAR
    way = hero.toward(chaser.x) if is_close or goal is None else -hero.toward(goal[0])
    reach = min(abs(chaser.x - hero.x), 1.5 * NEAR) if is_close else NEAR
    trail = [Footprint(hero.x, hero.y, tick=world.tick)]
    for step in range(1, int(reach / STRIDE) + 1):
        x, y = hero.x + way * step * STRIDE, trail[0].y
        ground = y if terrain.at(x, y - 4) & WET else terrain.ground_below(x, y - 10, 20)
        if ground is None or terrain.is_filled(x, ground - 4):
            break
        trail.insert(0, Footprint(x, ground))
    world.trail, (chaser.x, chaser.y), chaser.facing = tuple(trail), trail[0][:2], -way


def _is_behind(chaser: Enemy, world: World) -> bool:
    """Whether the hero is well ahead of it on the way to the exit."""
    goal, hero = world.index.goal, world.hero
    return goal is None or _gap(chaser, *goal) - math.dist((hero.x, hero.y), goal) > HEAD_START


def _is_at_an_edge(chaser: Enemy, world: World) -> bool:
    """It does not board a platform, but waits until he is across."""
    here: Point = chaser.x, chaser.y
    stands = [
        world.terrain.ground_below(x, y, 2) is not None for x, y in (here, world.trail[0][:2])
    ]
    return stands == [True, False]


def _gap(chaser: Enemy, x: float, y: float) -> float:
    return math.hypot(x - chaser.x, y - chaser.y)
