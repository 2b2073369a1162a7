"""`play --watch`: reloads the map when it is saved, and keeps the hero where he is."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.level.load import level_path
from arcade_suite.games.framehopper.views.pen import (
    CENTER,
    MIDDLE,
    WIDTH,
    put_box,
    write,
    write_lines,
)
from arcade_suite.games.framehopper.views.play.screen import PlayScreen
from arcade_suite.games.framehopper.views.problems import explain
from arcade_suite.graphics.canvas import Canvas

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.views.view import FramehopperView

INTERVAL = ticks(0.2)
_NOTICE = ticks(1.5)


class Watcher:
    def __init__(self, view: FramehopperView) -> None:
        self.error: list[str] = []
        """Why the last save cannot be played, in lines."""
        self.holding = False
        """Whether the rules stand still because the designer is in another window."""
        self._view = view
        self._now = 0
        self._reloaded_at = -_NOTICE
        self._path = level_path(launched) if (launched := view.launch.setup.level) else None
        self._loaded = self._seen = self._path and _fingerprint(self._path)

    def poll(self) -> bool:
        """Call on every tick. It says whether the screen has changed."""
        self._now += 1
        if self._now % INTERVAL or self._view.run is None:
            return self._now - self._reloaded_at == _NOTICE
        path = level_path(self._view.level)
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

    def paint(self, canvas: Canvas) -> None:
        text = self._view.screen.text
        if self._view.run is None:
            return
        if self.error:
            put_box(canvas, Rect(4, 4, WIDTH - 8, 24 + len(self.error) * font.LINE))
            write(canvas, text("watch.broken"), 11, 11, "R")
            write_lines(canvas, self.error, 11, 23)
        elif self._now - self._reloaded_at < _NOTICE:
            write(canvas, text("watch.reloaded"), MIDDLE, 8, "L", CENTER, outline=True)
        elif self.holding:
            write(canvas, text("watch.holding"), MIDDLE, 8, "W", CENTER, outline=True)

    def _reload(self, path: Path) -> None:
        view = self._view
        assert view.run is not None
        old, before = view.rules, view.screen
        try:
            view.play(view.run.setup)
        except SuiteError as error:
            self.error = explain(error, path, WIDTH - 22, lines=8)
            return
        view.rules.carry_over(old)
        if isinstance(view.screen, PlayScreen) and isinstance(before, PlayScreen):
            view.screen.carry_on(before)
        self.error, self._reloaded_at = [], self._now


def _fingerprint(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
