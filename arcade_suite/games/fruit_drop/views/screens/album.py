"""The ending: a postcard from each chapter, dealt in turn, with the stars that were won there."""

import math
from collections.abc import Callable
from functools import partial

from arcade_suite.core.easing import ease_out
from arcade_suite.core.geometry import Rect
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.art import icons, postcards, powers
from arcade_suite.games.fruit_drop.levels.model import CHAPTERS, LAST_LEVEL, levels_of
from arcade_suite.games.fruit_drop.views import style, widgets
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.screens.results import CONFETTI
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.effects import Particles
from arcade_suite.graphics.text import LEFT
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import READING_TICKS, Screen

_DEAL = 18
"""Ticks from one card to the next, which is also the time that each takes to land."""
_VOLLEY = 45
_GAP = 8
_NAME = style.STRONG._replace(size=19)


class Album(Screen):
    context: FruitDropContext
    menu: Menu
    guard = READING_TICKS

    def __init__(self, context: FruitDropContext, onward: Callable[[], None]) -> None:
        super().__init__(context)
        self._onward = onward
        self.menu = Menu([Item("", self._go_on)], back=self._go_on)
        progress = context.campaign.progress
        self._stars = [progress.stars_in(chapter) for chapter in range(1, CHAPTERS + 1)]
        self._confetti = Particles()

    @property
    def song(self) -> str | None:
        return self.context.song(CHAPTERS)

    @property
    def landed(self) -> int:
        return min(self.age // _DEAL, CHAPTERS)

    def layout(self, canvas: Canvas) -> None:
        self._backdrop = self.context.backdrop(canvas, CHAPTERS)
        self.pause_button = corner = self.context.layout.corner
        middle, is_wide = canvas.rect.center_x, canvas.width >= 1000
        self._head = Rect(middle - 288, 10 if is_wide else corner.bottom + 10, 576, 78)
        button = self.menu.focus
        button.label = self.strings("result.onward")
        button.rect = Rect.around(middle, canvas.height - 46, 320, 64)
        across, down = (5, 3) if is_wide else (3, 5)
        width, height = (side + _GAP for side in postcards.SIZE)
        room = button.rect.top - self._head.bottom - 20
        self._zoom = min(room / (down * height), (canvas.width - 16) / (across * width), 1.1)
        self._middle = middle, (button.rect.top + self._head.bottom) / 2
        self._places = [
            ((n % across - (across - 1) / 2) * width, (n // across - (down - 1) / 2) * height)
            for n in range(CHAPTERS)
        ]
        canvas.chores += (partial(self._preload, canvas, n) for n in range(1, CHAPTERS + 1))

    def tick(self) -> None:
        before = self.landed
        super().tick()
        self._confetti.tick()
        if self.landed > before:
            rising = sounds.COMBOS[before * len(sounds.COMBOS) // CHAPTERS]
            self.context.play(sounds.LAST_FIREWORK if self.landed == CHAPTERS else rising)
        if self.landed == CHAPTERS and self.age % _VOLLEY == 0:
            place = self._places[self.age // _VOLLEY * 7 % CHAPTERS]
            self._confetti.emit(CONFETTI, *place, *powers.SPECTRUM)

    def paint(self, canvas: Canvas) -> None:
        self._backdrop.paint(canvas)
        with canvas.moved(*self._middle, self._zoom):
            for chapter in range(1, min(self.landed + 1, CHAPTERS) + 1):
                self._paint_card(canvas, chapter)
            self._confetti.paint(canvas)
        self._paint_head(canvas)
        button = self.menu.focus
        down = button is self.menu.pressed
        widgets.paint_button(
            canvas, button.rect, style.SUNNY, button.label, icons.PLAY, focused=True, down=down
        )

    def _go_on(self) -> None:
        """The first press deals the rest."""
        if self.landed == CHAPTERS:
            self._onward()
        else:
            self.age = CHAPTERS * _DEAL - 1

    def _preload(self, canvas: Canvas, chapter: int) -> None:
        with canvas.moved(0, 0, self._zoom):
            canvas.preload(postcards.postcard(chapter))

    def _paint_card(self, canvas: Canvas, chapter: int) -> None:
        (x, y), card = self._places[chapter - 1], postcards.postcard(chapter)
        if chapter > self.landed:
            height = 1 - ease_out(self.age % _DEAL / _DEAL)
            angle = (-1) ** chapter * 24 * height
            canvas.put(card, x, y, scale=1 + height, angle=angle, alpha=1 - height)
            return
        canvas.put(card, x, y)
        name = self.strings(f"chapter.{chapter}")
        canvas.text(name, x, y + 46, _NAME, max_width=card.width - 20)
        stars, most = self._stars[chapter - 1], 3 * len(levels_of(chapter))
        canvas.put(icons.sized(icons.STAR, 20), x - 28, y + 65)
        canvas.text(f"{stars}/{most}", x - 14, y + 66, style.LABEL, align=LEFT)
        if stars == most:
            lean = 12 + 4 * math.sin(canvas.time * 3 + chapter)
            canvas.put(icons.sized(icons.TROPHY, 52), x + 80, y - 58, angle=lean)

    def _paint_head(self, canvas: Canvas) -> None:
        head, strings = self._head, self.strings
        canvas.panel(style.PILL, head)
        canvas.text(strings("album.title"), head.center_x, head.top + 26, style.SUBHEADING)
        line = strings("album.stars", stars=sum(self._stars[: self.landed]), most=3 * LAST_LEVEL)
        if self.landed == CHAPTERS:
            line += f"  ·  {strings('album.thanks')}"
        canvas.text(line, head.center_x, head.bottom - 19, style.BODY, max_width=head.width - 40)
