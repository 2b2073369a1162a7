"""Your levels: the maps in the player's own folder, with their records or their errors."""

from functools import partial
from pathlib import Path

from arcade_suite.controls.navigation import Gesture, Nav, Pointer, Press
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, poster
from arcade_suite.games.framehopper.levels.shelf import user_folder, user_maps
from arcade_suite.games.framehopper.records import Best, Course
from arcade_suite.games.framehopper.views.context import FramehopperContext, PixelScreen
from arcade_suite.games.framehopper.views.layout import MIDDLE
from arcade_suite.games.framehopper.views.pen import (
    CENTER,
    RIGHT,
    clock,
    put_all,
    put_box,
    write,
    write_lines,
)
from arcade_suite.games.framehopper.views.problems import explain, vetted
from arcade_suite.games.framehopper.views.sheet import ROW, paint_item
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import Answer

PAGE = 6
_LIST = Rect(8, 40, 240, PAGE * ROW + 12)
_NOTES = Rect(8, _LIST.bottom + 2, 240, 74)
_TEXT_WIDTH = 224


class Shelf(PixelScreen):
    """Only the maps of one page are read, so a large folder opens as fast as a small one."""

    menu: Menu

    def __init__(self, context: FramehopperContext, at: str | None) -> None:
        super().__init__(context)
        self._paths = user_maps()
        self._pages = max(1, -(-len(self._paths) // PAGE))
        place = next((n for n, path in enumerate(self._paths) if str(path) == at), 0)
        self._turn_to(place // PAGE)
        self.menu.focus = self.menu.items[place % PAGE]

    def on_press(self, press: Press) -> Answer:
        turns = press.nav in (Nav.LEFT, Nav.RIGHT) and self.menu.focus in self._maps
        if turns and self._pages > 1:
            self._turn_to(self._page + (1 if press.nav is Nav.RIGHT else -1))
        return turns or super().on_press(press)

    def on_pointer(self, pointer: Pointer) -> Answer:
        if pointer.gesture is Gesture.SCROLL and pointer.scroll and self._pages > 1:
            self._turn_to(self._page + (1 if pointer.scroll > 0 else -1))
        return super().on_pointer(pointer)

    def paint(self, canvas: Canvas) -> None:
        text = self.text
        put_all(canvas, poster.film_wall(self.age))
        canvas.put(font.headline(text("shelf.title")), MIDDLE, 19)
        put_box(canvas, _LIST)
        put_box(canvas, _NOTES)
        for item in self.menu.items:
            paint_item(canvas, item, item is self.menu.focus, self.age)
        for item, path in self._maps.items():
            x, y, record = item.rect.right - 4, item.rect.top + 3, self._best(path)
            if item in self.errors:
                write(canvas, text("shelf.broken"), x, y, "R", RIGHT)
            elif record:
                write(
                    canvas,
                    clock(record.ticks, exact=True),
                    x,
                    y,
                    "I" if record.assisted else "L",
                    RIGHT,
                )
        if not self._maps:
            lines = font.wrap(text("shelf.empty"), _TEXT_WIDTH)
            write_lines(canvas, lines, MIDDLE, _LIST.center_y - len(lines) * 5, "W", CENTER)
        color = "I" if self.menu.focus in self.errors else "C"
        write_lines(canvas, self._notes(self.menu.focus), 16, _NOTES.top + 8, color)

    def _notes(self, item: Item) -> list[str]:
        if item in self.errors:
            return self.errors[item]
        if item not in self._maps:
            return font.wrap(self.strings("shelf.folder", folder=user_folder()), _TEXT_WIDTH)[:6]
        path = self._maps[item]
        lines = [font.shorten(path.name, _TEXT_WIDTH), ""]
        if (record := self._best(path)) is None:
            return [*lines, self.text("shelf.unbeaten")]
        score = self.text("shelf.best_score", score=record.score)
        time = self.text("shelf.best_time", time=clock(record.ticks, exact=True))
        return [*lines, score, time, self.text("assisted") if record.assisted else ""]

    def _best(self, path: Path) -> Best | None:
        course = self._courses.get(path)
        return course and self.campaign.best(course, self.context.assisted)

    def _turn_to(self, page: int, *, by_button: bool = False) -> None:
        self._page = page % self._pages
        self._maps: dict[Item, Path] = {}
        self._courses: dict[Path, Course] = {}
        self.errors: dict[Item, list[str]] = {}
        for row, path in enumerate(self._paths[self._page * PAGE :][:PAGE]):
            item = Item(path.stem, rect=Rect(12, _LIST.top + 6 + row * ROW, 232, ROW))
            self._maps[item] = path
            try:
                level = vetted(str(path))
                item.label, self._courses[path] = (
                    level.name or path.stem,
                    Course.of(str(path), level),
                )
                item.choose = partial(self.way.choose_helper, str(path))
            except SuiteError as error:
                self.errors[item] = explain(error, path, _TEXT_WIDTH, lines=6)
            item.label = font.shorten(item.label.upper(), 150)
        back = self.way.show_title
        buttons = [Item(self.text("back"), back, rect=Rect(12, 214, 60, ROW))]
        if self._pages > 1:
            label = self.text("shelf.page", page=self._page + 1, pages=self._pages)
            turn = partial(self._turn_to, self._page + 1, by_button=True)
            buttons.append(Item(label, turn, rect=Rect(140, 214, 104, ROW)))
        self.menu = Menu([*self._maps, *buttons], back=back)
        if by_button:
            self.menu.focus = buttons[-1]
