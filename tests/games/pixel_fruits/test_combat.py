import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_suite.games.pixel_fruits.rules import events
from arcade_suite.games.pixel_fruits.rules.events import Refused
from tests.games.pixel_fruits.helpers import OPEN_SEA, Trial, of

POWERS = {
    "Rusty Cutlass": 8,
    "Coral Saber": 13,
    "Wano Katana": 20,
    "Soul Cane": 27,
    "Storm Trident": 38,
    "Dark Blade": 52,
    "Dragon Fang": 70,
}


@pytest.mark.parametrize("level", [1, 17])
@pytest.mark.parametrize(("sword", "power"), POWERS.items())
def test_sword_damage(sword, power, level):
    trial = Trial(OPEN_SEA, level=level, sword=sword)
    (monkey,) = trial.bring("monkey", (60, 0))
    trial.press("attack")
    assert monkey.hp == 200 - (10 + 2 * level + power)


@pytest.mark.parametrize("action", ["attack", "interact"])
def test_only_the_nearest_enemy_is_struck(action):
    trial = Trial(OPEN_SEA)
    bandits = trial.bring("bandit", (70, 0), (-55, 0), (0, 72))
    trial.press(action)
    assert [bandit.hp for bandit in bandits] == [60, 40, 60]


@pytest.mark.parametrize(("distance", "hp"), [(76, 40), (78, 60)])
def test_the_sword_reaches_76(distance, hp):
    trial = Trial(OPEN_SEA)
    (bandit,) = trial.bring("bandit", (distance, 0))
    happened = trial.press("attack")
    assert bandit.hp == hp
    assert (Refused.TOO_FAR in happened) == (hp == 60)


def test_a_held_attack_complains_once():
    assert of(Refused, Trial(OPEN_SEA).hold(90, "attack")) == [Refused.TOO_FAR]


@pytest.mark.parametrize("actions", [["attack"], ["attack", "interact"]])
def test_no_mashing_beats_the_swords_cooldown_of_19_ticks(actions):
    trial = Trial(OPEN_SEA)
    trial.bring("monkey", (60, 0))
    hits = [
        tick for tick in range(60) if of(events.Struck, trial.hold(1, actions[tick % len(actions)]))
    ]
    assert hits == [0, 19, 38, 57]


@pytest.mark.parametrize("level", [1, 25])
@pytest.mark.parametrize(("action", "radius", "base"), [("skill1", 110, 28), ("skill2", 150, 42)])
def test_a_skill_strikes_everyone_in_its_radius(action, radius, base, level):
    trial = Trial(OPEN_SEA, level=level, fruit="Frost Fruit")
    monkeys = trial.bring("monkey", (radius, 0), (0, 50), (-radius - 2, 0))
    trial.press(action)
    assert [200 - monkey.hp for monkey in monkeys] == [base + 3 * level, base + 3 * level, 0]


def test_the_skills_share_a_cooldown_of_78_ticks():
    trial = Trial(OPEN_SEA, fruit="Stretch Fruit")
    assert of(events.SkillUsed, trial.hold(1, "skill1"))
    assert not of(events.SkillUsed, trial.hold(77, "skill2"))
    assert of(events.SkillUsed, trial.hold(1, "skill2"))


@pytest.mark.parametrize("action", ["skill1", "skill2"])
def test_skills_need_a_fruit(action):
    trial = Trial(OPEN_SEA)
    (bandit,) = trial.bring("bandit", (60, 0))
    assert trial.press(action) == [Refused.NO_FRUIT]
    assert bandit.hp == 60


@pytest.mark.parametrize("crowd", [1, 4])
def test_contact_costs_8_hp_a_second_however_many_touch(crowd):
    trial = Trial(OPEN_SEA)
    trial.bring("bandit", *[(35, 0), (-35, 0), (0, 35), (0, -35)][:crowd])
    trial.hold(180)
    assert trial.pirate.hp == 100 - 3 * 8


def test_defeat_returns_the_pirate_to_starter_island_with_everything():
    trial = Trial(OPEN_SEA, hp=4, level=3, exp=20, beli=77, quest="Bandit Trouble", defeated=2)
    trial.bring("monkey", (30, 0))
    assert of(events.Fainted, trial.hold(1))
    me = trial.pirate
    assert (me.position, me.hp, me.exp, me.beli) == ((350, 800), 124, 20, 77)
    assert trial.voyage.log.errand.have == 2


@pytest.mark.parametrize(("kind", "beli", "exp"), [("bandit", 35, 35), ("monkey", 90, 80)])
def test_rewards(kind, beli, exp):
    trial = Trial(OPEN_SEA)
    trial.defeat(kind)
    assert (trial.pirate.beli, trial.pirate.exp) == (250 + beli, exp)


def test_a_level_up_carries_exp_over_and_heals():
    trial = Trial(OPEN_SEA, exp=170, hp=9)
    assert events.LevelledUp(2, 1) in trial.defeat("bandit")
    me = trial.run.state()["player"]
    assert [me[key] for key in ("level", "exp", "stat_points", "max_hp", "hp")] == [
        2,
        30,
        3,
        112,
        112,
    ]


@given(st.lists(st.integers(0, 5000), max_size=8))
def test_no_exp_is_lost_however_it_arrives(gains):
    pirate = Trial().pirate
    for gain in gains:
        pirate.earn(0, gain)
    assert sum(100 + 75 * left for left in range(1, pirate.level)) + pirate.exp == sum(gains)
    assert pirate.exp < 100 + 75 * pirate.level


def test_the_highest_level_and_the_fullest_purse_can_still_be_saved():
    trial = Trial(OPEN_SEA, level=9999, exp=750_024, beli=999_999_999)
    trial.defeat("monkey")
    saved = trial.voyage.progress()
    assert (saved.level, saved.exp, saved.beli) == (9999, 750_024, 999_999_999)
