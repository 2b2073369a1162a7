"""What each system's file provides. As it stands here, it suits a window with no display."""

from typing import Any

import arcade
import pyglet


class _Flat(pyglet.window.Window):  # type: ignore[misc]
    """arcade asks for depth and stencil buffers, which cost memory and time and are never used."""

    def __init__(self, *, config: Any, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, **options)


class SystemWindow(arcade.Window, _Flat):
    """Besides pyglet's events, it may send `on_finger(finger, phase, x, y)` for a touch screen.

    The phase is `down`, `move`, `up` or `lost`, and the position is as a mouse event's.
    """

    @staticmethod
    def patch_pyglet() -> None:
        """Is called once, before any window is made."""

    @staticmethod
    def patch_gamepads() -> None:
        """Make pyglet's manager list every pad, with a mapping or without."""

    @staticmethod
    def room_on(screen: Any) -> tuple[float, float]:
        """The largest size that fits beside the system's bars, with the window's own frame."""
        return screen.width / screen.get_scale(), screen.height / screen.get_scale()

    def read_layout(self) -> dict[str, tuple[str, str]]:
        """For `KeyLabels.typed`."""
        return {}

    def place_of_number(self, number: int) -> str | None:
        """Where the key lies that pyglet knows only by this number."""
        return None

    def forget_keys(self) -> None:
        """Their releases may have gone to another window."""

    def settle_on_screen(self) -> None:
        """Move it, if the system has opened it partly off the screen."""


SystemWindow.register_event_type("on_finger")


def unmapped(guid: str) -> dict[str, str]:
    """In the place of pyglet's `get_mapping`, so that it keeps the pad and reads nothing."""
    return {"guid": guid, "name": ""}
