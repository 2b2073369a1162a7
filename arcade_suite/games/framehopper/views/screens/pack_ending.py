"""The card that ends a pack."""

from functools import partial

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, panels, particles, poster
from arcade_suite.games.framehopper.art.cast.costume import Pose
from arcade_suite.games.framehopper.art.kit import enlarged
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


class PackEnding(Result):
    song = "framehopper-ending"

    def __init__(self, context: FramehopperContext, pack: Pack) -> None:
        super().__init__(context)
        self._pack, self._total = pack, self.campaign.total(pack, context.assisted)
        self._sparks = Sparks()
        leave = partial(self.way.show_shelf, inside=pack.path)
        self.menu = lay_out_list(Menu([Item(self.text("clear.next"), leave)], back=leave), 214)

    def tick(self) -> None:
        if self.age % 45 == 0:
            x = MIDDLE + (72 if self.age % 90 else -72)
            self._sparks.fountain(particles.CONFETTI, x, _STAGE.bottom - 16, 16, 3.8, life=56)
        self._sparks.tick()
        super().tick()

    def paint(self, canvas: Canvas) -> None:
        pack, total, text = self._pack, self._total, self.text
        put_all(canvas, poster.film_wall(self.age))
        canvas.put(font.headline(text("credits.end")), MIDDLE, 19)
        put_box(canvas, _STAGE, panels.GOLD_BOX)
        title = font.wrap(pack.title.upper(), 200)[:2]
        write_lines(canvas, title, MIDDLE, _STAGE.top + 21 - len(title) * font.LINE, "r", CENTER)
        credit = text("pack.author", author=pack.author) if pack.author else text("credits.thanks")
        write(canvas, font.shorten(credit, 200), MIDDLE, _STAGE.top + 24, "K", CENTER)
        window = Rect(_STAGE.left + 4, _STAGE.top + 36, _STAGE.width - 8, _STAGE.height - 40)
        put_box(canvas, window, panels.SKY_BOX)
        for n, costume in enumerate(COSTUMES.values()):
            art = enlarged(costume.animations[Pose.VICTORY].at(self.age + n * 7), 2)
            canvas.put(art, MIDDLE - 76 + n * 49, window.bottom - 4)
        put_all(canvas, self._sparks.pictures())

        put_box(canvas, _FIGURES)
        figures = {
            "pack.levels": str(len(pack.levels)),
            "pack.scores": str(total.score),
            "pack.times": clock(total.ticks, exact=True),
        }
        for row, (key, value) in enumerate(figures.items()):
            y = _FIGURES.top + (7 if total.assisted else 12) + row * 12
            write(canvas, text(key), _FIGURES.left + 16, y, "C")
            write(canvas, value, _FIGURES.right - 16, y, "W", RIGHT)
        if total.assisted:
            write(canvas, text("assisted"), MIDDLE, _FIGURES.bottom - 14, "I", CENTER)
        self.paint_choices(canvas)
