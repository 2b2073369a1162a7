"""The eight later islands: who lives there, how they fight, and what they sell."""

import math
from itertools import islice

import pytest
from pilot import sail

from arcade_suite.games.pixel_fruits.art import cast
from arcade_suite.games.pixel_fruits.levels.catalogue import COMMON_WARES, GOODS
from arcade_suite.games.pixel_fruits.rules import events
from arcade_suite.games.pixel_fruits.sounds import song_of
from arcade_suite.games.pixel_fruits.views.scenery.compass import heading
from tests.games.pixel_fruits.helpers import JAY, KAI, OPEN_SEA, SEA, Trial, of

GIVERS = SEA.givers[2:]
QUESTS = [quest for giver in GIVERS for quest in giver.quests]


def island_of(giver):
    return SEA.nearest_island(*giver.position)


@pytest.mark.parametrize("giver", GIVERS, ids=lambda giver: giver.name)
def test_a_chain_asks_for_the_islands_two_kinds_and_then_its_captain(giver):
    natives = {kind for kind, at in SEA.homes if SEA.island_at(*at) is island_of(giver)}
    assert {quest.prey for quest in giver.quests} == natives
    assert [quest.prey.captain for quest in giver.quests] == [False, False, True]
    assert all(quest.offer and quest.thanks for quest in giver.quests)


def test_everyone_has_a_look_and_every_island_a_song_of_its_own():
    kinds = {home.species for home in SEA.homes}
    pictures = [*map(cast.portrait, kinds), *(cast.GIVERS[giver.look] for giver in SEA.givers)]
    outlines = {picture.rasterise(1).image.getchannel("A").tobytes() for picture in pictures}
    assert len(outlines) == 26 + 10
    assert len({song_of(island.theme) for island in SEA.islands[1:]}) == 9


def on(quest, place, **gear):
    island = island_of(SEA.quests[quest.title][0])
    return Trial(tuple(map(round, place)), level=island.level, quest=quest.title, **gear)


@pytest.mark.parametrize("quest", QUESTS, ids=lambda quest: quest.title)
def test_at_the_recommended_level_standing_still_loses_whatever_the_gear(quest):
    homes = [home.position for home in SEA.homes if home.species is quest.prey]
    trial = on(quest, homes[0], sword="Dragon Fang", fruit="Storm Fruit")
    for _ in range(120):
        if of(events.Fainted, trial.hold(30, "attack", "skill2")):
            break
    assert trial.voyage.log.faints == 1 and not trial.voyage.log.errand.done


@pytest.mark.parametrize("quest", QUESTS, ids=lambda quest: quest.title)
def test_at_the_recommended_level_moving_well_wins(quest):
    trial = on(quest, SEA.quests[quest.title][0].position, sword="Wano Katana", fruit="Sand Fruit")
    voyage = next(each for each in islice(sail(trial.run), 2000) if each.log.errand.done)
    assert voyage.log.faints == 0


@pytest.mark.parametrize("giver", GIVERS, ids=lambda giver: giver.name)
def test_a_giver_is_left_in_peace(giver):
    assert Trial(tuple(map(round, giver.position))).hold(240) == []


@pytest.mark.parametrize("place", [JAY, KAI, OPEN_SEA])
def test_the_first_islands_and_the_open_sea_have_the_common_wares(place):
    assert Trial(place).voyage.stock == COMMON_WARES


@pytest.mark.parametrize("name", GOODS)
def test_every_fruit_and_sword_can_be_bought_somewhere(name):
    giver = next(giver for giver in GIVERS if name in island_of(giver).wares)
    wares, sword = (
        island_of(giver).wares,
        "Soul Cane" if name == "Rusty Cutlass" else "Rusty Cutlass",
    )
    trial = Trial(tuple(map(round, giver.position)), beli=wares[name], sword=sword)
    assert len(wares) == 5
    assert trial.buy(name) == [events.Bought(GOODS[name])]
    assert trial.pirate.has(GOODS[name]) and trial.pirate.beli == 0


@pytest.mark.parametrize(("fruit", "after"), [("Stretch", "Sand"), ("Portal", "Portal")])
def test_a_captains_prize_is_no_downgrade_and_is_free_in_the_shop_from_then_on(fruit, after):
    trial = Trial((1505, 345), fruit=f"{fruit} Fruit")
    assert trial.voyage.stock["Sand Fruit"] == 5000
    assert len(of(events.CaptainFell, trial.defeat("sultan"))) == 1
    assert (trial.pirate.fruit.name, trial.voyage.stock["Sand Fruit"]) == (f"{after} Fruit", 0)


def test_a_captain_who_has_fallen_need_not_be_fought_again_for_the_quest():
    trial = Trial(
        (1505, 345),
        level=50,
        fruit="Sand Fruit",
        fallen="sultan",
        done="Beetle Bargain / Unwrapped",
    )
    trial.press("interact")
    assert trial.run.state()["quest"] == {"title": "The Sultan's Toll", "have": 1, "need": 1}


def after_the_desert(at, **options):
    done = " / ".join(quest.title for quest in GIVERS[0].quests)
    return Trial(at, fruit="Sand Fruit", fallen="sultan", done=done, **options)


@pytest.mark.parametrize(("level", "answer"), [(63, events.SentOn), (49, events.Accepted)])
def test_a_finished_chain_repeats_only_for_a_pirate_too_weak_for_the_next(level, answer):
    trial = after_the_desert(GIVERS[0].position, level=level)
    assert [type(event) for event in trial.press("interact")] == [answer]


def test_a_repeated_quest_gives_way_to_a_new_one():
    trial = after_the_desert(GIVERS[1].position, level=63, quest="Beetle Bargain")
    assert trial.voyage.objective.giver is GIVERS[1]
    trial.press("interact")
    assert trial.run.state()["quest"]["title"] == GIVERS[1].quests[0].title


def test_talking_calls_off_a_chase_that_has_left_the_island():
    trial = Trial(GIVERS[-1].position, level=450)
    (samurai,) = trial.bring("samurai", (-60, 0))
    samurai.chasing = True
    assert not of(events.Hurt, trial.press("interact") + trial.hold(120))


@pytest.mark.parametrize("giver", GIVERS, ids=lambda giver: giver.name)
def test_the_arrow_leads_from_the_start_round_the_stronger_islands(giver):
    trial = Trial(level=giver.level)
    perils = {i for i in SEA.islands if i.level > giver.level} - {island_of(giver)}
    while trial.voyage.giver_in_reach is not giver:
        assert trial.run.tick < 900
        assert not any(enemy.chasing and enemy.turf in perils for enemy in trial.voyage.crowd.awake)
        way = heading(SEA, trial.pirate, giver.position)
        x, y = math.cos(way), math.sin(way)
        trial.hold(4, right=max(x, 0), left=max(-x, 0), down=max(y, 0), up=max(-y, 0))
