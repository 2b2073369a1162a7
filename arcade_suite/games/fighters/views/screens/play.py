"""The fight."""

from functools import partial

from arcade_suite.controls.navigation import Pointer
from arcade_suite.controls.touch import TouchButtons
from arcade_suite.core.run import Run
from arcade_suite.games.fighters.art import shared
from arcade_suite.games.fighters.rules.events import Restarted
from arcade_suite.games.fighters.rules.match import DRAW, Match
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.games.fighters.views.screens.result import Result
from arcade_suite.games.fighters.views.world import WorldView
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.play_screen import PlayScreen
from arcade_suite.stage.screens import Context


class Play(PlayScreen[Match]):
    def __init__(self, context: Context, run: Run, look: Look) -> None:
        super().__init__(context, run)
        self.look = look
        self.world = WorldView(self.host, look, self.rules)

    @property
    def song(self) -> str | None:
        return self.run.setup.game if self.rules.winner is None else None

    def layout(self, canvas: Canvas) -> None:
        self.look.fit(canvas)
        self.touch = TouchButtons(self.host.mapper, self.look.layout.buttons)
        self.pause_button = self.look.layout.pause
        canvas.chores.append(partial(self._preload, canvas))

    def react(self, event: object) -> None:
        if isinstance(event, Restarted):
            self.world = WorldView(self.host, self.look, self.rules)
            if not self.is_on_top:
                self.context.screens.pop()
        self.world.feedback.react(event, self.rules)

    def tick(self) -> None:
        self.world.tick(self.rules)
        if self.rules.winner is not None and self.is_on_top:
            self.context.screens.push(Result(self.context, self.look, self.rules.winner, self))

    def paint(self, canvas: Canvas) -> None:
        self.world.paint(canvas, self.rules)
        for button in self.touch.buttons if self.context.shows_controls else ():
            down, lit = self.host.mapper.is_held(button.action), button is self.touch.hovered
            self.look.paint_button(canvas, button, down=down, lit=lit)
        canvas.put(shared.PAUSE, *self.look.layout.pause.center, alpha=0.8)
        self.look.paint_hud(canvas, self.rules, self.world.sprites)

    def on_pointer(self, pointer: Pointer) -> bool:
        return self.context.shows_controls and self.touch.point(pointer)

    def on_earlier_finger(self, pointer: Pointer) -> None:
        self.touch.point(pointer)

    def _preload(self, canvas: Canvas) -> None:
        with canvas.moved(0, 0, self.look.layout.zoom):
            canvas.preload(*shared.PICTURES)
        with canvas.rehearsal():
            for winner in (DRAW, 1, 2):
                self.look.paint_result(canvas, winner, 1, ready=True)
        self.look.preload(canvas)
