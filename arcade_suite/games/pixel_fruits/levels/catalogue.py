"""Every fruit and sword, and what the shop sells where an island has no wares of its own."""

from dataclasses import dataclass
from enum import Enum


class Rarity(Enum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"
    LEGENDARY = "legendary"
    MYTHIC = "mythic"


@dataclass(frozen=True)
class Fruit:
    name: str
    rarity: Rarity
    color: str
    skills: tuple[str, ...]
    """Four names, of which the first two can be used."""


@dataclass(frozen=True)
class Sword:
    name: str
    power: int
    color: str


_FRUITS = """
Stretch common    #a55eea Stretch Barrage / Elastic Bazooka / Rubber Rocket / Second Gear
Flame   rare      #ff5a2b Fire Fist / Flame Pillars / Burning Dash / Inferno Ring
Frost   rare      #b5f2ff Ice Spears / Frozen Wave / Ice Birds / Blizzard Field
Light   legendary #ffe53d Light Arrow / Radiant Rain / Flash Step / Light Sword
Tremor  mythic    #dde1e8 Shatter Punch / Quake Wave / Seismic Slam / Island Shaker
Storm   legendary #3f86ff Lightning Bolt / Wind Cutter / Thunder Cage / Tempest Form
Sand    uncommon  #d49a35 Sand Blade / Quicksand Trap / Sand Slide / Dust Tornado
Shadow  legendary #3a2354 Shadow Claw / Dark Step / Clone Ambush / Night Form
Crystal rare      #cdb2ff Crystal Spear / Crystal Wall / Shard Rain / Prism Shield
Vine    uncommon  #3fb554 Vine Grab / Thorn Burst / Healing Garden / Root Prison
Magnet  legendary #ee3a4f Metal Pull / Scrap Cannon / Magnetic Field / Iron Meteor
Poison  rare      #a6e830 Poison Dart / Toxic Pool / Venom Mist / Serpent Form
Gravity mythic    #1c2250 Gravity Pull / Gravity Crush / Float Field / Meteor Drop
Portal  mythic    #7d3cf0 Portal Step / Rift Trap / Rift Slash / Dimensional Form
Beast   legendary #c92f2a Beast Claw / Predator Dash / Roar Stun / Monster Form
"""


def _fruit(row: str) -> Fruit:
    name, rarity, color, skills = row.split(maxsplit=3)
    return Fruit(f"{name} Fruit", Rarity(rarity), color, tuple(skills.split(" / ")))


FRUITS = {fruit.name: fruit for fruit in map(_fruit, _FRUITS.strip().splitlines())}

SWORDS = {
    sword.name: sword
    for sword in (
        Sword("Rusty Cutlass", 8, "#c98755"),
        Sword("Coral Saber", 13, "#ff8a96"),
        Sword("Wano Katana", 20, "#e9f1fb"),
        Sword("Soul Cane", 27, "#8ef0d2"),
        Sword("Storm Trident", 38, "#4f9dff"),
        Sword("Dark Blade", 52, "#4a3a70"),
        Sword("Dragon Fang", 70, "#ffbe2e"),
    )
}

Goods = Fruit | Sword

GOODS: dict[str, Goods] = {**FRUITS, **SWORDS}
FIRST_SWORD = SWORDS["Rusty Cutlass"]

COMMON_WARES = {
    "Flame Fruit": 5000,
    "Sand Fruit": 5000,
    "Frost Fruit": 5000,
    "Coral Saber": 2500,
    "Wano Katana": 2500,
}


def worth(goods: Goods | None) -> int:
    """For comparing two swords, or two fruits. No fruit at all is the least."""
    if isinstance(goods, Sword):
        return goods.power
    return list(Rarity).index(goods.rarity) if goods else -1
