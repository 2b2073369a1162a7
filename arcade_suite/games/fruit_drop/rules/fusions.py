"""What two powers become when they are swapped with each other."""

from enum import StrEnum

from arcade_suite.games.fruit_drop.levels.board import Power

ROCKETS = (Power.ROCKET_ROW, Power.ROCKET_COLUMN)


class Fusion(StrEnum):
    CROSS = "cross"
    WIDE_CROSS = "wide-cross"
    GREAT_BLAST = "great-blast"
    ROCKET_SHOWER = "rocket-shower"
    BOMB_SHOWER = "bomb-shower"
    LIGHTNING_SHOWER = "lightning-shower"
    WHOLE_BOARD = "whole-board"
    ROCKET_STORM = "rocket-storm"
    BOMB_STORM = "bomb-storm"
    TEMPEST = "tempest"


RECIPES = {
    Fusion.CROSS: (Power.ROCKET_ROW, Power.ROCKET_ROW),
    Fusion.WIDE_CROSS: (Power.ROCKET_ROW, Power.BOMB),
    Fusion.GREAT_BLAST: (Power.BOMB, Power.BOMB),
    Fusion.ROCKET_SHOWER: (Power.RAINBOW, Power.ROCKET_ROW),
    Fusion.BOMB_SHOWER: (Power.RAINBOW, Power.BOMB),
    Fusion.LIGHTNING_SHOWER: (Power.RAINBOW, Power.LIGHTNING),
    Fusion.WHOLE_BOARD: (Power.RAINBOW, Power.RAINBOW),
    Fusion.ROCKET_STORM: (Power.LIGHTNING, Power.ROCKET_ROW),
    Fusion.BOMB_STORM: (Power.LIGHTNING, Power.BOMB),
    Fusion.TEMPEST: (Power.LIGHTNING, Power.LIGHTNING),
}
"""Either rocket will do, and either order."""

_FUSIONS = {frozenset(powers): fusion for fusion, powers in RECIPES.items()}


def fuse(*powers: Power) -> Fusion:
    return _FUSIONS[frozenset(ROCKETS[0] if power in ROCKETS else power for power in powers)]
