import pytest

from arcade_suite.controls.mapper import ActionMapper
from arcade_suite.core.settings import Settings
from arcade_suite.core.strings import Strings
from arcade_suite.games.pixel_fruits.game import PIXEL_FRUITS
from arcade_suite.games.pixel_fruits.views.words import Words
from tests.games.pixel_fruits.helpers import JAY, KAI, OPEN_SEA, SEA, Trial

BANDITS, PATROL = {"quest": "Bandit Trouble"}, {"quest": "Jungle Patrol"}
STRONG = {"level": 10, "fruit": "Sand Fruit"}


@pytest.fixture
def words():
    mapper = ActionMapper()
    mapper.bind(PIXEL_FRUITS, Settings())
    return Words(Strings("pixel-fruits", "en"), mapper)


def toasts(words, happened):
    return [text for event in happened if (text := words.toast(event, SEA))]


def quest(trial):
    found = trial.run.state()["quest"]
    return found and (found["title"], found["have"], found["need"])


@pytest.mark.parametrize(
    ("place", "start", "said", "after", "gained"),
    [
        (
            JAY,
            {},
            "Quest accepted: Bandit Trouble. Defeat 3 bandits!",
            ("Bandit Trouble", 0, 3),
            (0, 0),
        ),
        (
            JAY,
            STRONG,
            "Quest accepted: Bandit Trouble. Defeat 3 bandits!",
            ("Bandit Trouble", 0, 3),
            (0, 0),
        ),
        (
            JAY,
            BANDITS | {"defeated": 2},
            "Bandit Trouble: 2/3 defeated.",
            ("Bandit Trouble", 2, 3),
            (0, 0),
        ),
        (
            JAY,
            BANDITS | {"defeated": 3},
            "Quest complete: Bandit Trouble! +100 Beli, +50 EXP",
            None,
            (100, 50),
        ),
        (
            JAY,
            STRONG | PATROL | {"defeated": 4},
            "Pirate Jay: Finish Jungle Patrol for Explorer Kai first.",
            ("Jungle Patrol", 4, 4),
            (0, 0),
        ),
        (
            KAI,
            {"level": 9},
            "Explorer Kai: You are not strong enough. Come back at level 10.",
            None,
            (0, 0),
        ),
        (
            KAI,
            {"level": 10},
            "Quest accepted: Jungle Patrol. Defeat 4 jungle monkeys!",
            ("Jungle Patrol", 0, 4),
            (0, 0),
        ),
        (
            KAI,
            STRONG | PATROL | {"defeated": 3},
            "Jungle Patrol: 3/4 defeated.",
            ("Jungle Patrol", 3, 4),
            (0, 0),
        ),
        (
            KAI,
            STRONG | PATROL | {"defeated": 4},
            "Quest complete: Jungle Patrol! +200 Beli, +150 EXP",
            None,
            (200, 150),
        ),
        (
            KAI,
            STRONG | BANDITS,
            "Explorer Kai: Finish Bandit Trouble for Pirate Jay first.",
            ("Bandit Trouble", 0, 3),
            (0, 0),
        ),
        (OPEN_SEA, {}, "Nobody is near enough.", None, (0, 0)),
    ],
)
def test_each_conversation(words, place, start, said, after, gained):
    trial = Trial(place, **start)
    fruit = trial.pirate.fruit
    assert toasts(words, trial.press("interact")) == [said]
    assert quest(trial) == after
    assert (trial.pirate.beli - 250, trial.pirate.exp) == gained
    assert trial.pirate.fruit is fruit


@pytest.mark.parametrize("start", [{}, BANDITS | {"defeated": 1}, BANDITS | {"defeated": 3}])
def test_at_level_10_jay_gives_the_fruit_first_and_only_once(words, start):
    trial = Trial(JAY, level=10, **start)
    before = quest(trial)
    (gift,) = trial.press("interact")
    assert words.toast(gift, SEA) == "Pirate Jay gave you the Stretch Fruit! Use Z and X."
    assert (trial.pirate.fruit.name, quest(trial), trial.pirate.beli) == (
        "Stretch Fruit",
        before,
        250,
    )
    assert gift not in trial.press("interact")


def test_jay_keeps_the_fruit_at_level_9():
    trial = Trial(JAY, level=9)
    trial.press("interact")
    assert trial.pirate.fruit is None


@pytest.mark.parametrize(("distance", "talks"), [(70, True), (71, False)])
def test_talking_reaches_70(distance, talks):
    trial = Trial((240 - distance, 745))
    trial.press("interact")
    assert (quest(trial) is not None) == talks


def test_interacting_prefers_a_quest_giver_to_an_enemy():
    trial = Trial((280, 745))
    (bandit,) = trial.bring("bandit", (38, 0))
    trial.press("interact")
    assert (bandit.hp, quest(trial)) == (60, ("Bandit Trouble", 0, 3))


def test_only_the_quests_prey_counts_and_only_up_to_its_goal(words):
    trial = Trial(OPEN_SEA, level=5, **BANDITS)
    kinds = ["monkey"] + ["bandit"] * 4
    said = [toasts(words, trial.defeat(kind)) for kind in kinds]
    assert said == [
        [],
        ["Bandit Trouble: 1/3 defeated."],
        ["Bandit Trouble: 2/3 defeated."],
        ["Bandit Trouble: 3/3. Return to Pirate Jay!"],
        [],
    ]


@pytest.mark.parametrize(("place", "start", "need"), [(JAY, BANDITS, 3), (KAI, PATROL, 4)])
def test_a_quest_repeats(place, start, need):
    trial = Trial(place, defeated=need, **STRONG, **start)
    trial.press("interact")
    trial.press("interact")
    assert quest(trial) == (start["quest"], 0, need)


@pytest.mark.parametrize(
    ("start", "objective"),
    [
        ({}, "Talk to Pirate Jay at the docks."),
        (BANDITS, "Bandit Trouble: Defeat 3 bandits"),
        (BANDITS | {"defeated": 3}, "Return to Pirate Jay for your reward."),
        ({"level": 10}, "Pirate Jay has a gift for you at the docks."),
        (STRONG, "Talk to Explorer Kai on Jungle Island."),
        (STRONG | PATROL, "Jungle Patrol: Defeat 4 jungle monkeys"),
        (
            STRONG | {"done": "Jungle Patrol"},
            "Talk to Explorer Kai on Jungle Island."
            " At level 20, Nomad Zara will have work for you.",
        ),
        (STRONG | {"level": 60}, "Talk to Cook Olga on Frozen Outpost."),
        (STRONG | {"level": 60, "done": "Beetle Bargain"}, "Talk to Nomad Zara on Desert Oasis."),
        (STRONG | {"level": 999}, "Talk to Butler Grimm on Cursed Sky Castle."),
        (STRONG | {"quest": "Lights Out"}, "Lights Out: Defeat Queen Lanternjaw"),
    ],
)
def test_the_objective(words, start, objective):
    voyage = Trial(**start).voyage
    assert words.objective(voyage, voyage.objective) == objective


def test_many_levels_at_once_make_one_toast(words):
    trial = Trial((1505, 345), level=20, fruit="Sand Fruit", quest="Beetle Bargain", defeated=26)
    assert toasts(words, trial.press("interact")) == [
        "Quest complete: Beetle Bargain! +2300 Beli, +17,000 EXP",
        "Level up! You are now level 28 (+8).",
    ]
