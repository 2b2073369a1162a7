import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.fighters.helpers import BOTH, FLOOR, fighter, gap, health, placed

ATTACKS = [(BOTH[0], "punch"), (BOTH[1], "punch"), (BOTH[1], "kick")]
VERBS = {BOTH[0]: ["left", "right", "jump", "punch"]}
VERBS[BOTH[1]] = [*VERBS[BOTH[0]], "kick", "block"]
WIDTH = {BOTH[0]: 78, BOTH[1]: 62}
EDGE = {BOTH[0]: 18 + 39, BOTH[1]: 45 + 31}
MIRRORED = {"left": "right", "right": "left"}


@pytest.mark.parametrize(("game", "attack"), ATTACKS)
def test_simultaneous_hits_both_land(game, attack):
    sim = placed(game, 590, 690)
    sim.step(40, attack, f"p2.{attack}")
    one, two = sim.state()["fighters"]
    assert one["hp"] == two["hp"] < 100
    assert one["x"] + two["x"] == pytest.approx(1280)


@pytest.mark.parametrize(("game", "attack"), ATTACKS)
@pytest.mark.parametrize(("strikers", "winner"), [(("", "p2."), 0), (("",), 1), (("p2.",), 2)])
def test_a_knockout_ends_the_match_and_a_double_one_is_a_draw(game, attack, strikers, winner):
    sim = placed(game, 590, 690)
    for each in sim._run.rules.fighters:
        each.hp = 5
    sim.step(20, *(player + attack for player in strikers))
    assert sim.state()["winner"] == winner
    assert min(one["hp"] for one in sim.state()["fighters"]) == 0


def brawls(game):
    """Where two fighters start, close together and often at a wall, and what each then holds."""
    edge, width, held = EDGE[game], WIDTH[game], st.sets(st.sampled_from(VERBS[game]), max_size=3)
    places = st.tuples(
        st.sampled_from([edge, edge + 15, 570, 1280 - edge - 130]), st.integers(width, 130)
    )
    lines = st.lists(st.tuples(st.integers(1, 20), held, held), min_size=6, max_size=14)
    return st.tuples(places.map(lambda pair: (pair[0], sum(pair))), lines)


def second(verbs):
    return [f"p2.{verb}" for verb in verbs]


@pytest.mark.parametrize("game", BOTH)
@settings(max_examples=25)
@given(data=st.data())
def test_the_two_sides_are_mirror_images(game, data):
    (one, two), lines = data.draw(brawls(game))
    sim, mirror = placed(game, one, two), placed(game, 1280 - two, 1280 - one)
    for ticks, *held in lines:
        sim.step(ticks, *held[0], *second(held[1]))
        turned = [[MIRRORED.get(verb, verb) for verb in verbs] for verbs in held]
        mirror.step(ticks, *turned[1], *second(turned[0]))
        for player in (1, 2):
            image = fighter(mirror, 3 - player)
            image |= {"x": 1280 - image["x"], "vx": -image["vx"], "facing": -image["facing"]}
            assert fighter(sim, player) == pytest.approx(image, abs=2e-6)


@pytest.mark.parametrize("game", BOTH)
@settings(max_examples=25)
@given(data=st.data())
def test_nobody_leaves_the_arena_or_is_held_in_the_other(game, data):
    places, lines = data.draw(brawls(game))
    sim, inside_for = placed(game, *places), 0
    for ticks, first, other in lines:
        for _ in range(ticks):
            is_frozen = sim._run.rules.bout.hit_stop > 0
            sim.step(1, *first, *second(other))
            one, two = bodies = [each.body for each in sim._run.rules.fighters]
            assert all(EDGE[game] <= b.x <= 1280 - EDGE[game] and b.y <= FLOOR for b in bodies)
            is_inside = one.y == two.y == FLOOR and abs(one.x - two.x) < WIDTH[game] - 1
            inside_for = inside_for + (not is_frozen) if is_inside else 0
            assert inside_for <= 6


@pytest.mark.parametrize("game", BOTH)
@settings(max_examples=25)
@given(data=st.data())
def test_a_cornered_player_can_answer_within_three_hits(game, data):
    """The attacker walks in and keeps to any rhythm. Once hit, the other leans out and punches."""
    attacks = st.sampled_from([attack for name, attack in ATTACKS if name == game])
    rhythm = data.draw(st.lists(st.tuples(attacks, st.integers(2, 30)), min_size=1, max_size=4))
    presses = [held for attack, ticks in rhythm for held in [[attack], *[[]] * (ticks - 1)]]
    wall = 1280 - EDGE[game]
    sim = placed(game, wall - WIDTH[game] - data.draw(st.integers(0, 40)), wall)
    attacker, victim = sim._run.rules.fighters
    hits = 0
    for tick in range(400):
        before = victim.hp
        reply = ["left", *["punch"] * (tick % 6 == 0)] if hits else []
        sim.step(1, "right", *presses[tick % len(presses)], *second(reply))
        hits += victim.hp < before
        if attacker.hp < 100:
            break
    assert attacker.hp < 100 and hits <= 3


@pytest.mark.parametrize(("game", "attack"), ATTACKS)
def test_a_cornered_player_can_jump_out(game, attack):
    wall = 1280 - EDGE[game]
    sim = placed(game, wall - WIDTH[game] - 20, wall)
    for tick in range(200):
        reply = ["left", *["jump"] * (tick % 2)] if health(sim)[1] < 100 else []
        sim.step(1, "right", *[attack] * (tick % 2), *second(reply))
        if fighter(sim, 2)["x"] < fighter(sim, 1)["x"] and gap(sim) > 130:
            break
    assert fighter(sim, 2)["x"] < fighter(sim, 1)["x"] - 130
    assert health(sim)[1] >= 70
