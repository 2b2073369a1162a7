"""The window as the player sees it: its size, fullscreen, and when it is worth redrawing."""

import time
from collections.abc import Callable

from arcade_suite.backend.window import SuiteWindow
from arcade_suite.core.geometry import clamp
from arcade_suite.core.settings import LARGEST_WINDOW, SMALLEST_WINDOW, Settings

# Going fullscreen takes the focus away for a moment, which is no reason to pause.
_FULLSCREEN_GRACE = 1.0
_REST_AFTER = 1.0  # seconds


class Display:
    def __init__(self, window: SuiteWindow, settings: Settings) -> None:
        self.window, self._settings = window, settings
        self.is_hidden = False
        self._is_stale, self._undrawn_for = True, 0.0
        self._fullscreen_at = -_FULLSCREEN_GRACE

    @property
    def has_just_switched(self) -> bool:
        return time.monotonic() - self._fullscreen_at < _FULLSCREEN_GRACE

    def refresh(self) -> None:
        """A paused window is redrawn only when something has happened to it."""
        self._is_stale = True
        self.window.rest(False)

    def present(self, draw: Callable[[], None], seconds: float) -> bool:
        """Show a new frame if one is due, and say whether it was."""
        self._undrawn_for += seconds
        if is_due := self._is_stale and not self.is_hidden:
            draw()
            self.window.flip()
            self._is_stale, self._undrawn_for = False, 0
        self.window.rest(self._undrawn_for > _REST_AFTER)
        return is_due

    def set_fullscreen(self, fullscreen: bool) -> None:
        if not self.window.offscreen:
            self.remember_size()
            self.window.set_fullscreen(fullscreen)
            self._fullscreen_at = time.monotonic()

    def remember_size(self) -> None:
        if not self.window.fullscreen:
            self.window.keep_size()
            self._settings.window_width, self._settings.window_height = (
                int(clamp(*limits))
                for limits in zip(self.window.size, SMALLEST_WINDOW, LARGEST_WINDOW, strict=True)
            )
