"""The look of each fruit's two skills: a motif, and the way that its copies move."""

import math
from collections.abc import Callable
from typing import NamedTuple

from arcade_suite.core.easing import ease_in_out, ease_out, overshoot
from arcade_suite.core.geometry import clamp
from arcade_suite.games.pixel_fruits.art import motifs
from arcade_suite.games.pixel_fruits.levels.catalogue import Fruit
from arcade_suite.graphics.pictures import Drawing


class Spot(NamedTuple):
    """Where one copy of a motif is."""

    reach: float
    """From the pirate, as a share of the skill's radius."""
    bearing: float
    """Degrees clockwise from the right."""
    size: float
    angle: float = 0
    height: float = 0


Motion = Callable[[float, float, float], Spot]
"""Is given a copy's bearing, a number from 0 to 1 that sets it apart, and the effect's progress."""


def _staggered(progress: float, order: float, spread: float) -> float:
    return clamp((progress - order * spread) / (1 - spread), 0, 1)


def _pop(progress: float) -> float:
    """Grow, stay, and shrink away."""
    return overshoot(progress * 4) * min(1, 4 * (1 - progress))


def jab(bearing: float, order: float, progress: float) -> Spot:
    """Out and back on an elastic arm."""
    own = _staggered(progress, order, 0.5)
    return Spot(0.1 + 0.8 * math.sin(own * math.pi), bearing, 0.85 * _pop(own), bearing)


def shoot(bearing: float, order: float, progress: float) -> Spot:
    own = _staggered(progress, order, 0.15)
    return Spot(0.15 + 0.8 * ease_out(own), bearing, _pop(own), bearing)


def hurl(bearing: float, order: float, progress: float) -> Spot:
    reach, height = ease_out(progress) * (0.7 + 0.3 * order), 26 * math.sin(progress * math.pi)
    return Spot(reach, bearing, _pop(progress), bearing + progress * 400, height)


def erupt(bearing: float, order: float, progress: float) -> Spot:
    own = _staggered(progress, order, 0.35)
    return Spot(0.4 + 0.5 * order, bearing, 1.2 * _pop(own), height=16 * ease_out(own))


def rain(bearing: float, order: float, progress: float) -> Spot:
    own = _staggered(progress, order, 0.35)
    return Spot(0.9 - 0.55 * order, bearing, 1.1 * _pop(own), height=130 * max(1 - own * 2.5, 0))


def circle(bearing: float, order: float, progress: float) -> Spot:
    bearing += 200 * progress
    return Spot(ease_out(progress * 1.5) * (0.9 - 0.3 * order), bearing, _pop(progress), bearing)


def pull(bearing: float, order: float, progress: float) -> Spot:
    own = _staggered(progress, order, 0.2)
    return Spot(0.95 - 0.75 * ease_in_out(own), bearing + 30 * own, _pop(own), bearing)


class Look(NamedTuple):
    motif: motifs.Motif
    motion: Motion
    copies: int


LOOKS = {
    "Stretch Fruit": (Look(motifs.fist, jab, 9), Look(motifs.spring, shoot, 10)),
    "Flame Fruit": (Look(motifs.fireball, shoot, 8), Look(motifs.flame, erupt, 16)),
    "Frost Fruit": (Look(motifs.spear, shoot, 12), Look(motifs.snowflake, circle, 14)),
    "Light Fruit": (Look(motifs.arrow, shoot, 10), Look(motifs.sparkle, rain, 16)),
    "Tremor Fruit": (Look(motifs.boulder, hurl, 9), Look(motifs.arcs, shoot, 14)),
    "Storm Fruit": (Look(motifs.bolt, rain, 9), Look(motifs.crescent, circle, 12)),
    "Sand Fruit": (Look(motifs.crescent, shoot, 8), Look(motifs.whirl, pull, 14)),
    "Shadow Fruit": (Look(motifs.claws, circle, 7), Look(motifs.wraith, erupt, 12)),
    "Crystal Fruit": (Look(motifs.spear, hurl, 10), Look(motifs.shards, erupt, 16)),
    "Vine Fruit": (Look(motifs.tendril, jab, 10), Look(motifs.burr, hurl, 14)),
    "Magnet Fruit": (Look(motifs.magnet, pull, 8), Look(motifs.cog, hurl, 14)),
    "Poison Fruit": (Look(motifs.dart, shoot, 12), Look(motifs.bubbles, erupt, 16)),
    "Gravity Fruit": (Look(motifs.planet, pull, 8), Look(motifs.weight, rain, 12)),
    "Portal Fruit": (Look(motifs.portal, erupt, 7), Look(motifs.rift, circle, 12)),
    "Beast Fruit": (Look(motifs.claws, shoot, 7), Look(motifs.paw, circle, 14)),
}


def emblem(fruit: Fruit, slot: int) -> Drawing:
    """The motif of a skill, which is also the icon on its button."""
    return motifs.picture(LOOKS[fruit.name][slot].motif, fruit.color)
