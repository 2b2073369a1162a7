"""What happens as the hero touches a thing: carrots, balloons, checkpoints, keys and the rest."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcade_suite.core.actions import Input
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.core.trigonometry import cosine, sine
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Item, Thing
from arcade_suite.games.framehopper.rules import events, fate, gadgets
from arcade_suite.games.framehopper.rules.body import Body
from arcade_suite.games.framehopper.rules.hero import TALENTS, Form
from arcade_suite.games.framehopper.rules.tuning import (
    BURST_CARROTS,
    CARROT_SCORE,
    MAX_CARROTS,
    MAX_LIVES,
    REEL_SCORE,
    TUNING,
    ms,
)

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

BURST_SPEED = 150
BURST_DRAG = 0.92
BURST_TICKS = ticks(0.4)
HOMING_SPEED = 300


@dataclass(slots=True, eq=False)
class LooseCarrot(Body):
    """One of a carrot burst. It fans out and then flies to the hero, so none is lost in a pit."""

    half_width: float = 7
    height: float = 16
    age: int = 0
    id: int = 0


def touch_fixtures(world: World, given: Input) -> None:
    hero = world.hero
    was_shopping, world.shopping = world.shopping, False
    was_at_switch, world.at_switch, world.sign = world.at_switch, False, None
    if world.keys:
        gadgets.try_keys(world)
    nearby = world.index.fixtures.get((int(hero.x // TILE), int(hero.y // TILE)))
    for number, thing, box in nearby or ():
        if world.taken >> number & 1 or abs(hero.x - thing.x) >= hero.half_width + box.width / 2:
            continue
        if hero.y <= box.top or hero.y - hero.height >= thing.y:
            continue
        match thing.kind:
            case Kind.CARROT:
                world.taken |= 1 << number
                _take_carrot(world, thing.x, thing.y)
            case Kind.BALLOON:
                world.taken |= 1 << number
                _pop(world, number, thing)
            case Kind.CHECKPOINT:
                world.taken |= 1 << number
                world.respawn_point, world.respawn_switched = thing, world.terrain.switched
                world.events.append(events.CheckpointReached(thing.x, thing.y))
            case Kind.REEL:
                world.taken |= 1 << number
                world.score += REEL_SCORE
                world.has_hint = False
                world.events.append(events.ReelTaken(thing.x, thing.y))
            case Kind.TRAP:
                world.trap = world.trap or thing
            case Kind.KEY:
                world.taken |= 1 << number
                world.keys += 1
                world.events.append(events.KeyTaken(thing.x, thing.y))
            case Kind.SWITCH:
                if not (was_at_switch or world.at_switch):
                    gadgets.flip(world, thing)
                world.at_switch = True
            case Kind.SIGN:
                world.sign = thing
            case Kind.DOOR if "up" in given.pressed:
                gadgets.enter(world, thing)
            case Kind.SHOP:
                world.shopping = was_shopping or "up" in given.held
                if "up" in given.pressed or (world.shopping and not was_shopping):
                    world.events.append(events.ShopOpened(thing.x, thing.y))
            case Kind.EXIT if world.boss is None or world.frame is not None:
                fate.win(world)


def move_loose_carrots(world: World) -> None:
    hero = world.hero
    for carrot in tuple(world.loose_carrots):
        carrot.age += 1
        if carrot.age < BURST_TICKS:
            carrot.vx, carrot.vy = carrot.vx * BURST_DRAG, carrot.vy * BURST_DRAG
        elif carrot.touches(hero):
            world.loose_carrots.remove(carrot)
            _take_carrot(world, carrot.x, carrot.y)
        else:
            scale = HOMING_SPEED / math.hypot(hero.x - carrot.x, hero.y - carrot.y)
            carrot.vx, carrot.vy = (hero.x - carrot.x) * scale, (hero.y - carrot.y) * scale
        carrot.x += carrot.vx * DT
        carrot.y += carrot.vy * DT


def _take_carrot(world: World, x: float, y: float) -> None:
    world.carrots = min(world.carrots + 1, MAX_CARROTS)
    world.score += CARROT_SCORE
    world.events.append(events.CarrotTaken(x, y))


def _gain_life(world: World) -> None:
    world.lives = min(world.lives + 1, MAX_LIVES)
    world.events.append(events.LifeGained(world.hero.x, world.hero.y))


def _pop(world: World, number: int, balloon: Thing) -> None:
    """What a death takes away comes back with the hero. Lives and carrots are had only once."""
    item = _surprise(world) if balloon.contents is Item.SURPRISE else balloon.contents
    world.events.append(events.Popped(balloon.x, balloon.y, item))
    if item in (Item.TIMER, Item.POW) or (item is Item.HEART and not world.hero.shielded):
        world.lent |= 1 << number
    give(world, item, balloon.x, balloon.y)


def give(world: World, item: Item, x: float, y: float) -> None:
    hero = world.hero
    match item:
        case Item.HEART if not hero.shielded:
            hero.shielded = True
        case Item.ONE_UP | Item.HEART:
            _gain_life(world)
        case Item.CARROT_BURST:
            _burst(world, x, y)
        case Item.TIMER:
            world.frozen_until = world.tick + ms(TUNING.freeze_ms)
        case Item.POW:
            hero.pow = TUNING.pow_max
        case Item.SWAP_STAR:
            hero.talents = TALENTS[world.helper if hero.form is Form.HERO else Form.HERO]
            hero.spin_ticks = 0
            hero.spinning = hero.clinging = False


def _surprise(world: World) -> Item:
    if not world.hero.shielded:
        return Item.HEART
    return Item.POW if world.hero.pow < TUNING.pow_max / 2 else Item.CARROT_BURST


def _burst(world: World, x: float, y: float) -> None:
    for n in range(BURST_CARROTS):
        turns = (n + 0.5) / BURST_CARROTS / 2
        vx, vy = BURST_SPEED * cosine(turns), -BURST_SPEED * sine(turns)
        carrot = LooseCarrot(x, y, vx=vx, vy=vy, id=world.new_id())
        world.loose_carrots.append(carrot)
