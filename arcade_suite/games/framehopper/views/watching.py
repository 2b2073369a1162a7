"""`play --watch`: reloads the map when it is saved, and keeps the hero where he is."""

from collections.abc import Callable
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.levels.load import level_path
from arcade_suite.games.framehopper.views.layout import MIDDLE, WIDTH
from arcade_suite.games.framehopper.views.pen import CENTER, put_box, write, write_lines
from arcade_suite.games.framehopper.views.problems import explain
from arcade_suite.graphics.canvas import Canvas

INTERVAL = ticks(0.2)
_NOTICE = ticks(1.5)


class Watcher:
    def __init__(self, level: str | None, play_again: Callable[[], None]) -> None:
        self.error: list[str] = []
        """Why the last save cannot be played, in lines."""
        self.holding = False
        """Whether the rules stand still because the designer is in another window."""
        self._play_again = play_again
        self._now = 0
        self._reloaded_at = -_NOTICE
        self._path = level_path(level) if level else None
        self._loaded = self._seen = self._path and _fingerprint(self._path)

    def poll(self, level: str | None) -> bool:
        """Call on every tick, with the level in play. It says whether the screen has changed."""
        self._now += 1
        if self._now % INTERVAL or level is None:
            return self._now - self._reloaded_at == _NOTICE
        path = level_path(level)
        now = _fingerprint(path)
        changed = False
        if path != self._path:
            self._path, self._loaded, self.error = path, now, []
        # Only a file that has stood still for one interval, so that half a save is never read.
        elif now == self._seen and now != self._loaded:
            self._loaded, changed = now, True
            self._reload(path)
        self._seen = now
        return changed

    def paint(self, canvas: Canvas, text: Callable[[str], str]) -> None:
        if self.error:
            put_box(canvas, Rect(4, 4, WIDTH - 8, 24 + len(self.error) * font.LINE))
            write(canvas, text("watch.broken"), 11, 11, "R")
            write_lines(canvas, self.error, 11, 23)
        elif self._now - self._reloaded_at < _NOTICE:
            write(canvas, text("watch.reloaded"), MIDDLE, 8, "L", CENTER, outline=True)
        elif self.holding:
            write(canvas, text("watch.holding"), MIDDLE, 8, "W", CENTER, outline=True)

    def _reload(self, path: Path) -> None:
        try:
            self._play_again()
        except SuiteError as error:
            self.error = explain(error, path, WIDTH - 22, lines=8)
            return
        self.error, self._reloaded_at = [], self._now


def _fingerprint(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
