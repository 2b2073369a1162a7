"""How a try at an act ends: being hurt, losing a life, or winning."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import HeroState
from arcade_suite.games.framehopper.rules.tuning import CLEAR_SCORE, TUNING, ms

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World


def hurt(world: World, from_x: float) -> None:
    """A hit costs the shield, or else a life."""
    hero, now = world.hero, world.tick
    if world.invulnerable or world.handicap.invincible or hero.fate is not None:
        return
    if not hero.shielded:
        die(world, fell=False)
        return
    hero.shielded = hero.jumping = hero.sliding = hero.grounded = False
    hero.staggered = True
    hero.safe_until = now + ms(TUNING.hurt_invuln_ms)
    hero.locked_until = now + ms(TUNING.hurt_stagger_ms)
    hero.vx = -hero.toward(from_x) * TUNING.hurt_velocity_x
    hero.vy = TUNING.hurt_velocity_y / (3 if hero.swimming else 1)
    world.events.append(events.Hurt(hero.x, hero.y))


def die(world: World, fell: bool) -> None:
    hero = world.hero
    _end(world, HeroState.DEAD)
    hero.shielded = False
    world.lives -= not world.handicap.infinite_lives
    world.deaths += 1
    world.events.append(events.Died(hero.x, hero.y, fell))


def win(world: World) -> None:
    if world.hero.fate is None:
        _end(world, HeroState.VICTORY)
        world.score += CLEAR_SCORE
        world.events.append(events.Cleared(world.hero.x, world.hero.y))


def _end(world: World, fate: HeroState) -> None:
    hero = world.hero
    hero.fate, hero.vx, hero.vy, hero.safe_until = fate, 0.0, 0.0, 0
    world.ended_at, world.shopping, world.sign = world.tick, False, None
