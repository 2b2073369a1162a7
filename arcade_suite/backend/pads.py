"""Gamepads as the system reports them: numbered buttons and axes, and a hat.

pyglet finds them. It is not left to say what their controls are for, because it drops a pad that
it does not know, and misreads the inverted and half axes of some that it does.
"""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any

log = logging.getLogger(__name__)

_SYSTEM = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")
_XINPUT = "XINPUTCONTROLLER"
_UP, _RIGHT, _DOWN, _LEFT = 1, 2, 4, 8
_COMPASS = (_UP, _UP | _RIGHT, _RIGHT, _RIGHT | _DOWN, _DOWN, _DOWN | _LEFT, _LEFT, _LEFT | _UP)
_FULL_TURN = 36_000
"""DirectInput gives a hat's angle in hundredths of a degree."""
_KERNEL_BUTTONS = {
    0x130: "a",
    0x131: "b",
    0x133: "y",
    0x134: "x",
    0x13A: "back",
    0x13B: "start",
    0x136: "leftshoulder",
    0x137: "rightshoulder",
    0x138: "lefttrigger",
    0x139: "righttrigger",
    0x220: "dpup",
    0x221: "dpdown",
    0x222: "dpleft",
    0x223: "dpright",
}
_KERNEL_AXES = {0: "leftx", 1: "lefty"}
_HAT = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"


class Pad:
    """Its inputs have SDL's names: `b0` and `h0.1` are 0 or 1, and `a0` runs from -1 to 1."""

    def __init__(self, controller: Any) -> None:
        from pyglet.input import AbsoluteAxis, Button

        self._controller, device = controller, controller.device
        self.name = str(device.name or "Gamepad")
        self.model = str(device.get_guid())
        serial = getattr(device, "uniq", None)  # Linux alone has one that follows the pad.
        self.serial = serial.decode(errors="replace") if isinstance(serial, bytes) else ""
        self.is_open = False
        self.inputs: dict[str, float] = {}
        """Each that has said where it stands."""
        controls = device.get_controls()
        axes = [each for each in controls if isinstance(each, AbsoluteAxis)]
        self._buttons = [each for each in controls if isinstance(each, Button)]
        self._axes = [each for each in axes if each.name not in ("hat", "hat_x", "hat_y")]
        self._hats = {each.name: each for each in reversed(axes) if each not in self._axes}
        self._listeners: list[tuple[Any, Callable[[Any], None]]] = []

    @property
    def mapping(self) -> str | None:
        """As SDL writes one, such as `a:b0,leftx:a0`. None if nobody has described this pad."""
        if self.model == _XINPUT:
            named = (f"{control.name}:{name}" for name, control in self._numbered())
            return ",".join(each + "~" * each.startswith("lefty:") for each in named)
        return listed_mapping(self.model) or self._kernels_mapping()

    def open(self, on_change: Callable[[], None]) -> None:
        """Raises whatever its driver likes, if it is unusable."""

        def hear(read: Callable[[], None], _value: Any) -> None:
            read()
            on_change()

        self._controller.open()
        self.is_open = True
        readers: dict[Any, Callable[[], None]] = dict.fromkeys(self._hats.values(), self._read_hat)
        readers |= {each: partial(self._read, name, each) for name, each in self._numbered()}
        for control, read in readers.items():
            read()
            self._listeners.append((control, partial(hear, read)))
            control.push_handlers(on_change=self._listeners[-1][1])

    def close(self) -> None:
        self.is_open = False
        for control, listener in self._listeners:
            control.remove_handlers(on_change=listener)
        with suppress(Exception):  # Its device may already have gone.
            self._controller.close()

    def rumble(self, strength: float, seconds: float) -> None:
        with suppress(Exception):  # It may have no motor, or be on its way out.
            self._controller.rumble_play_strong(strength, seconds)

    def _numbered(self) -> Iterator[tuple[str, Any]]:
        for letter, controls in (("b", self._buttons), ("a", self._axes)):
            yield from ((f"{letter}{number}", each) for number, each in enumerate(controls))

    def _read(self, name: str, control: Any) -> None:
        if name[0] == "b":
            self.inputs[name] = float(control.value)
        elif control.value is not None and control.max > control.min:
            self.inputs[name] = 2 * (control.value - control.min) / (control.max - control.min) - 1

    def _read_hat(self) -> None:
        x, y = (getattr(self._hats.get(name), "value", 0) or 0 for name in ("hat_x", "hat_y"))
        ways = _UP * (y < 0) | _RIGHT * (x > 0) | _DOWN * (y > 0) | _LEFT * (x < 0)
        if (hat := self._hats.get("hat")) and hat.value is not None:
            steps = min(hat.max - hat.min + 1, _FULL_TURN)
            if 0 <= (turn := hat.value - hat.min) < steps:
                ways = _COMPASS[round(turn * len(_COMPASS) / steps) % len(_COMPASS)]
        self.inputs |= {f"h0.{way}": float(bool(ways & way)) for way in (_UP, _RIGHT, _DOWN, _LEFT)}

    def _kernels_mapping(self) -> str | None:
        """Linux says which button is which on a pad that follows its standard."""
        parts = {
            meaning: name
            for name, control in self._numbered()
            if (table := _KERNEL_BUTTONS if name[0] == "b" else _KERNEL_AXES)
            and (meaning := table.get(getattr(control, "event_code", -1)))
        }
        named = (f"{meaning}:{name}" for meaning, name in parts.items())
        return ",".join([_HAT, *named]) if "a" in parts else None


def listed_mapping(model: str) -> str | None:
    """From the lists of arcade and pyglet. arcade's has every system's rows, which differ."""
    from pyglet.input.controller import mapping_list  # type: ignore[attr-defined]

    for row in mapping_list:
        if row.startswith(f"{model},") and ("platform:" not in row or f"platform:{_SYSTEM}" in row):
            return str(row.split(",", 2)[2])
    return None


def find_manager() -> Any:
    """pyglet's controller manager, or None where it cannot start. A window must be open."""
    try:
        from pyglet.input import ControllerManager

        _patch_once()
        return ControllerManager()
    except Exception as error:  # No /dev/input, no display, a driver's fault: play without pads.
        log.info("no gamepad support: %s", error)
        return None


def watch_pads(manager: Any, came: Callable[[Pad], None], went: Callable[[Pad], None]) -> None:
    """Report the pads that are plugged in, and then each that comes or goes."""
    pads: dict[Any, Pad] = {}

    def on_connect(controller: Any) -> None:
        if controller not in pads:
            pads[controller] = Pad(controller)
            came(pads[controller])

    def on_disconnect(controller: Any) -> None:
        if pad := pads.pop(controller, None):
            went(pad)

    manager.push_handlers(on_connect, on_disconnect)
    for controller in manager.get_controllers():
        on_connect(controller)


@cache
def _patch_once() -> None:
    from arcade_suite.backend.window import SuiteWindow

    SuiteWindow.patch_gamepads()
