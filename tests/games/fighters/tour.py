"""Leads a player past all that a fighter can say, and yields at each thing to read."""

from arcade_suite.games.fighters.campaign import DovusSave, Tally, standing
from arcade_suite.games.fighters.rules.opponent.roster import Rival
from tests.games.fighters.helpers import knock_out


def tour_a_fighter(player, game):
    player.start(game)
    player.wait(100)
    yield
    knock_out(player)
    for ticks in (10, 50, 120):
        player.wait(ticks)
        yield
    player.play(game)
    for fighter in player.view.rules.fighters:
        fighter.hp = 0
    player.wait(30)
    yield
    if game == "dovus-arenasi":
        yield from tour_alone(player, game)


def tour_alone(player, game):
    for rival in ("easy", "normal", "hard"):
        player.play(game, options={"opponent": rival})
        player.tap("r")
        yield
    player.play(game, "92 right\n10\n7 punch", options={"opponent": "dummy"})
    yield
    player.view.play_screen._coach._lead = 0
    yield
    player.tap("escape")
    for key, values in (("training.boxes", 2), ("dummy.label", 3), ("opponent.label", 5)):
        for _ in range(values):
            yield
            items = {item.label: item for item in player.host.pages.top.items}
            items[player.view.strings(key)].adjust(1)
    player.host.pages.close()
    standing(DovusSave(against={Rival.HARD: Tally(player_1=1)}), player.view.strings)
