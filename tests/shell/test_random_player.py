"""The random player roams each game, and is also put on every screen in turn."""

from functools import partial
from importlib import import_module
from random import Random

import pytest

from arcade_suite.core.paths import LEVELS
from arcade_suite.games import CONTRACTS
from arcade_suite.games.fruit_drop.rules.players import planner
from arcade_suite.games.pixel_fruits.levels.catalogue import SWORDS
from arcade_suite.games.pixel_fruits.views.screens.ending import Ending
from arcade_suite.making.packs import open_pack
from tests.games.fighters.helpers import knock_out
from tests.games.framehopper.views import hands
from tests.games.fruit_drop.helpers import settle, stock_shelf
from tests.games.pixel_fruits.helpers import Trial
from tests.support.monkey import Monkey
from tests.support.pages import each_page

MOVES = 40
"""The least that it makes on each screen."""


@pytest.mark.parametrize("game", list(CONTRACTS))
def test_random_input_raises_nothing_and_every_screen_has_a_way_out(player, game):
    monkey = Monkey(player, game, seed=1, ticks_a_frame=24)
    for _ in range(3):
        monkey.visit(1500)
        assert player.view is None
    player.reopen()
    assert not list(player.folder.glob("*damaged*"))


def pester(monkey, enter, where):
    """Go back in as often as a move leads out. Returns the name of the screen."""
    names, moves = set(), 0
    while moves < MOVES:
        monkey.let_go()
        monkey.player.host.pages.close()
        enter()
        monkey.player.shell.draw()
        names.add(name := where())
        moves += monkey.thrash(300, while_=lambda name=name: where() == name)
    (name,) = names
    return name


def kinds_of(module, base):
    def leaves(kind):
        return set().union(*map(leaves, kind.__subclasses__())) or {kind.__name__}

    return leaves(getattr(import_module(module), base))


def test_every_screen_of_framehopper(player, home):
    monkey = Monkey(player, "framehopper", seed=2, ticks_a_frame=24)
    player.start("framehopper")

    def journey(name, *arguments):
        """Erasing progress gives the game a new view."""
        return lambda: getattr(player.view.journey, name)(*arguments)

    def play(grid, *held, ending):
        player.view.drop(hands.save_map(home / "levels", f"{ending}.txt", grid))
        for _ in range(3000):
            if hands.screen(player) == ending:
                break
            hands.hold(player, 2, *held)
        hands.until(player, ending)

    doors = [
        *map(journey, ("greet", "show_title", "show_demo", "show_map", "show_shelf")),
        *map(journey, ("show_ending", "show_credits")),
        journey("show_opening", journey("show_map")),
        journey("choose_helper", "1a"),
        journey("show_pack_ending", open_pack(LEVELS / "frostlight")),
        partial(play, hands.WALK, ending="Play"),
        partial(play, "@D#E\n####", "right", "up", ending="Shop"),
        partial(play, "@E\n##", "right", ending="ActClear"),
        partial(play, "@.E\n..#", ending="GameOver"),
    ]
    seen = {pester(monkey, door, partial(hands.screen, player)) for door in doors}
    assert seen == {"Play"} | kinds_of(
        "arcade_suite.games.framehopper.views.context", "PixelScreen"
    )
    monkey.find_the_way_out()


def test_every_screen_of_fruit_drop(player):
    monkey = Monkey(player, "fruit-drop", seed=2, ticks_a_frame=24)
    player.start("fruit-drop")
    stock_shelf(player.folder)

    def play(level):
        view = player.view
        view.campaign.progress = type(view.campaign.progress)(level=level)
        view.campaign.choose(str(level))
        view.campaign.start(0, view.play)
        settle(player)

    def end(*, won):
        play(1)
        view, rules = player.view, player.view.rules
        rules.moves = 1
        if won:
            rules.score = rules.level.goal
            rules.collected.update(rules.level.targets)
        view.play_screen.send(
            "swap", *(number for cell in planner(rules, Random(0)) for number in cell)
        )
        settle(player)

    def give_up():
        play(1)
        player.view.rules.turn = 1
        player.view.restart()

    def show(name):
        """Erasing progress gives the game a new view."""
        return lambda: getattr(player.view, name)()

    doors = [*map(show, ("greet", "show_map", "_show_shelf")), partial(play, 1), partial(play, 41)]
    doors += [give_up, partial(end, won=True), partial(end, won=False)]
    seen = {pester(monkey, door, lambda: type(player.top).__name__) for door in doors}
    cards = kinds_of("arcade_suite.games.fruit_drop.views.screens.card", "Card")
    assert seen == {"Play", "ChapterMap", "Shelf"} | cards
    monkey.find_the_way_out()


def test_every_screen_of_pixel_fruits(player):
    monkey = Monkey(player, "pixel-fruits", seed=2, ticks_a_frame=24)
    player.start("pixel-fruits")
    view = player.view
    view.campaign.rest(Trial(level=12, beli=90_000).voyage)

    def ask():
        view.greet()
        player.choose(view.context.words("crew.choose"))

    def open_page(number):
        view.resume()
        view.play_screen.open_page(number)

    def where():
        top = player.top
        return type(top).__name__, getattr(top, "number", None), top.menu and top.menu.title

    def trade_down():
        open_page(3)
        view.rules.pirate.sword, view.rules.pirate.beli = SWORDS["Dragon Fang"], 90_000
        player.top._consider("Coral Saber")

    def end():
        view.resume()
        view.screens.push(Ending(view.context, view.rules, None))

    pages = (partial(open_page, number) for number in range(4))
    doors = [view.greet, ask, view.resume, *pages, trade_down, end]
    assert len({pester(monkey, door, where) for door in doors}) == len(doors) == 9
    monkey.find_the_way_out()


@pytest.mark.parametrize("game", ["pixel-arena", "dovus-arenasi"])
def test_the_result_of_a_fight(player, game):
    monkey = Monkey(player, game, seed=2, ticks_a_frame=24)
    player.start(game)
    view = player.view

    def finish():
        view.restart()
        knock_out(player)
        player.wait(monkey.random.choice((0, 50, 170)))  # Into its replay, or past it.

    assert pester(monkey, finish, lambda: view.rules.winner) == 1
    monkey.find_the_way_out()


def test_every_page_of_the_pause_menu(player):
    monkey = Monkey(player, "dovus-arenasi", seed=2, ticks_a_frame=24)
    player.start("dovus-arenasi")
    menus = player.host.pages
    stacks = {
        (type(top), len(menus._pages), len(top.items)): [page for page, _ in menus._pages]
        for top in each_page(player, monkey.pads[0])
        if top.tutor is None
    }
    assert len(stacks) >= 7
    assert pester(monkey, player.host.menus.pads.teach, lambda: bool(menus.top and menus.top.tutor))
    for pages in stacks.values():

        def enter(pages=pages):
            for page in pages:
                menus.open(page)

        assert pester(monkey, enter, lambda: len(menus._pages)) == len(pages)
    monkey.find_the_way_out()
