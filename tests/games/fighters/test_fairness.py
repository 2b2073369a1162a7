import pytest

from tests.games.fighters.helpers import BOTH, fighter, placed

ATTACKS = [(BOTH[0], "punch"), (BOTH[1], "punch"), (BOTH[1], "kick")]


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


def cornered(game, attack, *reply):
    """Player 1 attacks as fast as the rules allow. Once hit, player 2 hammers out a reply."""
    sim = placed(game, 1110, 1280)
    while sim.state()["winner"] is None and sim.state()["tick"] < 600:
        rules = sim._run.rules.fighters
        ready = rules[0].attack is None or rules[0].attack_ticks >= round(
            rules[0].attack.duration * 60
        )
        can_reply = rules[1].hp < 100 and not rules[1].stun_ticks
        sim.step(1, *[attack] * ready, *(reply if can_reply else ()))
        yield sim


@pytest.mark.parametrize(("game", "attack"), ATTACKS)
def test_a_cornered_player_can_get_out(game, attack):
    for sim in cornered(game, attack, "p2.left", "p2.jump"):
        if fighter(sim, 2)["x"] < fighter(sim, 1)["x"] - 130:
            break
    assert fighter(sim, 2)["x"] < fighter(sim, 1)["x"] - 130
    assert fighter(sim, 2)["hp"] >= 70


@pytest.mark.parametrize(("game", "attack"), ATTACKS)
def test_a_cornered_player_can_hit_back(game, attack):
    sim = next(sim for sim in cornered(game, attack, "p2.punch") if fighter(sim, 1)["hp"] < 100)
    assert fighter(sim, 2)["hp"] >= 74
