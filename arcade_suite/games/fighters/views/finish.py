"""A knockout: the blow hangs for a moment, then plays again, close up and in slow motion."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade_suite.core.easing import overshoot
from arcade_suite.core.timestep import ticks
from arcade_suite.games.fighters import sounds
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.views.close_up import paint_close_up
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.games.fighters.views.world import WorldView
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import Font, TextStyle
from arcade_suite.stage.host import Host

LEAD_IN = 18
"""Ticks of the match, up to its last, that are shown again."""
_HANG = ticks(0.6)
_SLOWNESS = 3
_IMPACT = 4
_FALL = 18
"""Slowed ticks for which the blow is held, and then of the fall."""
_DIM = 0.45
_GUARD, _LULL = ticks(0.7), ticks(0.4)
_TITLE = TextStyle(34, "#ffe066", Font.ROUND_BLACK, "#0a0820", 3, spacing=5)
_SKIP = TextStyle(22, "#dfe3ff", outline="#0a0820", outline_width=3)


class Frame(NamedTuple):
    match: Match
    events: Sequence[object]


class Finish:
    def __init__(self, host: Host, look: Look, frames: Sequence[Frame]) -> None:
        self._host, self._look, self._frames = host, look, frames
        self._match = frames[0].match
        self._world = WorldView(host, look, self._match, is_replay=True)
        self._age = self._pressed_at = 0

    @property
    def is_hanging(self) -> bool:
        return self._age < _HANG

    @property
    def is_guarded(self) -> bool:
        """Against the buttons that the players are still hammering."""
        return self._age < _GUARD

    @property
    def is_over(self) -> bool:
        return self._age >= _HANG + (len(self._frames) + _IMPACT + _FALL) * _SLOWNESS

    def is_skipped_by_a_press(self) -> bool:
        """Only by one that follows a lull."""
        lull, self._pressed_at = self._age - self._pressed_at, self._age
        return not self.is_guarded and lull >= _LULL

    def tick(self) -> None:
        self._age += 1
        step, within = divmod(self._age - _HANG, _SLOWNESS)
        if step < 0 or within:
            return
        if step == 0:
            self._host.mixer.play(sounds.SLOW_DOWN)
        if step < len(self._frames):
            self._match, events = self._frames[step]
            for event in events:
                self._world.feedback.react(event, self._match)
        elif step == len(self._frames) + _IMPACT:
            self._world.end(self._match)
        self._world.tick(self._match)

    def paint_call(self, canvas: Canvas) -> None:
        word = self._look.strings("knockout")
        self._look.paint_call(canvas, word, overshoot(0.4 + self._age / 10), alpha=1)

    def paint_replay(self, canvas: Canvas) -> None:
        look, layout, blend = self._look, self._look.layout, canvas.blend
        world, match = self._world, self._match
        canvas.blend = ((self._age - _HANG) % _SLOWNESS + blend) / _SLOWNESS
        if layout.close_up is None:
            canvas.clear("#05040f")
            paint_close_up(canvas, layout.replay, look.paint_scenery, world, match, _DIM)
        else:
            world.paint(canvas, match)
            paint_close_up(canvas, layout.replay, look.paint_inset, world, match, _DIM)
            look.paint_bezel(canvas)
        canvas.blend = blend
        (x, top), (_, bottom) = layout.replay_captions
        canvas.text(look.strings("replay"), x, top, _TITLE)
        canvas.text(look.strings("skip"), x, bottom, _SKIP, alpha=0 if self.is_guarded else 1)
