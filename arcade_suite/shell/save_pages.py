"""The pages on which a player erases progress, takes that back, or chooses between saves."""

import time
from functools import partial
from typing import Any

from arcade_suite.core.spares import Reason, Spare
from arcade_suite.shell.exits import Exits
from arcade_suite.shell.pages import PageStack
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.menu import Item, Menu


class SavePages:
    """For the game that is on screen."""

    def __init__(self, view: GameView[Any], pages: PageStack, exits: Exits) -> None:
        assert view.game.save is not None
        self._view, self._storage, self._save = view, view.storage, view.game.save
        self._pages, self._text, self._reopen = pages, pages.text, exits.reopen

    def main(self) -> Menu:
        text, spares = self._text, [spare for spare, _ in self._storage.spares(self._save)]
        in_use = self._storage.peek(self._save)
        has_progress = in_use != self._save.erased(in_use)
        ask = partial(self._pages.open, self._erasing)
        items = [Item(text("saves.erase"), ask if has_progress else None)]
        latest = next((spare for spare in spares if spare.reason is not Reason.OTHER), None)
        if latest and latest.reason is Reason.ERASED:
            items.append(Item(text("saves.undo"), partial(self._use, latest)))
        if spares:
            label = text("saves.others", count=len(spares))
            items.append(Item(label, partial(self._pages.open, partial(self._choice, 0))))
        menu = self._pages.menu(text("pause.saves"), items, note=self._summary(in_use))
        menu.focus = next(item for item in menu.items if item.choose)
        return menu

    def offer_choice(self) -> None:
        """If a second copy of the program has left its progress beside the save."""
        reasons = [spare.reason for spare, _ in self._storage.spares(self._save)]
        if Reason.OTHER in reasons:
            self._pages.open(partial(self._choice, reasons.index(Reason.OTHER)))

    def _erasing(self) -> Menu:
        text, back = self._text, self._pages.back
        erase = partial(
            self._reopen, partial(self._storage.erase, self._save), text("saves.erased")
        )
        note = f"{self._summary(self._storage.peek(self._save))}\n\n{text('saves.undoable')}"
        items = [Item(text("cancel"), back), Item(text("saves.erase_it"), erase)]
        return Menu(items, back=back, title=text("saves.erase_title"), note=note)

    def _choice(self, number: int) -> Menu:
        """The save in use beside one spare, since a small screen has room for no more."""
        text, spares = self._text, self._storage.spares(self._save)
        if not spares:  # Another copy of the program has just taken the last.
            return self.main()
        spare, value = spares[(number := number % len(spares))]
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(spare.saved_at))
        note = (
            *(text("saves.in_use"), self._summary(self._storage.peek(self._save)), ""),
            *(text(f"saves.{spare.reason}_on", when=when), self._summary(value)),
        )
        items = [
            Item(text("saves.stay"), self._stay),
            Item(text("saves.switch"), partial(self._use, spare)),
        ]
        if len(spares) > 1:
            label = text("saves.next", number=number + 1, count=len(spares))
            items.append(Item(label, partial(self._pages.turn, partial(self._choice, number + 1))))
        return self._pages.menu(text("saves.which"), items, note="\n".join(note))

    def _stay(self) -> None:
        """Play goes on, unless it is this copy's own progress that has been passed over."""
        settle = partial(self._storage.choose, self._save, None)
        if self._storage.has_strayed(self._save):
            self._reopen(settle, self._text("saves.stayed"))
        else:
            settle()
            self._pages.back()

    def _use(self, spare: Spare) -> None:
        self._reopen(partial(self._storage.choose, self._save, spare), self._text("saves.switched"))

    def _summary(self, value: Any) -> str:
        standing = self._view.game.standing(value, self._view.strings)
        if standing is None:
            return self._text("saves.nothing")
        return "\n".join(filter(None, (standing.progress, standing.records)))
