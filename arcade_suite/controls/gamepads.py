"""pyglet's controllers, each given to one player, as plain named controls."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from pyglet.math import Vec2

if TYPE_CHECKING:
    from pyglet.input import Controller, ControllerManager

log = logging.getLogger(__name__)

DEAD_ZONE = 0.2
_FULL_TILT = 0.95
_BUTTONS = {
    "a": "south",
    "b": "east",
    "x": "west",
    "y": "north",
    "leftshoulder": "l1",
    "rightshoulder": "r1",
    "lefttrigger": "l2",
    "righttrigger": "r2",
    "back": "select",
    "start": "start",
}


class PadInput(NamedTuple):
    player: int
    control: str
    strength: float
    """From 0, released, to 1."""
    stick: bool = False
    """Tells the stick's directions from the d-pad's, which have the same names."""


def find_manager() -> "ControllerManager | None":
    """pyglet's controller manager, or None on a system where it cannot start."""
    try:
        from pyglet.input import ControllerManager

        return ControllerManager()
    except Exception as error:  # No /dev/input, no display, a driver's fault: play without pads.
        log.info("no gamepad support: %s", error)
        return None


class Gamepads:
    """Seats each pad as the first player without one, or where that pad sat before."""

    def __init__(
        self,
        on_input: Callable[[PadInput], None],
        on_change: Callable[[int, bool], None],
        owners: Sequence[str] = (),
    ) -> None:
        """`on_change` is told the player, and whether their pad came or went.

        `owners` is what `swap` returned when the players last chose their pads.
        """
        self._on_input, self._on_change = on_input, on_change
        self._seats: dict[Controller, int] = {}
        self._vacated = dict(enumerate(owners))
        self._manager: ControllerManager | None = None

    @property
    def players(self) -> list[int]:
        return sorted(self._seats.values())

    def name(self, player: int) -> str | None:
        return next((str(pad.name) for pad, seat in self._seats.items() if seat == player), None)

    def swap(self, one: int, other: int) -> list[str]:
        """Exchange two players' pads. Returns the model of each player's pad, to remember."""
        exchange = {one: other, other: one}
        self._seats = {pad: exchange.get(seat, seat) for pad, seat in self._seats.items()}
        self._vacated = {exchange.get(seat, seat): guid for seat, guid in self._vacated.items()}
        models = self._vacated | {seat: pad.guid for pad, seat in self._seats.items()}
        return [models.get(seat, "") for seat in range(max(models, default=-1) + 1)]

    def watch(self, manager: "ControllerManager | None") -> None:
        """Take the manager's pads, and follow them as they are plugged and unplugged."""
        self._manager = manager
        if manager is not None:
            manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for controller in manager.get_controllers():
                self.on_connect(controller)

    def rumble(self, player: int | None, strength: float, seconds: float) -> None:
        """Shake one player's pad, or with None every pad."""
        for controller, seat in self._seats.items():
            if player in (None, seat):
                with suppress(Exception):  # It may have no motor, or be on its way out.
                    controller.rumble_play_strong(strength, seconds)

    def on_connect(self, controller: "Controller") -> None:
        if controller in self._seats:
            return
        try:
            controller.open()
        except Exception as error:  # Drivers raise what they like for a pad that is unusable.
            log.warning("cannot use the gamepad %s: %s", controller.name, error)
            return
        free = [seat for seat in range(len(self._seats) + 2) if seat not in self._seats.values()]
        seat = next((s for s in free if self._vacated.get(s) == controller.guid), free[0])
        self._seats[controller] = seat
        self._vacated.pop(seat, None)
        controller.push_handlers(self)
        self._on_change(seat, True)

    def on_disconnect(self, controller: "Controller") -> None:
        seat = self._seats.pop(controller, None)
        if seat is not None:
            self._vacated[seat] = controller.guid
            controller.remove_handlers(self)
            with suppress(Exception):  # Its device has already gone.
                controller.close()
            self._on_change(seat, False)

    def on_button_press(self, controller: "Controller", button: str) -> None:
        self.on_trigger_motion(controller, button, 1)

    def on_button_release(self, controller: "Controller", button: str) -> None:
        self.on_trigger_motion(controller, button, 0)

    def on_trigger_motion(self, controller: "Controller", trigger: str, value: float) -> None:
        if trigger in _BUTTONS:
            self._on_input(PadInput(self._seats[controller], _BUTTONS[trigger], value))

    def on_dpad_motion(self, controller: "Controller", vector: Vec2) -> None:
        self._directions(controller, vector, stick=False)

    def on_stick_motion(self, controller: "Controller", stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            tilt = min(max(vector.length() - DEAD_ZONE, 0) / (_FULL_TILT - DEAD_ZONE), 1)
            self._directions(controller, vector.normalize() * tilt, stick=True)

    def _directions(self, controller: "Controller", vector: Vec2, *, stick: bool) -> None:
        x, y = vector
        for control, strength in (("left", -x), ("right", x), ("up", y), ("down", -y)):
            self._on_input(PadInput(self._seats[controller], control, max(strength, 0), stick))


def is_pushed(strength: float, was_pushed: bool) -> bool:
    """A stick or trigger as a button. It lets go lower than it engages, so it cannot chatter."""
    return strength >= (0.3 if was_pushed else 0.45)
