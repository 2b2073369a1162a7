"""The card that explains an obstacle in one line, the first time that it appears."""

import math

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.levels.board import Fruit, Tile
from arcade_suite.games.fruit_drop.views import style
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.pieces import paint_tile
from arcade_suite.games.fruit_drop.views.screens.card import Card, row
from arcade_suite.graphics.canvas import Canvas


class Lesson(Card):
    height = 410

    def __init__(self, context: FruitDropContext, name: str, sample: Tile) -> None:
        super().__init__(context, {"lesson.close": self._close})
        self.menu.back = self._close
        self._name = name
        self._sample = sample if sample.blocker else sample._replace(fruit=Fruit.APPLE)

    def places(self, sheet: Rect) -> list[Rect]:
        return [row(sheet, 314, 68, margin=150)]

    def paint_face(self, canvas: Canvas, strings: Strings, sheet: Rect, time: float) -> None:
        x, room = sheet.center_x, sheet.width - 40
        title, line = (strings(f"lesson.{self._name}.{part}") for part in ("title", "line"))
        canvas.text(title, x, sheet.top + 56, style.HEADING, max_width=room)
        canvas.panel(style.WELL, Rect.around(x, sheet.top + 176, 156, 152))
        with canvas.moved(x, sheet.top + 176, 1.25):
            angle = 4 * math.sin(time * 2.2) if self._sample.swappable else 0
            paint_tile(canvas, strings, self._sample, 0, 0, angle=angle)
        canvas.text(line, x, sheet.top + 281, style.BODY, max_width=room)
        self.paint_button(canvas, "lesson.close")

    def _close(self) -> None:
        self.context.campaign.learn(self._name)
        self.context.screens.pop()
