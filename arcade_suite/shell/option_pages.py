"""The options: sound, screen and language, with a page for comfort."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from arcade_suite.core.geometry import clamp
from arcade_suite.core.settings import FULL_SPEED, MAX_VOLUME, SLOWEST
from arcade_suite.shell.pages import PageStack
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.menu import Item, Menu

_SPEED_STEP = 10


class Switch(NamedTuple):
    is_on: Callable[[], bool]
    toggle: Callable[[], None]


class OptionPages:
    def __init__(
        self, host: Host, view: GameView[Any] | None, pages: PageStack, fullscreen: Switch
    ) -> None:
        self._host, self._view, self._pages, self._fullscreen = host, view, pages, fullscreen
        self._settings, self._text = host.settings, pages.text

    def main(self) -> Menu:
        text, view = self._text, self._view
        items = [
            self._volume("music_volume"),
            self._volume("effects_volume"),
            self._switch("fullscreen", *self._fullscreen),
        ]
        if view is None or view.game.language != "en":
            items.append(self._language(view.game.language if view else "own"))
        if view is not None:
            items += view.option_items()
        items.append(Item(text("options.comfort"), partial(self._pages.open, self._comfort)))
        return self._pages.menu(text("pause.options"), items)

    def _comfort(self) -> Menu:
        text, view = self._text, self._view
        items = [
            Item(
                text("options.game_speed"),
                adjust=partial(self._step, "game_speed", _SPEED_STEP, SLOWEST, FULL_SPEED),
                value=lambda: text("percent", number=self._settings.game_speed),
            ),
            *map(self._setting, ("screen_shake", "flashing", "rumble")),
        ]
        if view is not None and view.game.on_screen_controls is not None:
            items.append(self._on_screen_controls(view))
        return self._pages.menu(text("options.comfort"), items)

    def _volume(self, name: str) -> Item:
        return Item(
            self._text(f"options.{name}"),
            adjust=partial(self._step, name, 1, 0, MAX_VOLUME),
            value=lambda: getattr(self._settings, name) / MAX_VOLUME,
        )

    def _language(self, own: str) -> Item:
        text = self._text
        return Item(
            text("options.language"),
            adjust=lambda _: self._flip("english"),
            value=lambda: text(f"language.{self._settings.language(own)}"),
        )

    def _on_screen_controls(self, view: GameView[Any]) -> Item:
        def toggle() -> None:
            self._settings.on_screen_controls[view.game.id] = not view.context.shows_controls
            self._host.save_settings()

        return self._switch("on_screen", lambda: view.context.shows_controls, toggle)

    def _setting(self, name: str) -> Item:
        return self._switch(name, lambda: getattr(self._settings, name), partial(self._flip, name))

    def _switch(self, name: str, is_on: Callable[[], bool], toggle: Callable[[], None]) -> Item:
        text = self._text
        return Item(
            text(f"options.{name}"),
            adjust=lambda _: toggle(),
            value=lambda: text("on" if is_on() else "off"),
        )

    def _flip(self, name: str) -> None:
        setattr(self._settings, name, not getattr(self._settings, name))
        self._host.save_settings()

    def _step(self, name: str, size: int, low: int, high: int, direction: int) -> None:
        stepped = getattr(self._settings, name) + direction * size
        setattr(self._settings, name, int(clamp(stepped, low, high)))
        self._host.save_settings()
