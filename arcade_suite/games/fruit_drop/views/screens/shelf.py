"""Your boards: those and the packs in the player's own folder, or the boards of one pack."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.games import CONTRACTS
from arcade_suite.games.fruit_drop.levels.load import load_level
from arcade_suite.games.fruit_drop.levels.settings import GAME
from arcade_suite.games.fruit_drop.number_format import number
from arcade_suite.games.fruit_drop.views import widgets
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.sheet import CardSheet
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.making.packs import Place
from arcade_suite.making.shelf import Entry, entries_in, top_entries, user_folder
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import Screen

PAGE = 5


class Shelf(Screen):
    """Only the boards of one page are read."""

    context: FruitDropContext
    menu: Menu

    def __init__(
        self,
        context: FruitDropContext,
        greet: Callable[[], None],
        back: Callable[[], None],
        inside: Path | None = None,
        page: int = 0,
    ) -> None:
        super().__init__(context)
        self._greet, self._back, self._inside, self._page = greet, back, inside, page
        self._pack, self._entries = (
            entries_in(inside) if inside else (None, top_entries(GAME, CONTRACTS))
        )
        self._chapter = context.campaign.level.chapter

    @property
    def song(self) -> str | None:
        return self.context.song(self._chapter)

    def layout(self, canvas: Canvas) -> None:
        strings, pack, pages = self.strings, self._pack, -(-len(self._entries) // PAGE)
        items = [self._item(entry) for entry in self._entries[self._page * PAGE :][:PAGE]]
        if pages > 1:
            turn = partial(self._open, self._back, self._inside, (self._page + 1) % pages)
            items.append(Item(strings("shelf.page", page=self._page + 1, pages=pages), turn))
        note = "" if self._entries else strings("shelf.empty", folder=user_folder())
        if pack and pack.author:
            note = strings("shelf.by", author=pack.author)
        title = pack.title if pack else strings("shelf.title")
        items.append(Item(strings("back"), self._back))
        self.menu = Menu(items, back=self._back, title=title, note=note)
        self._sheet = CardSheet(canvas, self.menu)
        self._backdrop = self.context.backdrop(canvas, self._chapter)
        self.pause_button = self.context.layout.corner

    def paint(self, canvas: Canvas) -> None:
        self._backdrop.paint(canvas)
        self._sheet.paint(canvas)

    def _item(self, entry: Entry) -> Item:
        strings, campaign = self.strings, self.context.campaign
        if not isinstance(entry, Place):
            back = partial(self._open, self._back, self._inside, self._page)
            return Item(
                entry.name, partial(self._open, back, entry), value=lambda: strings("shelf.pack")
            )
        try:
            level = load_level(entry.name)
        except SuiteError as error:
            tell = partial(self.host.toast, str(error))
            return Item(entry.file.name, tell, value=lambda: strings("shelf.broken"))
        stars, score = campaign.record(level)
        words = strings("shelf.record", stars=stars, score=number(strings, score)) if score else ""
        name = widgets.level_name(strings, level)
        if entry.pack and not entry.pack.is_open(entry.level, campaign.cleared(entry.pack)):
            return Item(name, value=lambda: strings("shelf.locked"))
        return Item(name, partial(self._choose, entry), value=lambda: words)

    def _choose(self, place: Place) -> None:
        try:
            self.context.campaign.choose(place.name)
        except SuiteError as error:
            self.host.toast(str(error))
        else:
            self._greet()

    def _open(self, back: Callable[[], None], inside: Path | None, page: int = 0) -> None:
        try:
            self.context.screens.show(Shelf(self.context, self._greet, back, inside, page))
        except SuiteError as error:
            self.host.toast(str(error))
