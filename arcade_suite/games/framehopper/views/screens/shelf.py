"""Your levels: the maps and packs in the player's own folder, or the levels of one pack."""

from functools import partial
from pathlib import Path

from arcade_suite.controls.navigation import Gesture, Nav, Pointer, Press
from arcade_suite.core.geometry import Rect
from arcade_suite.core.paths import LEVELS
from arcade_suite.games import CONTRACTS
from arcade_suite.games.framehopper.art import font, panels, poster
from arcade_suite.games.framehopper.editor.overview import draw_opening
from arcade_suite.games.framehopper.levels.load import EXAMPLE
from arcade_suite.games.framehopper.progress import GAME_ID
from arcade_suite.games.framehopper.views.context import (
    PREVIEW_SIZE,
    FramehopperContext,
    PixelScreen,
)
from arcade_suite.games.framehopper.views.layout import MIDDLE
from arcade_suite.games.framehopper.views.pen import (
    CENTER,
    RIGHT,
    put_all,
    put_box,
    write,
    write_lines,
)
from arcade_suite.games.framehopper.views.problems import explain
from arcade_suite.games.framehopper.views.screens.shelf_rows import Row, name_of, read_row
from arcade_suite.games.framehopper.views.sheet import ROW, paint_item
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.making.shelf import entries_in, top_entries, user_folder
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import Answer

PAGE = 6
_LIST = Rect(8, 40, 240, PAGE * ROW + 12)
_NOTES = Rect(8, _LIST.bottom + 2, 240, 74)
_TEXT_WIDTH = 224
_ICON = 12


class Shelf(PixelScreen):
    """Only the maps of one page are read, so a large folder opens as fast as a small one."""

    menu: Menu

    def __init__(self, context: FramehopperContext, inside: Path | None, at: str | None) -> None:
        super().__init__(context)
        self._inside, self._pack = inside, None
        if inside is None:
            self._entries = [*top_entries(GAME_ID, CONTRACTS), LEVELS / EXAMPLE]
        else:
            self._pack, self._entries = entries_in(inside)
        if at is None and (pack := self._pack):
            at = pack.place(pack.next_up(self.campaign.cleared(pack)) or pack.levels[0]).name
        self._pages = -(-len(self._entries) // PAGE)
        self._pictured: Row | None = None
        place = next((n for n, each in enumerate(self._entries) if name_of(each) == at), 0)
        self._turn_to(place // PAGE)
        self.menu.focus = self.menu.items[place % PAGE]

    def on_press(self, press: Press) -> Answer:
        turns = press.nav in (Nav.LEFT, Nav.RIGHT) and self.menu.focus in self._rows
        if turns and self._pages > 1:
            self._turn_to(self._page + (1 if press.nav is Nav.RIGHT else -1))
        return turns or super().on_press(press)

    def on_pointer(self, pointer: Pointer) -> Answer:
        if pointer.gesture is Gesture.SCROLL and pointer.scroll and self._pages > 1:
            self._turn_to(self._page + (1 if pointer.scroll > 0 else -1))
        return super().on_pointer(pointer)

    def paint(self, canvas: Canvas) -> None:
        put_all(canvas, poster.film_wall(self.age))
        self._paint_title(canvas)
        put_box(canvas, _LIST)
        put_box(canvas, _NOTES)
        for item in self.menu.items:
            paint_item(canvas, item, item is self.menu.focus, self.age)
        for item, row in self._rows.items():
            (words, color), right, y = row.mark, item.rect.right - 4, item.rect.top + 3
            write(canvas, words, right, y, color, RIGHT)
            if row.is_folder:
                canvas.put(panels.FOLDER, right - font.width(words) - _ICON + 3, y + 3)
        self._paint_notes(canvas, self._rows.get(self.menu.focus))

    def _paint_title(self, canvas: Canvas) -> None:
        named = self._pack.title if self._pack else self._inside and self._inside.name
        title = font.printable((named or self.text("shelf.title")).upper()).strip() or "?"
        if 2 * font.width(title) <= _LIST.width:
            canvas.put(font.headline(title), MIDDLE, 19)
        else:
            write(canvas, font.shorten(title, 236), MIDDLE, 23, "Y", CENTER, outline=True)

    def _paint_notes(self, canvas: Canvas, row: Row | None) -> None:
        left, top = 16, _NOTES.top + 8
        if row is None:
            words = self.strings("shelf.folder", folder=user_folder())
            write_lines(canvas, font.wrap(words, _TEXT_WIDTH)[:6], left, top, "C")
        elif row.error is not None:
            near = (self._inside or user_folder()) / row.label
            write_lines(canvas, explain(row.error, near, _TEXT_WIDTH, lines=6), left, top, "I")
        else:
            if row.level is not None:
                preview = self.context.preview
                if self._pictured is not row:
                    self._pictured = row
                    preview.image.paste(draw_opening(row.level, PREVIEW_SIZE))
                    canvas.textures.refresh(preview, canvas.scale)
                canvas.put(preview, _NOTES.left + 4, _NOTES.top + 4)
                left += PREVIEW_SIZE[0]
            room = int(_NOTES.right) - 6 - left
            write_lines(canvas, [font.shorten(each, room) for each in row.notes], left, top, "C")

    def _turn_to(self, page: int, *, by_button: bool = False) -> None:
        self._page = page % self._pages
        self._rows: dict[Item, Row] = {}
        for number, entry in enumerate(self._entries[self._page * PAGE :][:PAGE]):
            row, rect = (
                read_row(entry, self.context),
                Rect(12, _LIST.top + 6 + number * ROW, 232, ROW),
            )
            self._rows[Item(font.shorten(row.label.upper(), 146), row.choose, rect=rect)] = row
        back = self._go_back
        buttons = [Item(self.text("back"), back, rect=Rect(12, 214, 60, ROW))]
        if (pack := self._pack) and pack.next_up(self.campaign.cleared(pack)) is None:
            ending = partial(self.way.show_pack_ending, pack)
            buttons.append(Item(self.text("menu.ending"), ending, rect=Rect(72, 214, 68, ROW)))
        if self._pages > 1:
            label = self.text("shelf.page", page=self._page + 1, pages=self._pages)
            turn = partial(self._turn_to, self._page + 1, by_button=True)
            buttons.append(Item(label, turn, rect=Rect(140, 214, 104, ROW)))
        self.menu = Menu([*self._rows, *buttons], back=back)
        if by_button:
            self.menu.focus = buttons[-1]

    def _go_back(self) -> None:
        """To the top, with the cursor on what leads here."""
        if self._inside is None:
            self.way.show_title()
            return
        tops = (path for path in self._inside.parents if path.parent == user_folder())
        self.way.show_shelf(at=str(next(tops, self._inside)))
