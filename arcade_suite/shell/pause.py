"""The pause menu, and the questions that the suite asks of its own accord."""

from dataclasses import replace
from functools import partial
from typing import Any

from arcade_suite.controls.gamepads import Gamepads
from arcade_suite.shell.control_pages import ControlPages
from arcade_suite.shell.exits import Exits
from arcade_suite.shell.option_pages import OptionPages, Switch
from arcade_suite.shell.pad_pages import PadPages
from arcade_suite.shell.pages import PageStack
from arcade_suite.shell.save_pages import SavePages
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.menu import Item, Menu


class PauseMenu:
    def __init__(
        self, host: Host, pages: PageStack, exits: Exits, gamepads: Gamepads, fullscreen: Switch
    ) -> None:
        self._host, self._pages, self._text, self._exits = host, pages, pages.text, exits
        self._fullscreen = fullscreen
        self.pads = PadPages(host, gamepads, pages)

    def open_pause(self, view: GameView[Any]) -> None:
        view.save()
        self._pages.open(partial(self._pause_page, view))

    def open_options(self, view: GameView[Any] | None) -> None:
        self._pages.open(OptionPages(self._host, view, self._pages, self._fullscreen).main)

    def open_controls(self, view: GameView[Any]) -> None:
        self._pages.open(ControlPages(view, self._pages, self.pads).main)

    def ask_to_quit(self, cause: str) -> None:
        """Something cannot be saved, and would be lost."""
        pages, text = self._pages, self._text
        items = [
            Item(text("quit.retry"), self._exits.ask_to_quit),
            Item(text("quit.anyway"), self._exits.quit),
            Item(text("cancel"), pages.back),
        ]
        pages.close()
        pages.open(lambda: Menu(items, back=pages.back, title=text("quit.title"), note=cause))

    def offer_saves(self, view: GameView[Any]) -> None:
        if saves := self._save_pages(view):
            saves.offer_choice()

    def _save_pages(self, view: GameView[Any]) -> SavePages | None:
        if view.game.save is None or view.storage.folder is None:
            return None
        return SavePages(view, self._pages, self._exits)

    def _pause_page(self, view: GameView[Any]) -> Menu:
        pages, text, saves = self._pages, self._text, self._save_pages(view)

        def closing(item: Item) -> Item:
            def choose() -> None:
                pages.close()
                if item.choose is not None:
                    item.choose()

            return Item(item.label, item.choose and choose)

        def staying(item: Item) -> Item:
            def adjust(step: int) -> None:
                assert item.adjust is not None
                item.adjust(step)
                pages.renew()

            return replace(item, adjust=adjust)

        items = [
            Item(text("pause.resume"), pages.close),
            closing(Item(text("pause.restart"), view.restart if view.run else None)),
            Item(text("pause.controls"), partial(self.open_controls, view)),
            Item(text("pause.options"), partial(self.open_options, view)),
            *([Item(text("pause.saves"), partial(pages.open, saves.main))] if saves else []),
            *((staying if item.adjust else closing)(item) for item in view.pause_items()),
            Item(text("pause.launcher"), self._exits.show_launcher),
        ]
        return Menu(items, back=pages.back, title=text("pause.title"))
