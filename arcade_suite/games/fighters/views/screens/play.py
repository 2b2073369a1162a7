"""The fight, from its countdown to its finishing blow."""

from collections import deque
from collections.abc import Callable
from functools import partial

from arcade_suite.controls.navigation import Gesture, Nav, Pointer, Press
from arcade_suite.controls.touch import TouchButtons
from arcade_suite.core.actions import Held
from arcade_suite.core.run import Run
from arcade_suite.games.fighters.art import shared
from arcade_suite.games.fighters.rules.events import Ended, Hit, Restarted
from arcade_suite.games.fighters.rules.match import DRAW, RESTART, Match
from arcade_suite.games.fighters.rules.opponent.roster import Rival
from arcade_suite.games.fighters.views.close_up import paint_close_up
from arcade_suite.games.fighters.views.coach import Coach, paint_boxes
from arcade_suite.games.fighters.views.countdown import Countdown
from arcade_suite.games.fighters.views.finish import LEAD_IN, Finish, Frame
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.games.fighters.views.restart_hold import RestartHold
from arcade_suite.games.fighters.views.screens.result import Result
from arcade_suite.games.fighters.views.world import WorldView
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.play_screen import PlayScreen
from arcade_suite.stage.screens import Context


class Play(PlayScreen[Match]):
    finish: Finish | None

    def __init__(self, context: Context, run: Run, look: Look, score: Callable[[], str]) -> None:
        super().__init__(context, run)
        self.look, self._score = look, score
        self._restart_hold, self._coach = RestartHold(look), Coach(look)
        self._events: list[object] = []
        self._shows_boxes = False
        self._begin(counts_down=not context.launch.direct)

    @property
    def song(self) -> str | None:
        return self.run.setup.game if self.rules.winner is None else None

    @property
    def busy(self) -> bool:
        """Neither a script nor the step key waits for a countdown."""
        is_live = not self.scripted and self.host.pace > 0
        return self.finish is not None or (self.countdown.is_counting and is_live)

    def show_boxes(self, *, shown: bool) -> None:
        """And the rest of training's instruments."""
        self._shows_boxes = shown and self.rules.is_training
        self.world.overlay = paint_boxes if self._shows_boxes else None

    def layout(self, canvas: Canvas) -> None:
        self.look.fit(canvas, Rival.of(self.run.setup))
        self.touch = TouchButtons(self.host.mapper, self.look.layout.buttons)
        self.pause_button = self.look.layout.pause
        canvas.chores.append(partial(self._preload, canvas))

    def advance(self, held: Held | None) -> None:
        is_scripted, self._events = self.scripted, []
        self.countdown.skip()
        super().advance(held if held is None else self._sift(held))
        if Restarted() in self._events:
            self._begin(counts_down=not is_scripted)
            if not self.is_on_top:
                self.context.screens.pop()
        self._coach.follow(self.rules, self._events)
        self._frames.append(Frame(self.rules.copy(), self._events))
        if {Hit, Ended} <= set(map(type, self._events)) and self.rules.is_knockout:
            self.finish = Finish(self.host, self.look, tuple(self._frames))

    def react(self, event: object) -> None:
        self._events.append(event)
        self.world.feedback.react(event, self.rules)

    def tick(self) -> None:
        self.countdown.tick()
        if self.finish is not None:
            self.finish.tick()
            self.finish = None if self.finish.is_over else self.finish
        if self.rules.winner is not None and self.finish is None and self.is_on_top:
            self.world.end(self.rules)
            self.world.feedback.celebrate(self.rules.winner)
            result = Result(self.context, self.look, self.rules.winner, self._score(), self)
            self.context.screens.push(result)
        self.world.tick(self.rules)

    def paint(self, canvas: Canvas) -> None:
        look = self.look
        if self.finish is not None and not self.finish.is_hanging:
            self.finish.paint_replay(canvas)
            canvas.put(shared.PAUSE, *look.layout.pause.center, alpha=0.8)
            return
        self.world.paint(canvas, self.rules)
        if look.layout.close_up is not None:
            paint_close_up(canvas, look.layout.close_up, look.paint_inset, self.world, self.rules)
            look.paint_bezel(canvas)
        for button in self.touch.buttons if self.context.shows_controls else ():
            down, lit = self.host.mapper.is_held(button.action), button is self.touch.hovered
            canvas.keep(look.paint_button, button, down, lit)
        canvas.put(shared.PAUSE, *look.layout.pause.center, alpha=0.8)
        look.paint_hud(canvas, self.rules, self.world.sprites)
        if self._shows_boxes:
            self._coach.paint(canvas)
        self.countdown.paint(canvas)
        if self.finish is not None:
            self.finish.paint_call(canvas)
        elif self.rules.winner is None:
            self._restart_hold.paint(canvas)

    def on_press(self, press: Press) -> bool:
        """Any press skips the replay, bar one that pauses. The restart key goes on to restart."""
        if self.finish is None or press.key == "escape" or press.nav is Nav.START:
            return False
        if press.action in RESTART:
            self.finish = None
            return False
        return not (press.stick or press.repeated) and self._skip()

    def on_pointer(self, pointer: Pointer) -> bool:
        is_used = self.context.shows_controls and self.touch.point(pointer)
        return (pointer.gesture is Gesture.PRESS and self._skip()) or is_used

    def on_earlier_finger(self, pointer: Pointer) -> None:
        self.touch.point(pointer)

    def _begin(self, *, counts_down: bool) -> None:
        self.world = WorldView(self.host, self.look, self.rules)
        self.show_boxes(shown=self._shows_boxes)
        is_wanted = counts_down and not self.rules.is_training
        self.countdown = Countdown(self.host, self.look, is_wanted=is_wanted)
        self.finish = None
        self._frames: deque[Frame] = deque(maxlen=LEAD_IN)

    def _sift(self, held: Held) -> Held:
        """Someone who plays alone may use either player's controls."""
        if self.rules.opponent is not None:
            held = {action.removeprefix("p2."): strength for action, strength in held.items()}
        if self.rules.tuning.restarts_mid_match:
            held = self._restart_hold.sift(held, is_over=self.rules.winner is not None)
        return held

    def _skip(self) -> bool:
        if self.finish is None or not self.finish.is_skipped_by_a_press():
            return False
        self.finish = None
        return True

    def _preload(self, canvas: Canvas) -> None:
        look = self.look
        for zoom in look.layout.zooms:
            with canvas.moved(0, 0, zoom):
                canvas.preload(*shared.PICTURES, *look.pictures())
        with canvas.rehearsal():
            for winner in (DRAW, 1, 2):
                look.paint_result(canvas, winner, "0123456789 \N{EN DASH}", 1, ready=True)
            for word in ("123", self.strings("fight"), self.strings("knockout")):
                look.paint_call(canvas, word, 1, alpha=1)
        look.preload(canvas)
