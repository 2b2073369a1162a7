"""What befalls the hero: a bounce, a hit, a lost life or a win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import LONG_AGO, HeroState
from arcade_suite.games.framehopper.rules.tuning import CLEAR_SCORE, TUNING, ms

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World


def hurt(world: World, from_x: float) -> None:
    """A hit costs the shield, or else a life."""
    hero, now = world.hero, world.tick
    if world.invulnerable or world.handicap.invincible or hero.fate is not None:
        return
    if now - hero.bounced_at <= ms(TUNING.stomp_grace_ms):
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


def bounce(world: World) -> None:
    """Off something that he has stomped."""
    hero = world.hero
    high = hero.holds_jump or not TUNING.stomp_high_bounce_requires_jump_held
    hero.vy = TUNING.stomp_high_bounce_velocity if high else TUNING.stomp_bounce_velocity
    if hero.swimming:
        hero.vy = hero.talents.swim_impulse
    hero.jumping = hero.grounded = hero.sliding = hero.gliding = hero.clinging = False
    hero.grounded_at, hero.bounced_at = LONG_AGO, world.tick
    hero.locked_until = world.tick + 1 + ms(TUNING.post_stomp_input_lock_ms)
    world.events.append(events.Stomped(hero.x, hero.y, high))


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
