"""The card that ends a pack or a boss rush."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, panels, particles, poster
from arcade_suite.games.framehopper.art.cast.costume import Pose
from arcade_suite.games.framehopper.art.kit import enlarged
from arcade_suite.games.framehopper.campaign import Rush
from arcade_suite.games.framehopper.views.actors.hero import COSTUMES
from arcade_suite.games.framehopper.views.actors.sparks import Sparks
from arcade_suite.games.framehopper.views.context import FramehopperContext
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
from arcade_suite.games.framehopper.views.screens.cards import Result
from arcade_suite.games.framehopper.views.sheet import lay_out_list
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.making.packs import Pack
from arcade_suite.stage.menu import Item, Menu

_STAGE, _FIGURES = Rect(16, 40, 224, 112), Rect(16, 154, 224, 56)


class Words(NamedTuple):
    heading: str
    title: str
    credit: str
    figures: dict[str, str]
    assisted: bool


def pack_finale(context: FramehopperContext, pack: Pack) -> "Finale":
    text, total = context.text, context.campaign.total(pack, context.assisted)
    credit = text("pack.author", author=pack.author) if pack.author else text("credits.thanks")
    figures = {
        text("pack.levels"): str(len(pack.levels)),
        text("pack.scores"): str(total.score),
        text("pack.times"): clock(total.ticks, exact=True),
    }
    words = Words(text("credits.end"), pack.title.upper(), credit, figures, total.assisted)
    return Finale(context, words, partial(context.way.show_shelf, inside=pack.path))


def rush_finale(context: FramehopperContext, rush: Rush) -> "Finale":
    text, best = context.text, context.campaign.progress.rush_ticks
    figures = {
        text("clear.time"): clock(rush.ticks, exact=True),
        text("rush.best"): clock(best, exact=True) if best else "-",
        text("rush.lives"): str(rush.lives),
    }
    credit = text("clear.new_best" if rush.is_best else "rush.again")
    words = Words(text("rush.title"), text("rush.won"), credit, figures, rush.assisted)
    return Finale(context, words, context.way.show_title)


class Finale(Result):
    song = "framehopper-ending"

    def __init__(
        self, context: FramehopperContext, words: Words, leave: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._words, self._sparks = words, Sparks()
        self.menu = lay_out_list(Menu([Item(self.text("clear.next"), leave)], back=leave), 214)

    def tick(self) -> None:
        if self.age % 45 == 0:
            x = MIDDLE + (72 if self.age % 90 else -72)
            self._sparks.fountain(particles.CONFETTI, x, _STAGE.bottom - 16, 16, 3.8, life=56)
        self._sparks.tick()
        super().tick()

    def paint(self, canvas: Canvas) -> None:
        heading, name, credit, figures, assisted = self._words
        put_all(canvas, poster.film_wall(self.age))
        canvas.put(font.headline(heading), MIDDLE, 19)
        put_box(canvas, _STAGE, panels.GOLD_BOX)
        title = font.wrap(name, 200)[:2]
        write_lines(canvas, title, MIDDLE, _STAGE.top + 21 - len(title) * font.LINE, "r", CENTER)
        write(canvas, font.shorten(credit, 200), MIDDLE, _STAGE.top + 24, "K", CENTER)
        window = Rect(_STAGE.left + 4, _STAGE.top + 36, _STAGE.width - 8, _STAGE.height - 40)
        put_box(canvas, window, panels.SKY_BOX)
        for n, costume in enumerate(COSTUMES.values()):
            art = enlarged(costume.animations[Pose.VICTORY].at(self.age + n * 7), 2)
            canvas.put(art, MIDDLE - 76 + n * 49, window.bottom - 4)
        put_all(canvas, self._sparks.pictures())

        put_box(canvas, _FIGURES)
        for row, (key, value) in enumerate(figures.items()):
            y = _FIGURES.top + (7 if assisted else 12) + row * 12
            write(canvas, key, _FIGURES.left + 16, y, "C")
            write(canvas, value, _FIGURES.right - 16, y, "W", RIGHT)
        if assisted:
            write(canvas, self.text("assisted"), MIDDLE, _FIGURES.bottom - 14, "I", CENTER)
        self.paint_choices(canvas)
