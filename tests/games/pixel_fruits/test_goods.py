import pytest

from arcade_suite import Simulation
from arcade_suite.core.errors import SuiteError
from arcade_suite.games.pixel_fruits.levels.catalogue import COMMON_WARES, FRUITS, SWORDS
from arcade_suite.games.pixel_fruits.rules.events import Refused
from tests.games.pixel_fruits.helpers import Trial

STOCK = {
    "Flame Fruit": 5000,
    "Sand Fruit": 5000,
    "Frost Fruit": 5000,
    "Coral Saber": 2500,
    "Wano Katana": 2500,
}


def test_the_catalogue():
    by_rarity = {}
    for fruit in FRUITS.values():
        by_rarity.setdefault(fruit.rarity.value, []).append(fruit.name.removesuffix(" Fruit"))
    assert by_rarity == {
        "common": ["Stretch"],
        "uncommon": ["Sand", "Vine"],
        "rare": ["Flame", "Frost", "Crystal", "Poison"],
        "legendary": ["Light", "Storm", "Shadow", "Magnet", "Beast"],
        "mythic": ["Tremor", "Gravity", "Portal"],
    }
    assert {len(fruit.skills) for fruit in FRUITS.values()} == {4}
    assert len({skill for fruit in FRUITS.values() for skill in fruit.skills}) == 60
    assert FRUITS["Flame Fruit"].skills == (
        "Fire Fist",
        "Flame Pillars",
        "Burning Dash",
        "Inferno Ring",
    )
    assert len({fruit.color for fruit in FRUITS.values()}) == 15
    assert len({sword.color for sword in SWORDS.values()}) == len(SWORDS) == 7
    assert COMMON_WARES == STOCK


@pytest.mark.parametrize(("name", "price"), STOCK.items())
def test_buying_equips_at_once_for_the_exact_price(name, price):
    sim = Simulation("pixel-fruits", options={"beli": price})
    sim.run(f"buy {name.lower()}")
    me = sim.state()["player"]
    gear = (name, "Rusty Cutlass") if name in FRUITS else (None, name)
    assert (me["fruit"], me["sword"], me["beli"]) == (*gear, 0)


@pytest.mark.parametrize(
    ("start", "name", "reason"),
    [
        *(({"beli": price - 1}, name, Refused.TOO_POOR) for name, price in STOCK.items()),
        ({"beli": 9000, "fruit": "Sand Fruit"}, "Sand Fruit", Refused.EQUIPPED),
        ({"beli": 9000, "sword": "Coral Saber"}, "Coral Saber", Refused.EQUIPPED),
        ({"beli": 9000}, "Dragon Fang", Refused.NOT_STOCKED),
    ],
)
def test_a_refused_purchase_changes_nothing(start, name, reason):
    trial = Trial((500, 800), **start)
    before = trial.voyage.state()
    assert trial.buy(name) == [reason]
    assert trial.voyage.state() == before


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("buy Flame Froot", "line 1.*Flame Froot"),
        ("option level 0", "level must be a whole number from 1"),
        ("option exp 175", "exp can be at most 174 at level 1"),
        ("option hp 101", "hp can be at most 100"),
        ("option defeated 1", "defeated can be at most 0"),
        ("option sword Spoon", "Spoon"),
    ],
)
def test_a_mistake_in_a_script_is_named(script, cause):
    with pytest.raises(SuiteError, match=cause):
        Simulation("pixel-fruits").run(script)
