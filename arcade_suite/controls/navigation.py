"""What keys, pads and the pointer mean to a menu."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from arcade_suite.core.timestep import ticks


class Nav(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    START = auto()


STEPS = {Nav.UP: (0, -1), Nav.DOWN: (0, 1), Nav.LEFT: (-1, 0), Nav.RIGHT: (1, 0)}

DIRECTIONS = {"up": Nav.UP, "down": Nav.DOWN, "left": Nav.LEFT, "right": Nav.RIGHT}
PAD_NAV = DIRECTIONS | {"south": Nav.CONFIRM, "east": Nav.BACK, "start": Nav.START}
KEY_NAV = DIRECTIONS | {
    "w": Nav.UP,
    "s": Nav.DOWN,
    "a": Nav.LEFT,
    "d": Nav.RIGHT,
    "enter": Nav.CONFIRM,
    "space": Nav.CONFIRM,
    "escape": Nav.BACK,
    "backspace": Nav.BACK,
}


class Press(NamedTuple):
    """A key or a pad's control going down."""

    nav: Nav | None
    key: str | None = None
    pad: str | None = None
    repeated: bool = False
    """A direction that is still held."""
    action: str | None = None
    """The game's action, or its view's, that the control is bound to."""
    player: int | None = None
    """Whose pad it came from."""
    stick: bool = False


class Gesture(Enum):
    PRESS = auto()
    MOVE = auto()
    DRAG = auto()
    RELEASE = auto()
    SCROLL = auto()


MOUSE = -1
"""In the place of a finger's number."""


class Pointer(NamedTuple):
    """The mouse or one finger, in the units of the canvas under it."""

    gesture: Gesture
    x: float
    y: float
    scroll: float = 0
    """Notches of the wheel, positive toward the end of a list."""
    finger: int = MOUSE

    @property
    def source(self) -> Hashable:
        """What the mapper knows it by."""
        return "pointer", self.finger


class Repeater:
    """Repeats the direction that was pressed last for as long as it is held."""

    DELAY = ticks(0.4)
    INTERVAL = ticks(0.12)

    def __init__(self) -> None:
        self._held: tuple[Hashable, Press] | None = None
        self._wait = 0

    def press(self, source: Hashable, press: Press) -> None:
        self._held = (source, press._replace(repeated=True)) if press.nav in STEPS else None
        self._wait = self.DELAY

    def release(self, source: Hashable) -> None:
        if self._held is not None and self._held[0] == source:
            self._held = None

    def release_all(self) -> None:
        self._held = None

    def tick(self) -> Press | None:
        self._wait -= 1
        if self._held is None or self._wait > 0:
            return None
        self._wait = self.INTERVAL
        return self._held[1]
