"""Before each level: who will step in when the hero finds a Swap Star."""

from functools import partial

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, items, panels, poster
from arcade_suite.games.framehopper.art.cast.costume import Pose
from arcade_suite.games.framehopper.art.kit import enlarged
from arcade_suite.games.framehopper.levels.load import SCENES
from arcade_suite.games.framehopper.levels.model import Item as Contents
from arcade_suite.games.framehopper.rules.hero import HELPERS, Form
from arcade_suite.games.framehopper.views.actors.hero import COSTUMES, idling
from arcade_suite.games.framehopper.views.actors.things import bob
from arcade_suite.games.framehopper.views.context import FramehopperContext, PixelScreen
from arcade_suite.games.framehopper.views.hints import control_names
from arcade_suite.games.framehopper.views.layout import MIDDLE
from arcade_suite.games.framehopper.views.pen import CENTER, put_all, put_box, write, write_lines
from arcade_suite.games.framehopper.views.sheet import paint_item
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Item, Menu

_TALENTS = {Form.GLIDER: Pose.GLIDE, Form.SPIN: Pose.SPIN, Form.CLIMBER: Pose.CLING}


class HelperSelect(PixelScreen):
    menu: Menu

    def __init__(self, context: FramehopperContext, level: str) -> None:
        super().__init__(context)
        self._cards = {
            Item(
                form, partial(self.way.start, level, form), rect=Rect(8 + n * 81, 42, 78, 104)
            ): form
            for n, form in enumerate(HELPERS)
        }
        back = partial(self.way.show_map if level in SCENES else self.way.show_shelf, at=level)
        self._back = Item(self.text("back"), back, rect=Rect(94, 214, 60, 14))
        self.menu = Menu([*self._cards, self._back], back=back)
        self._shown = self.campaign.progress.helper
        self.menu.focus = self.menu.items[HELPERS.index(self._shown)]

    def tick(self) -> None:
        super().tick()
        self._shown = self._cards.get(self.menu.focus, self._shown)

    def paint(self, canvas: Canvas) -> None:
        put_all(canvas, poster.film_wall(self.age))
        canvas.put(font.headline(self.text("helper.title")), MIDDLE, 19)
        for item, form in self._cards.items():
            self._paint_card(canvas, item.rect, form, item is self.menu.focus)

        put_box(canvas, Rect(8, 149, 240, 63))
        names = control_names(self.host.mapper, self.context.shows_controls)
        talent = font.wrap(self.text(f"helper.{self._shown}.talent", **names), 224)
        write_lines(canvas, talent, MIDDLE, 156, "W", CENTER)
        canvas.put(items.BALLOONS[Contents.SWAP_STAR].at(self.age), 30, 201)
        write_lines(canvas, font.wrap(self.text("helper.star"), 196), 46, 187, "Y")
        paint_item(canvas, self._back, self.menu.focus is self._back, self.age)

    def _paint_card(self, canvas: Canvas, rect: Rect, form: Form, chosen: bool) -> None:
        put_box(canvas, rect, panels.GOLD_BOX if chosen else panels.GREY_BOX)
        window = Rect(rect.left + 4, rect.top + 4, rect.width - 8, 74)
        put_box(canvas, window, panels.SKY_BOX if chosen else panels.NIGHT_BOX)
        costume, x, y = COSTUMES[form], window.center_x, window.bottom - 5
        if not chosen:
            art = idling(costume, self.age)
        else:
            art = costume.animations[_TALENTS[form]].at(self.age * 2 // 3)
            y += bob(self.age, 1) - (2 if form is Form.GLIDER else 6)
            if form is Form.CLIMBER:
                x += 2
                canvas.put(poster.cliff(), window.right - 1, window.top + 1)
        canvas.put(enlarged(art, 2), x, y)
        name, role = self.text(f"helper.{form}.name"), self.text(f"helper.{form}.role")
        write(canvas, name, rect.center_x, rect.top + 81, "r" if chosen else "W", CENTER)
        write(canvas, role, rect.center_x, rect.top + 91, "K" if chosen else "w", CENTER)
