"""The voyage: the world under the HUD."""

from functools import partial

from arcade_suite.controls.navigation import Pointer, Press
from arcade_suite.core.run import Run
from arcade_suite.games.pixel_fruits import sounds
from arcade_suite.games.pixel_fruits.art import icons
from arcade_suite.games.pixel_fruits.rules import events
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views.context import PixelFruitsContext
from arcade_suite.games.pixel_fruits.views.feedback import Feedback
from arcade_suite.games.pixel_fruits.views.hud.hud import Hud
from arcade_suite.games.pixel_fruits.views.hud.panels import Gauges
from arcade_suite.games.pixel_fruits.views.screens.menus import Menus
from arcade_suite.games.pixel_fruits.views.widgets import paint_cap
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Cue
from arcade_suite.stage.play_screen import PlayScreen
from arcade_suite.stage.screens import Answer


class Play(PlayScreen[Voyage]):
    context: PixelFruitsContext
    hud: Hud
    song = sounds.VOYAGE_SONG

    def __init__(self, context: PixelFruitsContext, run: Run) -> None:
        super().__init__(context, run)
        self.feedback = Feedback(self.host, context.words, self.rules)
        self._gauges = Gauges(self.rules.pirate)
        self._last_page = 0

    def layout(self, canvas: Canvas) -> None:
        if hasattr(self, "hud"):
            self.hud.release()
        self.hud = Hud(canvas, self.host.mapper, self.context.words, self.open_page)
        self.pause_button, self._chores = self.hud.layout.pause, canvas.chores
        self._preload()

    def open_page(self, number: int) -> None:
        def close(last_page: int) -> None:
            self._last_page = last_page
            self.context.screens.pop()

        self.hud.release()
        self.context.toasts.clear()
        buy = partial(self.send, "buy")
        self.context.screens.push(Menus(self.context, lambda: self.rules, number, buy, close))

    def remember(self) -> None:
        self.feedback.remember(self.rules)

    def react(self, event: object) -> None:
        self.feedback.react(event, self.rules)
        if text := self.context.words.toast(event):
            self.context.toasts.add(text, topic=type(event))
        if isinstance(event, events.Gifted | events.Bought):
            self._preload()

    def tick(self) -> None:
        self.context.toasts.tick()
        self._gauges.tick(self.rules.pirate)
        if self.is_on_top:
            self.feedback.tick(self.rules)
        else:
            self.feedback.shake.tick()

    def paint(self, canvas: Canvas) -> None:
        context, voyage = self.context, self.rules
        context.world.paint(canvas, voyage, self.feedback)
        if not self.is_on_top:
            return
        if giver := voyage.giver_in_reach:
            x, y = context.world.on_screen(voyage, self.feedback, giver.position)
            paint_cap(canvas, context.words.control("interact"), x + 34, y - 62)
        self.hud.paint_panels(canvas, voyage, self._gauges)
        if context.shows_controls:
            self.hud.paint_controls(canvas, voyage)
        canvas.put(icons.PAUSE, *self.hud.layout.pause.center)
        context.toasts.paint(canvas, self.hud.layout.toasts)
        canvas.flush(aligned=True)

    def on_press(self, press: Press) -> Answer:
        if press.action != "menus":
            return None
        self.open_page(self._last_page)
        return Cue.CHOOSE

    def on_pointer(self, pointer: Pointer) -> Answer:
        return self.hud.point(pointer, controls=self.context.shows_controls)

    def on_earlier_finger(self, pointer: Pointer) -> None:
        self.hud.work_controls(pointer)

    def _preload(self) -> None:
        voyage = self.rules.copy()
        self._chores += (
            partial(self.context.world.preload_gear, voyage),
            partial(self.hud.preload, voyage, self.context.toasts),
        )
