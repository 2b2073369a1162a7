"""The pause menu, and the stack of pages that open from it."""

from functools import partial
from typing import TYPE_CHECKING, Any

from arcade_suite.backend.pads import Pad
from arcade_suite.controls.navigation import Nav, Press
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.shell.control_pages import ControlPages
from arcade_suite.shell.menu_painter import paint_menu
from arcade_suite.shell.option_pages import OptionPages
from arcade_suite.shell.pad_pages import PadPages
from arcade_suite.shell.save_pages import SavePages
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.menu import Cue, Item, Menu, Page, Prompt

if TYPE_CHECKING:
    from arcade_suite.shell.shell import Shell


class PauseMenu:
    """The scene stands still while any page is open."""

    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self.pads = PadPages(shell, shell.router.gamepads, self, shell.strings)
        self._pages: list[tuple[Page, Menu]] = []

    @property
    def top(self) -> Menu | None:
        return self._pages[-1][1] if self._pages else None

    @property
    def canvas(self) -> Canvas:
        """The game's, if it paints these pages in its own style."""
        view = self._shell.view
        return view.canvas if view and view.menu_painter else self._shell.overlay.canvas

    def paint(self, page: Menu) -> None:
        view = self._shell.view
        self.canvas.flush()
        (view.menu_painter if view and view.menu_painter else paint_menu)(self.canvas, page)

    def press(self, press: Press) -> Cue | None:
        _, top = self._pages[-1]
        if isinstance(top, Prompt):
            return top.hear(press)
        if press.nav is Nav.START:
            self.close()
            return Cue.BACK
        return top.navigate(press.nav) if press.nav else None

    def open_pause(self, view: GameView[Any]) -> None:
        view.save()
        self.open(partial(self._pause_page, view))

    def ask_to_quit(self, cause: str) -> None:
        """Something cannot be saved, and would be lost."""
        shell, text = self._shell, self._shell.strings
        items = [
            Item(text("quit.retry"), shell.ask_to_quit),
            Item(text("quit.anyway"), shell.quit),
            Item(text("cancel"), self.back),
        ]
        self.close()
        self.open(lambda: Menu(items, back=self.back, title=text("quit.title"), note=cause))

    def open_options(self) -> None:
        self.open(OptionPages(self._shell).main)

    def open_controls(self, view: GameView[Any]) -> None:
        self.open(ControlPages(self._shell, view).main)

    def teach_pad(self, pad: Pad) -> None:
        self._shell.pause()
        self.pads.teach(pad)

    def settle_pads(self, view: GameView[Any]) -> None:
        """Ask whose pad is whose, if it matters and the system cannot tell."""
        gamepads = self._shell.router.gamepads
        if view.game.players > 1 and gamepads.are_guessed and not view.scripted:
            gamepads.accept()  # Asked once, whatever the answer.
            if not (self.top and self.top.title == self._shell.strings("controls.owners")):
                self.open(partial(self.pads.claim, 0))

    def offer_saves(self, view: GameView[Any]) -> None:
        if saves := self._save_pages(view):
            saves.offer_choice()

    def open(self, page: Page) -> None:
        self._pages.append((page, page()))
        self._changed()

    def turn(self, page: Page) -> None:
        self._pages[-1] = page, self._pages[-1][1]
        self.renew()
        self._shell.refresh()

    def back(self) -> None:
        self._pages.pop()
        self._changed()

    def close(self) -> None:
        self._pages.clear()
        self._changed()

    def renew(self) -> None:
        """Make the open pages again, each with its focus where it was."""
        for depth, (page, old) in enumerate(self._pages):
            new = page()
            for item, before in zip(new.items, old.items, strict=False):
                item.rect, item.divide = before.rect, before.divide
                if before is old.focus:
                    new.focus = item
            self._pages[depth] = page, new

    def menu(self, title: str, items: list[Item], **details: Any) -> Menu:
        """A page that ends with the way back."""
        way_back = Item(self._shell.strings("back"), self.back)
        return Menu([*items, way_back], back=self.back, title=title, **details)

    def _changed(self) -> None:
        router = self._shell.router
        router.gamepads.tutor = self.top.tutor if self.top else None
        router.let_go()
        self._shell.refresh()

    def _save_pages(self, view: GameView[Any]) -> SavePages | None:
        if view.game.save is None or view.storage.folder is None:
            return None
        return SavePages(view, self, self._shell.strings, self._shell.reopen)

    def _pause_page(self, view: GameView[Any]) -> Menu:
        def closing(item: Item) -> Item:
            def choose() -> None:
                self.close()
                if item.choose is not None:
                    item.choose()

            return Item(item.label, item.choose and choose)

        text, saves = self._shell.strings, self._save_pages(view)
        items = [
            Item(text("pause.resume"), self.close),
            closing(Item(text("pause.restart"), view.restart if view.run else None)),
            Item(text("pause.controls"), partial(self.open_controls, view)),
            Item(text("pause.options"), self.open_options),
            *([Item(text("pause.saves"), partial(self.open, saves.main))] if saves else []),
            *map(closing, view.pause_items()),
            Item(text("pause.launcher"), self._shell.show_launcher),
        ]
        return Menu(items, back=self.back, title=text("pause.title"))
