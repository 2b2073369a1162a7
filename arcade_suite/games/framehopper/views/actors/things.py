"""Chooses the picture of everything that the rules move, apart from a boss."""

import math
from collections.abc import Iterator
from functools import lru_cache

from PIL import Image

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import items, panels, particles
from arcade_suite.games.framehopper.art.boss import boss_art
from arcade_suite.games.framehopper.art.kit import Placed, centered, tinted
from arcade_suite.games.framehopper.art.theme import ThemeArt
from arcade_suite.games.framehopper.art.things import ThingArt
from arcade_suite.games.framehopper.art.toy_tiles import spot
from arcade_suite.games.framehopper.levels.flags import SOLID
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.games.framehopper.rules.enemies.crawler import HEADINGS
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, EnemyState
from arcade_suite.games.framehopper.rules.shots import WHIRLPOOL
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.actors.places import Places
from arcade_suite.graphics.pictures import PixelArt

_THAW = 60
"""For this many ticks before a freeze ends, the enemies shiver."""
_FLASH = 6
_MARGIN = 32
_GLINT_EVERY = 300
_PRIZES = (Kind.CARROT, Kind.BALLOON, Kind.KEY, Kind.REEL)


def bob(tick: float, height: int = 2) -> int:
    return round(math.sin(tick / 12) * height)


def fixtures_of(
    world: World, art: ThingArt, area: Rect, tick: int, exploring: bool
) -> Iterator[Placed]:
    """Doors and checkpoints, then what can be taken. One in a false wall only glints."""
    hero = world.hero
    for thing in sorted(world.fixtures_in(area), key=lambda thing: thing.kind in _PRIZES):
        x, y, kind = round(thing.x), round(thing.y), thing.kind
        if not exploring and world.level.tile(thing.column, thing.row) is Tile.FALSE_WALL:
            if (glint := (tick + x * 5) % _GLINT_EVERY) < 20:
                yield particles.SPARKLE.at(glint), x, y - 8
            continue
        at_door = kind in (Kind.SHOP, Kind.DOOR) and math.dist((x, y), (hero.x, hero.y)) < 20
        is_current = kind is Kind.CHECKPOINT and thing == world.respawn_point
        is_flipped = kind is Kind.SWITCH and world.terrain.switched
        is_on = at_door or is_current or is_flipped or thing is world.sprung_trap
        floats = kind in (Kind.BALLOON, Kind.KEY, Kind.REEL)
        picture = art.fixture(thing, tick, is_on)
        if kind is Kind.REEL and thing not in world.missing_reels:
            picture = tinted(picture, "e", "E")
        yield picture, x, y + floats * bob(tick + x, 1)
        if at_door:
            yield panels.UP, x, y - max(picture.anchor[1] + 2, 30) + bob(tick * 2, 1)
        elif is_current and thing.art:
            yield from seeing_stars(x, y - picture.anchor[1], tick)


def platforms_of(world: World, art: ThingArt, places: Places, tick: int) -> Iterator[Placed]:
    for platform in world.platforms:
        x, y = places.of(id(platform), *platform.at(world.tick))
        yield art.platform(platform.thing, tick), x, y + TILE


def lights_of(world: World, places: Places) -> Iterator[Placed]:
    for light in world.lights:
        yield spot(round(light.half_width)), *places.of(id(light), *light.at(world.tick))


def enemies_of(
    world: World, looks: ThingArt, places: Places, area: Rect, tick: int
) -> Iterator[Placed]:
    near = area.inset(-_MARGIN)
    for enemy in world.enemies:
        if not near.contains(enemy.x, enemy.y):
            continue
        art = looks.own_enemy(enemy.id, enemy.age, enemy.facing) or _enemy(enemy, looks.theme)
        x, y = places.of(enemy.id, enemy.x, enemy.y)
        art, y = _posed(enemy, art, y, world)
        if world.frozen:
            shiver = world.frozen_until - world.tick < _THAW and tick // 2 % 2
            yield tinted(art, "A", "W"), x + shiver, y
            continue
        is_struck = enemy.wounds and enemy.state is EnemyState.REST and enemy.age < _FLASH
        yield tinted(art, "W", "W") if is_struck else art, x, y
        top = y - art.anchor[1]
        if enemy.state is EnemyState.WINDUP and enemy.kind in (
            Kind.CHARGER,
            Kind.CHASER,
            Kind.DIVER,
        ):
            yield panels.ALERT, x, top - 2
        elif enemy.state is EnemyState.REST and enemy.kind is not Kind.CRYSTAL:
            yield from seeing_stars(x, top, tick)
        elif enemy.state is EnemyState.WAIT and enemy.kind is Kind.CHASER:
            yield particles.SNORE.at(tick), x + enemy.facing * 8, top + 2


def airborne_of(world: World, art: ThingArt, places: Places, tick: int) -> Iterator[Placed]:
    """Shots, the carrots of a burst and the golden frame."""
    own = boss_art(world.boss.kind).missiles if world.boss else {}
    for shot in world.shots:
        look = particles.WHIRLPOOL if shot.missile is WHIRLPOOL else art.theme.missile
        x, y = places.of(shot.id, shot.x, shot.y)
        yield own.get(shot.missile.name, look).at(tick, shot.facing), x, y - int(shot.height / 2)
    for carrot in world.loose_carrots:
        yield art.fixture(art.carrot, tick), *places.of(carrot.id, carrot.x, carrot.y)
    if world.frame is not None and world.hero.fate is None:
        x, y = places.of("frame", world.frame.x, world.frame.y)
        yield items.GOLDEN_FRAME.at(tick), x, y + bob(tick)
        for turn in range(3):
            angle = (tick // 20 * 3 + turn) * 2.4
            dx, dy = round(17 * math.cos(angle)), round(15 * math.sin(angle))
            yield particles.SPARKLE.at(tick % 20), x + dx, y - 8 + dy


def seeing_stars(x: int, top: int, tick: int, radius: int = 8) -> Iterator[Placed]:
    for turn in (0, math.pi):
        angle = tick / 7 + turn
        dx, dy = round(radius * math.cos(angle)), round(2 * math.sin(angle))
        yield particles.STAR.at(tick), x + dx, top - 2 + dy


def _posed(enemy: Enemy, art: PixelArt, y: int, world: World) -> tuple[PixelArt, int]:
    """A crawler turns with its wall, a puffer swells all round, and a chaser squeezes through."""
    if enemy.kind is Kind.CRAWLER:
        return _turned(art, HEADINGS.index(enemy.aim) if enemy.aim in HEADINGS else 0), y - 6
    if enemy.kind is Kind.PUFFER:
        return _turned(art, 0), y - int(enemy.height / 2)
    if enemy.kind is Kind.CHASER and world.terrain.at(enemy.x, enemy.y - TILE - 4) & SOLID:
        return _squeezed(art), y
    return art, y


@lru_cache(maxsize=256)
def _turned(art: PixelArt, quarters: int) -> PixelArt:
    return centered(PixelArt(art.image.rotate(90 * quarters, expand=True)))


@lru_cache(maxsize=64)
def _squeezed(art: PixelArt) -> PixelArt:
    image = art.image.resize((art.image.width, TILE), Image.Resampling.NEAREST)
    return PixelArt(image, (art.anchor[0], TILE))


def _enemy(enemy: Enemy, theme: ThemeArt) -> PixelArt:
    skin = theme.skin(enemy.kind)
    moods = {
        EnemyState.WINDUP: skin.warning,
        EnemyState.ATTACK: skin.attack,
        EnemyState.REST: skin.resting,
        EnemyState.WAIT: skin.resting if enemy.kind is Kind.CHASER else None,
    }
    return (moods.get(enemy.state) or skin.moving).at(enemy.age, enemy.facing)
