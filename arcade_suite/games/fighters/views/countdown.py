"""Three, two, one: time for both players to find their keys."""

from arcade_suite.core.easing import overshoot
from arcade_suite.core.timestep import ticks
from arcade_suite.games.fighters import sounds
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.host import Host

BEAT = ticks(0.5)
BEATS = 3


class Countdown:
    """The word that follows the last number shows over the first moments of the fight."""

    def __init__(self, host: Host, look: Look, *, is_wanted: bool) -> None:
        self._mixer, self._look = host.mixer, look
        self._left = BEATS * BEAT if is_wanted else -BEAT
        self._mixer.play(sounds.COUNT if is_wanted else sounds.START)

    @property
    def is_counting(self) -> bool:
        return self._left > 0

    def skip(self) -> None:
        if self.is_counting:
            self._left = -BEAT

    def tick(self) -> None:
        self._left -= 1
        if self._left >= 0 and self._left % BEAT == 0:
            self._mixer.play(sounds.COUNT if self._left else sounds.START)

    def paint(self, canvas: Canvas) -> None:
        if self._left > -BEAT:
            passed, age = divmod(BEATS * BEAT - self._left, BEAT)
            word = str(BEATS - passed) if self.is_counting else self._look.strings("fight")
            scale = overshoot(0.3 + age / 9)
            self._look.paint_call(canvas, word, scale, alpha=(BEAT - age) / 7)
