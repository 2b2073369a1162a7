import pytest

from arcade_suite.games.framehopper.levels.model import Item
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.tuning import Difficulty
from tests.games.framehopper.helpers import Play


def corridor(things, **start):
    return Play(f"@{things}\n{'#' * (len(things) + 1)}", **start)


def test_a_carrot_scores_100_once():
    world = corridor(".c.c.").hold(70, "right").hold(70, "left").world
    assert (world.carrots, world.score) == (2, 200)


def test_carrots_past_99_only_score():
    world = corridor("ccc", carrots=98).hold(50, "right").world
    assert (world.carrots, world.score) == (99, 300)


def test_a_carrot_burst_gives_five_carrots():
    play = corridor(".+..").hold(20, "right")
    assert len(play.world.loose_carrots) == 5
    assert (play.hold(90).world.carrots, play.world.loose_carrots) == (5, [])


def test_a_heart_takes_one_hit_and_then_1400_ms_of_none():
    play = corridor("h..^^^^^^^^^^^^")
    play.until(lambda: play.saw(events.Hurt), "right")
    assert (play.world.lives, play.hero.shielded, play.hero.state) == (5, False, "hurt")
    assert play.until(lambda: play.world.deaths, "right") == 84


@pytest.mark.parametrize(("things", "lives"), [("h", 5), ("hh", 6), ("1", 6), ("111111", 9)])
def test_lives_from_balloons(things, lives):
    assert corridor(things).hold(90, "right").world.lives == lives


def test_a_plain_balloon_gives_what_is_most_use():
    play = corridor("b.b.....b").hold(50, "right")
    play.hero.pow, play.hero.pow_spent_at = 10, 999
    play.hold(70, "right")
    assert [e.item for e in play.saw(events.Popped)] == [Item.HEART, Item.CARROT_BURST, Item.POW]
    assert play.hero.pow == 100


def test_a_timer_freezes_enemies_for_five_seconds():
    play = corridor("t.......W")
    play.until(lambda: play.world.frozen, "right")
    walker = play.world.enemies[0]
    x = walker.x
    assert play.until(lambda: walker.x != x) == 300


def test_a_death_returns_the_hero_to_the_last_checkpoint_with_what_he_collected():
    play = corridor("c.k1S..^")
    play.until(lambda: play.world.status == "dead", "right")
    assert (play.hero.state, play.world.lives) == ("dead", 5)
    play.until(lambda: play.saw(events.Respawned))
    assert (play.hero.x, play.hero.form, play.world.status) == (56, Form.GLIDER, "playing")
    play.hold(35, "right")
    assert (play.hero.form, play.world.lives, play.world.carrots) == (Form.GLIDER, 5, 1)


def test_a_death_brings_the_enemies_back():
    play = Play("#@#..\n#W#..\n###..")
    play.hold(20).hero.x = 70
    assert not play.world.enemies
    play.until(lambda: play.saw(events.Respawned))
    assert len(play.world.enemies) == 1


def test_the_last_death_is_final():
    play = Play("@\n.", lives=2).hold(600, "jump")
    state = play.world.state()
    assert (state["status"], state["lives"], state["deaths"]) == ("dead", 0, 2)
    assert len(play.saw(events.GameOver)) == 1
    assert play.hold(200, "right").world.state() == state


def test_the_exit_is_final_and_stops_the_clock():
    play = corridor("..E..W").hold(60, "right")
    state = play.world.state()
    assert (state["status"], state["player"]["state"]) == ("cleared", "victory")
    assert play.hold(200, "right").world.state() == state


@pytest.mark.parametrize(
    ("carrots", "lives", "after"), [(30, 5, (0, 6)), (29, 5, (29, 5)), (60, 9, (60, 9))]
)
def test_the_shop_sells_a_life_for_30_carrots(carrots, lives, after):
    play = corridor("D", carrots=carrots, lives=lives).hold(12, "right").hold(1, "up")
    play.buy()
    assert (play.world.carrots, play.world.lives) == after
    assert len(play.saw(events.ShopOpened)) == 1


def test_nothing_is_sold_before_knocking_or_after_leaving():
    play = corridor("D....", carrots=99).hold(12, "right")
    play.buy()
    play.hold(1, "up").hold(40, "right").buy()
    assert (play.world.carrots, len(play.saw(events.PurchaseRefused))) == (99, 2)


@pytest.mark.parametrize(
    ("difficulty", "lives", "shielded"),
    [(Difficulty.EASY, 7, True), (Difficulty.NORMAL, 5, False), (Difficulty.CHALLENGE, 3, False)],
)
def test_what_each_difficulty_starts_with(difficulty, lives, shielded):
    world = Play(difficulty=difficulty).world
    assert (world.lives, world.hero.shielded) == (lives, shielded)


def at_the_shop(carrots):
    return Play("@D..R\n#####", carrots=carrots).hold(12, "right").hold(1, "up")


@pytest.mark.parametrize(
    ("ware", "price", "has_it"),
    [
        ("heart", 20, lambda world: world.hero.shielded),
        ("star", 15, lambda world: world.hero.form == "glider"),
        ("hint", 25, lambda world: world.has_hint),
    ],
)
def test_the_shop_sells_a_heart_a_star_and_a_hint(ware, price, has_it):
    poor, rich = at_the_shop(price - 1), at_the_shop(price)
    for play in (poor, rich):
        play.buy(ware)
    assert has_it(rich.world) and not has_it(poor.world)
    assert (rich.world.carrots, poor.world.carrots) == (0, price - 1)


@pytest.mark.parametrize("ware", ["heart", "hint"])
def test_it_does_not_sell_what_he_has(ware):
    (play := at_the_shop(99)).buy(ware)
    play.buy(ware)
    assert len(play.saw(events.Bought)) == len(play.saw(events.PurchaseRefused)) == 1


def test_a_hint_ends_with_its_reel_and_none_is_sold_for_one_found_before():
    (play := at_the_shop(99)).buy("hint")
    assert not play.hold(60, "right").world.has_hint and play.world.state()["reels"] == 1
    play = Play("@D..R\n#####", carrots=99, found=1).hold(12, "right").hold(1, "up")
    play.buy("hint")
    assert play.world.carrots == 99


def test_a_helper_stays_through_a_death_and_the_star_does_not_come_back():
    play = Play("@S..\n##..")
    play.until(lambda: play.saw(events.Respawned), "right")
    assert play.hold(20, "right").hero.form == "glider"
