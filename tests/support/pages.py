"""Walks every page that the pause menu leads to, with nothing but a gamepad."""

import shutil

from tests.support.tools import ROOT


def focus_on(player, pad, index):
    page = player.host.pages.top
    player.shell.draw()
    for _ in page.items:
        if page.focus is not page.items[index]:
            pad.tap("down")
    assert page.focus is page.items[index], f"a pad cannot reach item {index} of {page.title}"


def each_page(player, pad):
    """Gives each page while it is on screen, and leaves it by the pad as well."""
    menus = player.host.pages
    pad.tap("start")
    yield menus.top
    for key in ("pause.controls", "pause.options"):
        labels = [item.label for item in menus.top.items]
        yield from _enter(player, pad, labels.index(player.host.strings(key)))
    pad.tap("b")
    assert menus.top is None


def _enter(player, pad, index):
    menus, depth = player.host.pages, len(player.host.pages._pages)
    focus_on(player, pad, index)
    pad.tap("a")
    if len(menus._pages) == depth:  # It did its job on the spot.
        return
    yield menus.top
    for number, item in enumerate(menus.top.items[:-1]):
        if item.choose is not None:
            yield from _enter(player, pad, number)
    if menus.top.tutor:
        yield from _teach(player, pad)
    else:
        pad.tap("start" if len(menus.top.items) == 1 else "b")
    assert len(menus._pages) == depth


def _teach(player, pad):
    """Teach the suite the pad as it is."""
    pad.tap("a")
    for _ in pad.work_each_control():
        yield player.host.pages.top


def each_save_page(player):
    """With a released sample as the save in use, and as a spare of each kind."""
    game, text = player.view.game.id, player.host.strings
    player.shell.show_launcher()
    for ending in ("", ".kept-1", ".other-1"):
        sample = ROOT / f"tests/fixtures/version-1/home/{game}.json"
        shutil.copyfile(sample, player.folder / f"{game}.json{ending}")
    player.start(game)
    yield player.host.pages.top
    player.choose(text("saves.stay"))
    for labels in (("pause.saves", "saves.erase", "saves.erase_it"), ("pause.saves", "saves.undo")):
        player.host.pause()
        for label in labels:
            yield player.host.pages.top
            player.choose(text(label))
