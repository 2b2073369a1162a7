"""The voyage: the world under the HUD."""

import math
from collections.abc import Callable
from functools import partial

from arcade_suite.controls.navigation import Pointer, Press
from arcade_suite.core.run import Run
from arcade_suite.core.timestep import ticks
from arcade_suite.games.pixel_fruits import sounds
from arcade_suite.games.pixel_fruits.art import icons
from arcade_suite.games.pixel_fruits.levels.model import Giver
from arcade_suite.games.pixel_fruits.rules import events
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views.context import PixelFruitsContext
from arcade_suite.games.pixel_fruits.views.feedback import Feedback
from arcade_suite.games.pixel_fruits.views.hud.hud import Hud, Speech
from arcade_suite.games.pixel_fruits.views.hud.panels import Gauges
from arcade_suite.games.pixel_fruits.views.screens.ending import Ending
from arcade_suite.games.pixel_fruits.views.screens.menus import Menus
from arcade_suite.games.pixel_fruits.views.widgets import paint_cap
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Cue
from arcade_suite.stage.play_screen import PlayScreen
from arcade_suite.stage.screens import Answer

_GLANCE = 6
"""Ticks between looks at what changes slowly."""
_EARSHOT = 170
_CELEBRATION = ticks(2.2)


class Play(PlayScreen[Voyage]):
    context: PixelFruitsContext
    hud: Hud

    def __init__(
        self, context: PixelFruitsContext, run: Run, onward: Callable[[], None] | None
    ) -> None:
        """`onward` sails to the next sea of a pack."""
        super().__init__(context, run)
        voyage = self.rules
        self.feedback = Feedback(self.host, context.words, voyage)
        self._gauges, self._onward = Gauges(voyage.pirate), onward
        self._last_page = 0
        self._theme = voyage.sea.nearest_island(*voyage.pirate.position).theme
        """Of the island that was visited last."""
        self._speech: Speech | None = None
        self._challengers: set[int] = set()
        self._ending_in: int | None = None

    @property
    def song(self) -> str:
        return sounds.song_of(self._theme)

    def layout(self, canvas: Canvas) -> None:
        if hasattr(self, "hud"):
            self.hud.release()
        self.hud = Hud(canvas, self.host.mapper, self.context.words, self.open_page)
        self.pause_button, self._chores = self.hud.layout.pause, canvas.chores
        self.world = self.context.world(canvas, self.rules.sea)
        self._preload()
        self._look_around()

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
        if text := self.context.words.toast(event, self.rules.sea):
            is_news = isinstance(event, events.Advanced | events.Reminded | events.Completed)
            self.context.toasts.add(text, topic="quest" if is_news else type(event))
        match event:
            case events.Gifted() | events.Bought() | events.Awarded():
                self._preload()
            case events.Accepted(errand) | events.Reminded(_, errand) if (
                errand.giver is self.rules.giver_in_reach
            ):
                self._say(errand.giver, errand.quest.offer)
            case events.Completed(errand):
                self._say(errand.giver, errand.quest.thanks)
            case events.SentOn(giver):
                self._say(giver, giver.quests[-1].thanks)
            case events.Won():
                self._ending_in = _CELEBRATION

    def tick(self) -> None:
        super().tick()
        self.context.toasts.tick()
        self._gauges.tick(self.rules.pirate)
        if not self.is_on_top:
            self.feedback.shake.tick()
            return
        self.feedback.tick(self.rules)
        self.hud.tick()
        if self.age % _GLANCE == 0:
            self._look_around()
        if self._ending_in is not None:
            self._ending_in -= 1
            # The world stands still under the card, but not for a script.
            if self._ending_in <= 0 and not self.scripted:
                self._ending_in = None
                self.hud.release()
                self.context.screens.push(Ending(self.context, self.rules.copy(), self._onward))

    def paint(self, canvas: Canvas) -> None:
        self.world.paint(canvas, self.rules, self.feedback)
        if self.is_on_top:
            with canvas.aligned():
                self._paint_hud(canvas)

    def on_press(self, press: Press) -> Answer:
        if press.action != "menus":
            return None
        self.open_page(self._last_page)
        return Cue.CHOOSE

    def on_pointer(self, pointer: Pointer) -> Answer:
        return self.hud.point(pointer, controls=self.context.shows_controls)

    def on_earlier_finger(self, pointer: Pointer) -> None:
        self.hud.work_controls(pointer)

    def _paint_hud(self, canvas: Canvas) -> None:
        context, voyage = self.context, self.rules
        if giver := voyage.giver_in_reach:
            x, y = self.world.on_screen(voyage, self.feedback, giver.position)
            paint_cap(canvas, context.words.control("interact"), x + 34, y - 62)
        self.hud.paint_panels(canvas, voyage, self._gauges, self._speech)
        if context.shows_controls:
            self.hud.paint_controls(canvas, voyage)
        canvas.put(icons.PAUSE, *self.hud.layout.pause.center)
        context.toasts.paint(canvas, self.hud.layout.toasts)

    def _say(self, giver: Giver, line: str) -> None:
        self._speech = (giver, line) if line else None

    def _look_around(self) -> None:
        voyage, here = self.rules, self.rules.pirate.position
        self.world.look_ahead(here)
        self.hud.fading.look(*self.world.action(voyage, self.feedback))
        self._theme = island.theme if (island := voyage.island) else self._theme
        if self._speech and math.dist(self._speech[0].position, here) > _EARSHOT:
            self._speech = None
        if (captain := voyage.captain_in_pursuit) and captain.id not in self._challengers:
            self._challengers.add(captain.id)
            self.host.mixer.play(sounds.CHALLENGE)

    def _preload(self) -> None:
        voyage = self.rules.copy()
        self._chores += (
            partial(self.world.preload_gear, voyage),
            partial(self.hud.preload, voyage, self.context.toasts),
        )
