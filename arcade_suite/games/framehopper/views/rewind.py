"""Rewind: a copy of the run for each of the last ticks, and the look of film going backwards."""

from collections import deque
from copy import copy

from arcade_suite.audio.mixer import Mixer
from arcade_suite.core.geometry import Rect
from arcade_suite.core.run import Run
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper import sounds
from arcade_suite.games.framehopper.art import film, font
from arcade_suite.games.framehopper.art.palette import BLACK, CREAM, PALETTE
from arcade_suite.games.framehopper.rules.camera import Camera
from arcade_suite.games.framehopper.views.layout import MIDDLE, VIEWPORT, WIDTH
from arcade_suite.games.framehopper.views.pen import put_box, write
from arcade_suite.graphics.canvas import Canvas

LENGTH = ticks(10)
_GATHERS_SPEED = ticks(1)
"""After so long it runs twice as fast."""
_CLATTER = ticks(0.2)
_SLIDE_IN = 4


class Reel:
    def __init__(self, mixer: Mixer) -> None:
        self.wound_for = 0
        """Ticks for which it has been going backwards."""
        self._mixer = mixer
        self._frames: deque[tuple[Run, Camera]] = deque(maxlen=LENGTH)

    def __len__(self) -> int:
        return len(self._frames)

    def keep(self, run: Run, camera: Camera) -> None:
        """Call before each tick that is played."""
        self._frames.append((run.copy(), copy(camera)))

    def wind_back(self, run: Run, camera: Camera) -> Camera:
        """Take the run back a little, and return the camera as it then stood."""
        for _ in range(min(1 + (self.wound_for >= _GATHERS_SPEED), len(self))):
            earlier, camera = self._frames.pop()
            run.become(earlier)
            if not self._frames:
                self._mixer.play(sounds.REEL_END)
        if self._frames and self.wound_for % _CLATTER == 0:
            self._mixer.play(sounds.REWIND)
        self.wound_for += 1
        return camera

    def clear(self) -> None:
        self._frames.clear()

    def paint(self, canvas: Canvas, label: str, *, calm: bool) -> None:
        """The picture turns to an old print between sprocket holes. A `calm` one has no flicker."""
        shown = min(self.wound_for / _SLIDE_IN, 1)
        canvas.fill(VIEWPORT, PALETTE["H"], 0.42 * shown)
        for scratch in range(3 if self._frames and not calm else 0):
            x = (len(self) // 4 * (53 + 30 * scratch) + 80 * scratch) % WIDTH
            canvas.fill(Rect(x, 0, 1, VIEWPORT.height), BLACK if scratch else CREAM, 0.25)
        edge = round(film.EDGE_WIDTH * shown)
        with canvas.clipped(VIEWPORT):
            for x, flip in (
                (edge - film.EDGE_WIDTH, False),
                (WIDTH - edge + film.EDGE_WIDTH, True),
            ):
                for y in range(
                    -len(self) * 3 % film.PITCH - film.PITCH, int(VIEWPORT.height), film.PITCH
                ):
                    canvas.put(film.EDGE, x, y, flip=flip)
        width = max(font.width(label), 52) + 38
        box = Rect(MIDDLE - width // 2, 5, width, 25)
        put_box(canvas, box)
        canvas.put(film.REEL.at(len(self)), box.left + 14, box.top + 12)
        write(canvas, label, box.left + 28, box.top + 6, "F")
        gauge = Rect(box.left + 28, box.top + 16, width - 38, 3)
        canvas.fill(gauge, PALETTE["e"])
        canvas.fill(gauge._replace(width=gauge.width * len(self) / LENGTH), PALETTE["Y"])
