"""Puts every one of Fruit Drop's strings on the screen, and yields when there is one to read."""

from dataclasses import replace

from msgspec import structs

from arcade_suite.core.strings import _load
from arcade_suite.games.fruit_drop.campaign import Outcome, key_of
from arcade_suite.games.fruit_drop.levels.chapters import numbered_level
from arcade_suite.games.fruit_drop.levels.load import load_level
from arcade_suite.games.fruit_drop.levels.model import CHAPTERS, LAST_LEVEL
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.views.screens.album import Album
from arcade_suite.games.fruit_drop.views.screens.chapter_map import ChapterMap
from arcade_suite.games.fruit_drop.views.screens.giving_up import GivingUp
from arcade_suite.games.fruit_drop.views.screens.lesson import Lesson, lessons_of
from arcade_suite.games.fruit_drop.views.screens.results import Defeat, Victory
from arcade_suite.games.fruit_drop.views.screens.shelf import Shelf
from arcade_suite.making.packs import open_pack
from tests.games.fruit_drop.helpers import settle, stock_shelf


def tour_fruit_drop(player, game):
    player.start(game)
    view = player.view
    levels = [numbered_level(number) for number in range(1, LAST_LEVEL + 1)]
    lessons = {name: tiles for level in levels for name, tiles in lessons_of(level)}
    progress = view.campaign.progress
    progress.level, progress.best_score, progress.lessons = LAST_LEVEL, 9_876_543, list(lessons)
    progress.scores["1"] = 9_876_543

    def show(*screens):
        for screen in screens:
            view.screens.push(screen)
            player.shell.finish_script()
            yield
            view.screens.pop()

    def named(table):
        return [key.removeprefix(table) for key in _load(game, "en") if key.startswith(table)]

    def play(has):
        view.campaign.choose(str(next(level.number for level in levels if has(level))))
        view.campaign.start(1, view.play)
        settle(player)

    context = view.context
    settle(player)
    for name in named("toast."):
        context.toast(name)
        yield
    yield from show(Shelf(context, None, None))
    pack = open_pack(stock_shelf(player.folder))
    progress.scores[key_of(load_level(pack.place("um.txt").name))] = 9_876_543
    yield from show(Shelf(context, None, None), Shelf(context, None, None, pack.path))
    view.campaign.choose("2026-08-28")
    view.greet()
    settle(player)
    yield
    yield from show(GivingUp(context, None))

    play(lambda level: level.has_star)
    yield
    play(lambda level: set(level.targets) - set(level.fruits))
    yield
    cheers = [(name, 0) for name in named("cheer.")] + [("combo", n) for n in (3, 4, 5, 16)]
    for cheer in cheers:
        view.play_screen.world.feedback.cheers.cheer(*cheer)
        yield
    yield from show(GivingUp(context, None), *(Lesson(context, *each) for each in lessons.items()))

    best = Outcome(levels[-1], 9_876_543, 3, record=True, lives=5, prizes=(), completed=None)
    usual = replace(best, level=levels[-2], record=False)
    packs = [replace(usual, completed=each) for each in (pack, replace(pack, author=""))]
    wins = best, usual, replace(usual, stars=1, prizes=(Booster.BOMB, Booster.MOVES)), *packs
    yield from show(*(Victory(context, each, None) for each in wins))
    rules = view.rules.copy()
    yield from show(*(Defeat(context, replace(usual, lives=n), rules, None) for n in (0, 4)))
    rules.moves = 0
    yield from show(Defeat(context, usual, rules, None))
    rules.board = rules.board | {(0, 0): rules.board[0, 0]._replace(fuse=0)}
    yield from show(Defeat(context, usual, rules, None))

    view.campaign.attempt.position = structs.replace(view.campaign.attempt.position, turn=1)
    for name in ("1", view.campaign.name):
        view.campaign.choose(name)
        view.greet()
        settle(player)
        yield
    for chapter in range(1, CHAPTERS + 1):
        view.screens.show(ChapterMap(context, chapter, None, None))
        yield
        if chapter == 1:
            for item in view.menu.items[0], view.menu.items[-1]:
                view.menu.focus = item
                yield
    view.screens.show(Album(context, None))
    player.wait(300)
    yield
    player.play(game)
