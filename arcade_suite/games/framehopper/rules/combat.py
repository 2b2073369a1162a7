"""What happens when the hero, enemies, shots and the boss touch."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.games.framehopper.rules import events, fate
from arcade_suite.games.framehopper.rules.body import Body
from arcade_suite.games.framehopper.rules.bosses.boss import Boss
from arcade_suite.games.framehopper.rules.enemies.crowd import dismiss
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, EnemyState
from arcade_suite.games.framehopper.rules.hero import Hero
from arcade_suite.games.framehopper.rules.shots import PEBBLE, WHIRLPOOL, Shot, end_shot
from arcade_suite.games.framehopper.rules.tuning import ENEMY_SCORE, TUNING

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

GRAZE = -2
"""A hitbox is this much smaller than its hurtbox all round, so that a graze does no harm."""
FAR = 32
DEFLECTED_SPEED = 160


def meet_enemies(world: World) -> None:
    hero = world.hero
    bounced, attacker = False, None
    for enemy in world.enemies:
        if not -FAR < enemy.x - hero.x < FAR:
            continue
        if enemy.meet is not None:
            bounced |= hero.touches(enemy) and enemy.meet(enemy, world)
        elif hero.spinning and hero.touches(enemy, TUNING.spin_reach_px):
            strike(world, enemy, stomped=False)
        elif enemy.harmless or not hero.touches(enemy):
            continue
        elif is_above(hero, enemy) and not enemy.spiky:
            strike(world, enemy, stomped=True)
            bounced = True
        elif hero.barges and not enemy.spiky:
            strike(world, enemy, stomped=False)
        elif hero.touches(enemy, GRAZE):
            attacker = enemy
    if bounced and hero.fate is None:
        # What it was just then throwing goes with it.
        world.shots = [
            s for s in world.shots if s.missile is not PEBBLE or not hero.touches(s, FAR)
        ]
        fate.bounce(world)
    elif attacker is not None:
        fate.hurt(world, attacker.x)


def meet_boss(world: World, boss: Boss) -> None:
    hero = world.hero
    if not boss.tangible:
        return
    if boss.vulnerable and hero.spinning and hero.touches(boss, TUNING.spin_reach_px):
        boss.take_hit(world)
    elif not hero.touches(boss):
        return
    elif is_above(hero, boss):
        if hero.vy < 0:
            return
        if boss.vulnerable:
            boss.take_hit(world)
        else:
            world.events.append(events.Deflected(hero.x, hero.y))
        fate.bounce(world)
    elif boss.harmful and hero.touches(boss, GRAZE):
        fate.hurt(world, boss.x)


def meet_shots(world: World) -> None:
    hero = world.hero
    for shot in tuple(world.shots):
        if shot.friendly:
            _land_friendly_shot(world, shot)
        elif hero.spinning and shot.missile.small and hero.touches(shot, TUNING.spin_reach_px):
            shot.facing = hero.toward(shot.x)
            shot.friendly, shot.age = True, 0.0
            shot.vx, shot.vy = shot.facing * DEFLECTED_SPEED, -shot.missile.gravity / 4
            world.events.append(events.Deflected(shot.x, shot.y))
        elif hero.touches(shot, GRAZE / 2) and not world.invulnerable:
            fate.hurt(world, shot.x)
            if shot.missile.small:
                end_shot(world, shot)


def _land_friendly_shot(world: World, shot: Shot) -> None:
    boss = world.boss
    if enemy := next((enemy for enemy in world.enemies if shot.touches(enemy)), None):
        strike(world, enemy, stomped=False)
        end_shot(world, shot)
    elif boss is not None and boss.tangible and shot.touches(boss):
        end_shot(world, shot)
        if shot.missile is WHIRLPOOL:
            boss.whirled(world)


def is_above(hero: Hero, other: Body) -> bool:
    """Judged by where his feet were a tick ago, so that no speed of fall can spoil a stomp."""
    return hero.previous_y <= other.y - other.height + TUNING.enemy_stomp_forgiveness_px


def strike(world: World, enemy: Enemy, stomped: bool) -> None:
    if enemy.harmless:
        return
    enemy.wounds += 1
    if enemy.wounds != enemy.species.health:
        enemy.harmless, enemy.vx = True, 0.0
        enemy.enter(EnemyState.REST)
        world.events.append(events.EnemyHurt(enemy.x, enemy.y))
        return
    defeat(world, enemy, stomped)


def defeat(world: World, enemy: Enemy, stomped: bool) -> None:
    dismiss(world, enemy)
    world.score += ENEMY_SCORE
    world.events.append(
        events.EnemyDefeated(enemy.x, enemy.y, enemy.kind, enemy.facing, stomped, enemy.id)
    )
