from tests.games.pixel_fruits.helpers import JAY, KAI, Pilot


def quest_is_done(state):
    return state["quest"]["have"] == state["quest"]["need"]


def test_from_starter_island_to_a_shop_bought_fruit(small):
    """Through the real window's events, by keyboard alone, quitting once on the way."""
    player = small
    player.start("pixel-fruits")
    player.tap("enter")
    pilot = Pilot(player)

    pilot.talk_at(JAY)
    pilot.hunt("bandit", until=quest_is_done)
    pilot.talk_at(JAY)
    assert "Quest complete: Bandit Trouble! +100 Beli, +50 EXP" in " ".join(player.read())
    pilot.hunt("bandit", until=lambda state: state["player"]["level"] == 5)
    pilot.hunt("monkey", until=lambda state: state["player"]["level"] == 10)
    assert pilot.me["fruit"] is None
    pilot.talk_at(JAY)
    assert pilot.me["fruit"] == "Stretch Fruit"
    pilot.talk_at(KAI)
    pilot.hunt("monkey", until=lambda state: state["quest"]["have"] >= 1)

    before = player.state()
    player.reopen()
    player.start("pixel-fruits")
    assert "Continue voyage • Level 10" in player.read()
    player.down("enter")
    player.up("enter")
    after = player.state()
    assert after["quest"] == before["quest"]
    assert after["player"] == before["player"] | {xy: round(before["player"][xy]) for xy in "xy"}

    pilot.hunt("monkey", until=quest_is_done)
    pilot.talk_at(KAI)
    assert "Quest complete: Jungle Patrol! +200 Beli, +150 EXP" in " ".join(player.read())
    pilot.hunt("monkey", until=lambda state: state["player"]["beli"] >= 5000)
    purse = pilot.me["beli"]
    player.tap("tab", "left", "enter", "escape")
    assert (pilot.me["fruit"], pilot.me["beli"]) == ("Flame Fruit", purse - 5000)
    player.wait(78)
    player.tap("z")
    assert {"Flame Fruit", "Fire Fist!"} <= set(player.read())
