"""What the shell lends to whatever is on screen."""

from typing import Protocol

from arcade_suite.audio.mixer import Mixer
from arcade_suite.backend.surface import Surface
from arcade_suite.controls.mapper import ActionMapper
from arcade_suite.core.run import Run
from arcade_suite.core.settings import Settings
from arcade_suite.core.storage import Storage


class Host(Protocol):
    mixer: Mixer
    mapper: ActionMapper
    settings: Settings
    storage: Storage

    @property
    def screen(self) -> Surface: ...

    @property
    def pace(self) -> float:
        """How fast time passes for the scene: 1 as a rule, and 0 during a pause."""

    def paint_menu(self) -> None:
        """The pause menu, if it is open."""

    def pause(self) -> None:
        """Open the pause menu."""

    def show_options(self) -> None:
        """Open the options, as from a title screen."""

    def show_controls(self) -> None:
        """Open the game's controls, where they can be rebound."""

    def save_settings(self) -> None: ...

    def toast(self, text: str) -> None:
        """Show a message for a few seconds, in the suite's own style."""

    def rumble(self, player: int | None, strength: float, seconds: float) -> None:
        """Shake one player's pad, counting from 0, or with None every pad."""

    def track(self, run: Run) -> None:
        """Take note of a run that has begun, for `--record` and for clips."""

    def report_stray(self, tick: int) -> None:
        """A recording has not replayed as it was made."""
