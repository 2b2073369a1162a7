"""The board, on which an attempt is played."""

from collections.abc import Callable
from functools import partial

from arcade_suite.controls.mapper import Device
from arcade_suite.controls.navigation import Gesture, Nav, Pointer, Press
from arcade_suite.core.dice import Dice
from arcade_suite.core.run import Run
from arcade_suite.core.timestep import ticks
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.levels.board import Cell, Swap
from arcade_suite.games.fruit_drop.rules.players import planner
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle, Status
from arcade_suite.games.fruit_drop.views import hud, style, widgets
from arcade_suite.games.fruit_drop.views.cheers import Cheers
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.cursor import Cursor
from arcade_suite.games.fruit_drop.views.screens.card import Card
from arcade_suite.games.fruit_drop.views.screens.lesson import Lesson, lessons_of
from arcade_suite.games.fruit_drop.views.screens.results import Defeat, Victory
from arcade_suite.games.fruit_drop.views.world import WorldView
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.play_screen import PlayScreen

HINT_AFTER = ticks(5)
_MOST_LESSONS = 3
_AFTERGLOW = ticks(1)
"""For so long the last bounces and scores are still dying away."""


class Play(PlayScreen[Puzzle]):
    context: FruitDropContext

    def __init__(self, context: FruitDropContext, run: Run, leave: Callable[[], None]) -> None:
        super().__init__(context, run)
        self.world = WorldView(context, self.rules)
        self.cursor = Cursor(self._swap, self._pick)
        self.cursor.is_shown = not (
            context.launch.direct or self.host.mapper.device is Device.POINTER
        )
        known = context.campaign.progress.lessons
        new = {name: tiles for name, tiles in lessons_of(self.rules.level) if name not in known}
        # A fuse ends the attempt, so it cannot wait for another board as the others can.
        lessons = sorted(new.items(), key=lambda lesson: lesson[0] != "fuse")[:_MOST_LESSONS]
        self._leave, self._lessons = leave, lessons
        self._lives = context.campaign.progress.lives
        """As the attempt began. A lost one is saved before its last move has been seen."""
        self._is_awaiting = self._is_over = False
        """Whether a swap has been sent and not yet answered, and whether the result is up."""
        self._idle = 0
        context.toasts.clear()

    @property
    def song(self) -> str | None:
        return None if self._is_over else self.context.song(self.rules.level.chapter)

    @property
    def ready(self) -> bool:
        """Whether the player may move: what they see is the board that the swap would meet."""
        waiting = self._is_awaiting or self.world.playback.busy
        return not waiting and self.rules.status is Status.PLAYING

    @property
    def busy(self) -> bool:
        """A script's next move waits only for the board. Its end waits for a still picture."""
        is_glowing = self.ready and self._idle < _AFTERGLOW and not self.scripted
        playback = self.world.playback
        return playback.is_moving if self._is_awaiting else playback.busy or is_glowing

    def layout(self, canvas: Canvas) -> None:
        """Have every texture of an attempt made at once, so that no cascade has to."""
        layout = self.context.layout
        self.pause_button = layout.pause
        self.world.fit(layout, self.context.setting(canvas, self.rules.level))
        canvas.chores += (
            partial(WorldView.preload, canvas, layout),
            partial(Cheers.preload, canvas, self.strings),
            partial(canvas.preload_text, self.strings("toast.shuffle"), style.TOAST_TEXT),
            partial(canvas.preload_panel, style.TOAST, self.context.toasts.height(1)),
            partial(hud.preload, canvas, self.strings),
        )

    def react(self, event: object) -> None:
        self._is_awaiting = False
        self.world.playback.add(event)

    def tick(self) -> None:
        super().tick()
        self.world.tick(self.age)
        self._idle = self._idle + 1 if self.ready else 0
        if self._idle < HINT_AFTER:
            self.world.hint = None
        elif self.world.hint is None:
            self.world.hint = planner(self.rules, Dice(0))
        if self.is_on_top and not self.world.playback.busy and (card := self._next_card()):
            self.cursor.drop()
            self.context.screens.push(card)
            card.tick()

    def paint(self, canvas: Canvas) -> None:
        strings, layout, world = self.strings, self.context.layout, self.world
        world.paint(canvas, self.cursor, playing=self.rules.status is Status.PLAYING)
        hud.paint_figures(
            canvas, strings, layout, world.playback.counters, self._lives, canvas.time
        )
        if self.cursor.is_shown:
            note = strings("keys", **self.host.mapper.labels())
            canvas.keep(widgets.paint_note, note, layout.keys)
        world.paint_effects(canvas)

    def on_press(self, press: Press) -> bool:
        if press.nav in (Nav.CONFIRM, Nav.BACK) and self.world.playback.skip_finale():
            return True
        return press.nav is not None and self.cursor.navigate(press.nav, repeated=press.repeated)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.PRESS:
            self.world.playback.skip_finale()
        self.cursor.point(pointer.gesture, *self.context.layout.to_board(pointer.x, pointer.y))

    def _next_card(self) -> Card | None:
        """What the player is owed once the board has come to rest."""
        context = self.context
        if (outcome := context.campaign.outcome) is not None:
            self._is_over = True
            self._lives = self._lives if outcome.lives is None else outcome.lives
            if outcome.stars:
                return Victory(context, outcome, self._leave)
            context.play(sounds.LOSS)
            return Defeat(context, outcome, self.rules.copy(), self._leave)
        known = context.campaign.progress.lessons
        lessons = () if context.launch.direct or self.rules.turn else self._lessons
        return next((Lesson(context, *each) for each in lessons if each[0] not in known), None)

    def _pick(self, cell: Cell) -> bool:
        piece = self.world.playback.pieces.get(cell)
        if piece is None or self.rules.status is not Status.PLAYING:
            return False
        if piece.tile.swappable:
            self.world.feedback.sound(sounds.PICK)
        elif self.ready:
            self.world.feedback.sound(sounds.INVALID)
            piece.landed = 0
        return piece.tile.swappable

    def _swap(self, swap: Swap) -> None:
        """While fruit still falls, one swap is kept, if its two tiles are there to stay."""
        shown, board = self.world.playback.board, self.rules.board
        is_settled = all(shown.get(cell) == board.get(cell) for cell in swap)
        if is_settled and not self._is_awaiting and self.rules.status is Status.PLAYING:
            self._is_awaiting = True
            self.send("swap", *swap[0], *swap[1])
