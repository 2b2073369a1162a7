"""The computer and the dummy. scripts/fighters_tournament.py plays many more matches."""

import pytest
from fighters_tournament import PLAYERS, faults
from fighting_styles import play_out

from arcade_suite import Simulation
from arcade_suite.core.errors import SuiteError
from arcade_suite.games.fighters.rules.opponent.habits import Habits
from tests.games.fighters.helpers import FLOOR, fighter, gap, health, ticks_until

GAME = "dovus-arenasi"
STRENGTHS = ["easy", "normal", "hard"]


def against(opponent, seed=0, places=None, **options):
    sim = Simulation(GAME, seed=seed, options={"opponent": opponent, **options})
    for each, x in zip(sim._run.rules.fighters, places or (), strict=False):
        each.body.x = x
    return sim


def buttons(sim):
    return sim._run.rules.opponent._buttons


def test_two_players_are_the_default_and_pixel_arena_has_no_opponent():
    sim = Simulation(GAME)
    start = sim.state()["fighters"]
    sim.step(120)
    assert sim.state()["fighters"] == start
    with pytest.raises(SuiteError, match="opponent"):
        Simulation("pixel-arena", options={"opponent": "easy"})
    with pytest.raises(SuiteError, match="brutal"):
        against("brutal")


@pytest.mark.parametrize("strength", STRENGTHS)
def test_its_matches_record_replay_and_copy(strength):
    sim = against(strength, seed=4)
    sim.run("40 right\n" + "1 kick\n20 right\n" * 3)
    twin, replay = sim.copy(), Simulation(GAME)
    for each in (sim, twin):
        each.run("30 jump\n1 restart\n150")
    replay.run(sim.recording())
    assert f"option opponent {strength}" in sim.recording()
    assert replay.state() == twin.state() == sim.state()


def test_a_person_who_pressed_its_buttons_would_fight_the_same_match():
    sim, people = against("normal", seed=1), Simulation(GAME)
    for tick in range(400):
        own = ["right", *["punch"] * (tick % 25 == 0)]
        sim.step(1, *own, "p2.block")  # Which nobody hears.
        people.step(1, *own, *(f"p2.{verb}" for verb in buttons(sim).held))
    assert people.state() == sim.state() and max(health(sim)) < 100


@pytest.mark.parametrize("strength", STRENGTHS)
def test_it_cannot_answer_anything_for_12_ticks(strength):
    sim = against(strength, seed=2, places=(500, 720))
    for _ in range(5):
        sim.step(11)
        calm, startled = sim.copy(), sim.copy()
        for _ in range(13):
            calm.step()
            startled.step(1, "kick", "right", "jump")
            assert buttons(calm) == buttons(startled)


def test_hard_punishes_a_missed_kick():
    punished = 0
    for seed in range(6):
        sim = against("hard", seed, places=(500, 665))
        sim.step(24 + 9, "kick")  # Until a second kick could land.
        punished += health(sim)[0] < 100
    assert punished >= 4


def test_it_keeps_its_distance_blocks_jumps_in_and_misses():
    seen = set()
    for seed in range(4):
        sim = against("normal", seed)
        while sim.state()["winner"] is None and sim.state()["tick"] < 600:
            sim.step(1, *["kick"] * (sim.state()["tick"] % 40 == 0))
            own = sim._run.rules.fighters[1]
            is_over = own.attack and own.attack_ticks == own.attack.length
            deeds = {
                "backs off": own.stride == -own.facing and not own.busy_ticks,
                "blocks": own.blocking,
                "jumps in": own.attack and own.body.y < FLOOR,
                "misses": is_over and not own.attack_is_spent,
                "hits": is_over and own.attack_is_spent,
            }
            seen |= {deed for deed, is_done in deeds.items() if is_done}
    assert seen == set(deeds)


def test_a_repeated_trick_pays_less_for_being_noticed(monkeypatch):
    def lead():
        """Of a player who stands still, and kicks without a pause."""
        total = 0
        for seed in range(3):
            sim = against("hard", seed)
            while sim.state()["winner"] is None and sim.state()["tick"] < 700:
                sim.run("1 kick\n2")
            total += health(sim)[0] - health(sim)[1]
        return total

    noticed = lead()
    monkeypatch.setattr(Habits, "notice", lambda *_: None)
    assert noticed < lead() - 100


@pytest.mark.parametrize(
    ("winner", "loser"),
    [("mashing", "easy"), ("newcomer", "easy"), ("hard", "mashing"), ("hard", "jumping in")],
)
def test_who_beats_whom(winner, loser):
    assert [play_out(winner, loser, seed) for seed in range(3)].count(1) >= 2


def test_the_tournament_names_each_mark_that_is_missed():
    even = {(one, other): 0.5 for one in PLAYERS for other in PLAYERS}
    found = list(faults(even | {("mashing", other): 0.6 for other in PLAYERS}))
    assert "mashing beats every other style" in found
    assert "mashing beats easy in only 60% of matches" in found
    assert "only kicks beats hard in 50% of matches" in found
    assert "hard is no stronger than normal" in found


@pytest.mark.parametrize("stance", ["stand", "block", "jump"])
def test_the_dummy_keeps_to_its_stance(stance):
    sim, heights = against("dummy", dummy=stance), set()
    sim.step(60)
    for _ in range(60):
        sim.step()
        heights.add(fighter(sim, 2)["y"])
    assert fighter(sim, 2)["blocking"] == (stance == "block")
    assert (len(heights) > 1) == (stance == "jump") and gap(sim) == pytest.approx(1280 * 0.44)


def test_in_training_health_refills_and_nobody_falls():
    sim = against("dummy", places=(500, 600))
    sim.step(16, "kick")
    assert health(sim) == [100, 87]
    assert ticks_until(sim, lambda: health(sim) == [100, 100]) == 90
    sim.run("1 kick right\n29 right\n" * 12)
    assert sim.state()["winner"] is None and 0 < health(sim)[1] < 100
