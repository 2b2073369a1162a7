"""The title screen."""

import math
from functools import cache, partial

from arcade_suite.controls.navigation import Gesture, Nav, Pointer, Press
from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.art import items, logo
from arcade_suite.games.framehopper.art.cast.portraits import CAL_STANDING
from arcade_suite.games.framehopper.art.kit import Placed
from arcade_suite.games.framehopper.art.palette import BLACK
from arcade_suite.games.framehopper.art.poster import meadow_stage
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import Item as Contents
from arcade_suite.games.framehopper.levels.model import Theme
from arcade_suite.games.framehopper.views.actors.things import bob
from arcade_suite.games.framehopper.views.context import FramehopperContext, PixelScreen
from arcade_suite.games.framehopper.views.layout import BAND, MIDDLE, WIDTH
from arcade_suite.games.framehopper.views.pen import CENTER, blinks, put_all, put_box, write
from arcade_suite.games.framehopper.views.sheet import ROW, paint_item
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Cue, Item, Menu
from arcade_suite.stage.screens import Answer

GROUND = 176
_RUSH = Rect(136, GROUND + 1, 104, ROW - 1)
PATIENCE = ticks(10)
"""How long it waits for a press before it plays a demo."""


class Title(PixelScreen):
    """It waits for a press, and then shows its menu."""

    def __init__(self, context: FramehopperContext, *, started: bool = False) -> None:
        super().__init__(context)
        if started:
            self._open_menu()

    def tick(self) -> None:
        super().tick()
        if self.menu is None and self.age % PATIENCE == 0:
            self.way.show_demo()

    def on_press(self, press: Press) -> Answer:
        if self.menu is not None or press.nav not in (Nav.CONFIRM, Nav.START):
            return super().on_press(press)
        self._open_menu()
        return Cue.CHOOSE

    def on_pointer(self, pointer: Pointer) -> Answer:
        if self.menu is None and pointer.gesture is Gesture.RELEASE:
            return self.on_press(Press(Nav.CONFIRM))
        return super().on_pointer(pointer)

    def paint(self, canvas: Canvas) -> None:
        meadow, tick = theme_art(Theme.MEADOW), self.age
        canvas.clear(meadow.backdrop.sky)
        put_all(
            canvas, ((a, x, y + 16) for a, x, y in meadow.backdrop.placed(0, 0, tick * 3, WIDTH))
        )
        canvas.put(meadow_stage(WIDTH, 16), 0, GROUND)
        canvas.fill(BAND, BLACK)
        put_all(canvas, logo_at(MIDDLE, 14, tick))

        canvas.put(CAL_STANDING.at(tick), MIDDLE, GROUND)
        for step, x in enumerate((160, 176, 192)):
            canvas.put(items.CARROT.at(tick - step * 8), x, 146 - step % 2 * 10 + bob(tick + x))
        canvas.put(items.BALLOONS[Contents.SWAP_STAR].at(tick), 92, 140 + bob(tick))
        pace = tick // 3 % 80
        walker = meadow.skins[Kind.WALKER].moving.at(tick, 1 if pace < 40 else -1)
        canvas.put(walker, 212 - abs(pace - 40), GROUND)

        if self.menu is not None:
            if self.campaign.ending_unlocked:
                put_box(canvas, _RUSH.inset(-2))
            for item in self.menu.items:
                paint_item(canvas, item, item is self.menu.focus, tick)
            return
        if blinks(tick, 60):
            write(canvas, self.text("start"), MIDDLE, 204, "Y", CENTER)
        write(canvas, self.text("copyright"), MIDDLE, 223, "w", CENTER)

    def _open_menu(self) -> None:
        text = self.text
        begun = bool(self.campaign.progress.cleared_acts or self.campaign.progress.checkpoints)
        choices = [
            Item(text("menu.continue" if begun else "menu.start"), self.way.set_out),
            Item(text("shelf.title"), self.way.show_shelf),
            Item(text("menu.story"), partial(self.way.show_opening, then=self.way.show_title)),
            Item(text("menu.options"), self.host.show_options),
            Item(text("menu.controls"), self.host.show_controls),
            Item(
                text("menu.ending"), self.way.show_ending if self.campaign.ending_unlocked else None
            ),
        ]
        for n, item in enumerate(choices):
            item.rect = Rect(24 + n // 3 * 112, BAND.top + 3 + n % 3 * ROW, 104, ROW)
        if self.campaign.ending_unlocked:
            choices.append(Item(text("rush.title"), self.way.start_rush, rect=_RUSH))
        self.menu = Menu(choices)


def logo_at(x: int, top: int, tick: int) -> list[Placed]:
    """A hop runs along the second word every few seconds."""
    letters = [
        (letter, x + offset, top + 44 - _hop(tick % 180 - 40 - index * 6))
        for index, (letter, offset) in enumerate(logo.HOPPER)
    ]
    return [(logo.FILM, x, top), *letters]


@cache
def _hop(tick: int) -> int:
    return round(9 * math.sin(math.pi * tick / 20)) if 0 < tick < 20 else 0
