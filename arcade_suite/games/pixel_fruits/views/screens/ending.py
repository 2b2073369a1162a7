"""The card that ends a voyage. Play goes on after it."""

import math
from collections.abc import Callable

from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import DT
from arcade_suite.games.pixel_fruits.art import cast, sparks
from arcade_suite.games.pixel_fruits.art.shapes import GOLD, GREEN, RED, WHITE
from arcade_suite.games.pixel_fruits.number_format import short
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.context import PixelFruitsContext
from arcade_suite.games.pixel_fruits.views.widgets import paint_modal, paint_text_button
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.effects import Particles
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import READING_TICKS, Screen

_MOST_CAPTAINS = 8


class Ending(Screen):
    context: PixelFruitsContext
    menu: Menu
    guard = READING_TICKS

    def __init__(
        self, context: PixelFruitsContext, voyage: Voyage, onward: Callable[[], None] | None
    ) -> None:
        super().__init__(context)
        words, log, close = context.words, voyage.log, context.screens.pop
        items = [Item(words("ending.onward"), onward)] if onward else []
        self.menu = Menu([*items, Item(words("ending.stay"), close)], back=close)
        self._sea, self._confetti = voyage.sea, Particles(160)
        minutes, seconds = divmod(int(voyage.ticks * DT), 60)
        self._figures = {
            "time": f"{minutes}:{seconds:02}",
            "level": str(voyage.pirate.level),
            "quests": str(len(log.done)),
            "victories": short(log.victories),
            "faints": short(log.faints),
            "beli": short(voyage.pirate.beli),
        }

    def layout(self, canvas: Canvas) -> None:
        width = min(canvas.width - 30, 700)
        lines = len(canvas.wrap(self._sea.ending, style.SMALL, width - 56))
        self._sheet = sheet = Rect.around(*canvas.rect.center, width, 396 + 19 * lines).moved(
            -3, -3
        )
        count = len(self.menu.items)
        across = min((width - 56) / count, 300)
        for n, item in enumerate(self.menu.items):
            x = sheet.center_x + (n - (count - 1) / 2) * across
            item.rect = Rect.around(x, sheet.bottom - 42, across - 14, 44)

    def tick(self) -> None:
        super().tick()
        self._confetti.tick()
        if self.age % 20 == 1 and self.age < 400:
            x = self._sheet.left + self._sheet.width * (self.age * 0.618 % 1)
            self._confetti.emit(sparks.CONFETTI, x, self._sheet.top + 40, RED, GOLD, GREEN, WHITE)

    def paint(self, canvas: Canvas) -> None:
        sheet, words = self._sheet, self.context.words
        paint_modal(canvas, sheet, dimming=self.age / 20)
        title = words("ending.title", sea=self._sea.name)
        canvas.text(
            title, sheet.center_x, sheet.top + 46, style.title(46), max_width=sheet.width - 50
        )
        captains = [home.species for home in self._sea.captains.values()][:_MOST_CAPTAINS]
        step = min(76, (sheet.width - 50) / max(len(captains), 1))
        for n, captain in enumerate(captains):
            x = sheet.center_x + (n - (len(captains) - 1) / 2) * step
            angle = 8 * math.sin(canvas.time * 3 + n)
            canvas.put(cast.portrait(captain), x, sheet.top + 128, angle=angle)
        box = Rect(sheet.left + 28, sheet.top + 166, sheet.width - 56, 0)
        canvas.paragraph(self._sea.ending, box, style.SMALL)
        for n, (key, figure) in enumerate(self._figures.items()):
            left, top = box.left + n % 3 * (box.width + 8) / 3, sheet.bottom - 216 + n // 3 * 70
            card = Rect(left, top, (box.width - 16) / 3, 62)
            canvas.panel(style.CARD, card)
            caption = words(f"ending.{key}")
            canvas.text(caption, card.center_x, top + 18, style.CAPTION, max_width=card.width - 14)
            canvas.text(figure, card.center_x, top + 41, style.HEADING, max_width=card.width - 14)
        for item in () if self.is_guarded else self.menu.items:
            paint_text_button(canvas, item, self.menu, GREEN)
        self._confetti.paint(canvas)
        canvas.flush()
