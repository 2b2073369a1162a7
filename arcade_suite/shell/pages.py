"""The stack of the suite's own menus. The scene stands still while any is open."""

from collections.abc import Callable
from typing import Any

from arcade_suite.controls.navigation import Nav, Press
from arcade_suite.core.strings import Strings
from arcade_suite.stage.menu import Cue, Item, Menu, Page, Prompt, Sheet


class PageStack:
    def __init__(
        self, text: Strings, lay_out: Callable[[Menu], Sheet], on_change: Callable[[], None]
    ) -> None:
        self.text, self._lay_out, self._on_change = text, lay_out, on_change
        self.sheet: Sheet | None = None
        """The top page, laid out."""
        self._pages: list[tuple[Page, Menu]] = []

    @property
    def top(self) -> Menu | None:
        return self._pages[-1][1] if self._pages else None

    def press(self, press: Press) -> Cue | None:
        _, top = self._pages[-1]
        if isinstance(top, Prompt):
            return top.hear(press)
        if press.nav is Nav.START:
            self.close()
            return Cue.BACK
        return top.navigate(press.nav) if press.nav else None

    def open(self, page: Page) -> None:
        self._pages.append((page, page()))
        self._changed()

    def turn(self, page: Page) -> None:
        self._pages[-1] = page, self._pages[-1][1]
        self.renew()
        self._on_change()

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
            if (place := old.items.index(old.focus)) < len(new.items):
                new.focus = new.items[place]
            self._pages[depth] = page, new
        self.sheet = self._lay_out(self.top) if self.top else None

    def menu(self, title: str, items: list[Item], **details: Any) -> Menu:
        """A page that ends with the way back."""
        way_back = Item(self.text("back"), self.back)
        return Menu([*items, way_back], back=self.back, title=title, **details)

    def _changed(self) -> None:
        self.sheet = self._lay_out(self.top) if self.top else None
        self._on_change()
