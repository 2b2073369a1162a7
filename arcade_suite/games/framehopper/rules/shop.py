"""What the hidden shop sells for carrots."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from arcade_suite.games.framehopper.levels.model import Item
from arcade_suite.games.framehopper.rules import events, items
from arcade_suite.games.framehopper.rules.tuning import MAX_LIVES

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World


class Ware(StrEnum):
    LIFE = "life"
    HEART = "heart"
    STAR = "star"
    HINT = "hint"
    """An arrow to the nearest reel that has never been found."""


PRICES = {Ware.LIFE: 30, Ware.HEART: 20, Ware.STAR: 15, Ware.HINT: 25}
_ITEMS = {Ware.LIFE: Item.ONE_UP, Ware.HEART: Item.HEART, Ware.STAR: Item.SWAP_STAR}


def is_of_use(world: World, ware: Ware) -> bool:
    match ware:
        case Ware.LIFE:
            return world.lives < MAX_LIVES
        case Ware.HEART:
            return not world.hero.shielded
        case Ware.HINT:
            return not world.has_hint and bool(world.missing_reels)
    return True


def buy(world: World, ware: Ware) -> None:
    hero = world.hero
    if not (world.shopping and world.carrots >= PRICES[ware] and is_of_use(world, ware)):
        world.events.append(events.PurchaseRefused(hero.x, hero.y))
        return
    world.carrots -= PRICES[ware]
    world.events.append(events.Bought(hero.x, hero.y))
    if ware is Ware.HINT:
        world.has_hint = True
    else:
        items.give(world, _ITEMS[ware], hero.x, hero.y)
