"""Every string is in every language, has its glyphs, and fits where it is shown."""

from functools import partial
from string import Formatter

import pytest

from arcade_suite.core.geometry import Rect
from arcade_suite.core.paths import RESOURCES
from arcade_suite.core.storage import Notice
from arcade_suite.core.strings import Strings, _load
from arcade_suite.games import all_games
from arcade_suite.games.framehopper.art import font
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import CENTER, Font, Glyph, shrink_to_fit
from arcade_suite.shell.profile import Profile
from tests.games.fighters.tour import tour_a_fighter
from tests.games.fruit_drop.tour import tour_fruit_drop
from tests.support.pages import each_page, each_save_page

FILES = [tuple(path.stem.split(".")) for path in sorted((RESOURCES / "text").glob("*.toml"))]
TRANSLATED = [game for game in all_games() if game.language != "en"]
# The launcher, and what sends the player there, is in English only.
LAUNCHERS = ("genre", "blurb", "launcher.", "crash.")


def in_play(name, language):
    texts = _load(name, language)
    launchers = (*LAUNCHERS, "title") if name == "suite" else LAUNCHERS
    return {key: text for key, text in texts.items() if not key.startswith(launchers)}


@pytest.mark.parametrize(("name", "language"), [each for each in FILES if each[1] != "en"])
def test_a_translation_has_the_same_keys_and_blanks_as_the_english(name, language):
    def blanks(language):
        texts = in_play(name, language).items()
        return {key: {part[1] for part in Formatter().parse(text)} - {None} for key, text in texts}

    assert blanks(language) == blanks("en")


@pytest.mark.parametrize(("name", "language"), FILES)
def test_every_character_has_a_glyph(name, language):
    characters = set("".join(in_play(name, language).values())) - set(" \n{}_")
    if name == "framehopper":
        assert [c for c in characters - {"?"} if font.printable(c.upper()) == "?"] == []
        return
    for face in (Font.ROUND, Font.SANS):
        box = Glyph("\uffff", face, 20).rasterise(1).image
        assert [c for c in characters if Glyph(c, face, 20).rasterise(1).image == box] == []


class Proofreader:
    """Notes each string that is looked up, and each line that is cramped or overruns its box."""

    def __init__(self, monkeypatch):
        self.keys, self.faults, self._panels = set(), set(), []
        for owner, name in ((Canvas, "text"), (Canvas, "panel"), (Strings, "__call__")):
            watcher = partial(self._watch, getattr(self, f"_{name.strip('_')}"))
            monkeypatch.setattr(owner, name, watcher(getattr(owner, name)))

    def read(self, player):
        self._panels.clear()
        player.shell.draw()

    def _watch(self, note, method):
        def watched(*arguments, **options):
            note(*arguments, **options)
            return method(*arguments, **options)

        return watched

    def _call(self, strings, key, /, **_):
        self.keys.add((strings._name, key))

    def _panel(self, canvas, _panel, rect, **_):
        self._panels.append((canvas, canvas._pixels(rect)))

    def _text(self, canvas, text, x, y, style, *, align=CENTER, max_width=None, **_):
        fitted = shrink_to_fit(text, style, canvas.scale, max_width or 1e9)
        width = canvas.measure(text, fitted)
        line = canvas._pixels(Rect(x - width * align, y, width, 0))
        under = [box for on, box in self._panels if on is canvas and box.contains(*line.center)]
        box = under[-1] if under else canvas.surface.rect
        if fitted.size < 0.7 * style.size or line.left < box.left or line.right > box.right:
            self.faults.add(text)


def tour_the_suite(player, pad):
    yield from each_page(player, pad)
    yield from each_save_page(player)
    for key in in_play("suite", "en"):
        if key.removeprefix("quit.") in ("full", "busy", "unwritable", "newer", "recording"):
            player.host.menus.ask_to_quit(player.host.strings(key))
            yield
        if key.startswith("notice."):
            notice = Notice(key.removeprefix("notice."), "/home/player/" + "folder/" * 9, "cause")
            player.host.overlay.toasts.clear()
            player.host.toast(Profile.explain(notice, player.host.strings))
            yield


@pytest.mark.parametrize("game", TRANSLATED, ids=lambda game: game.id)
@pytest.mark.parametrize("english", [False, True])
@pytest.mark.parametrize("size", [(640, 360), (360, 640)])
def test_every_string_is_shown_and_fits_its_box(player, monkeypatch, game, english, size):
    player.window.resize_surface(size)
    player.host.settings.english = english
    reader, pad = Proofreader(monkeypatch), player.plug()
    tour = tour_fruit_drop if game.id == "fruit-drop" else tour_a_fighter
    for _ in tour(player, game.id):
        reader.read(player)
    for _ in tour_the_suite(player, pad):
        reader.read(player)
    assert reader.faults == set()
    assert [key for key in in_play(game.id, "en") if (game.id, key) not in reader.keys] == []
