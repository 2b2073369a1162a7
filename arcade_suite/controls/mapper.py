"""Keys, pads and on-screen buttons all end here, as the actions that the rules are given."""

from collections.abc import Hashable, Iterable
from enum import Enum, auto

from arcade_suite.controls.gamepads import PadInput, is_pushed
from arcade_suite.core.actions import NOTHING, Action, Held


class Device(Enum):
    KEYBOARD = auto()
    GAMEPAD = auto()
    POINTER = auto()


class ActionMapper:
    """Keeps what is held between ticks, and makes sure that every press reaches the rules."""

    def __init__(self) -> None:
        self.actions: tuple[Action, ...] = ()
        """The bindings in force."""
        self.device = Device.KEYBOARD
        """The kind that was used last."""
        self._holds: dict[tuple[Hashable, str], float] = {}
        self._unseen: dict[str, float] = {}
        self._last: Held = NOTHING

    def bind(self, actions: Iterable[Action]) -> None:
        self.actions = tuple(actions)
        self.release_all()

    def key(self, name: str, down: bool) -> None:
        for action in self.actions:
            if name in action.keys:
                self.hold(name, action.name, float(down))

    def pad(self, pad: PadInput) -> None:
        """In a game for one, every pad is that player's."""
        solo = not any(action.player for action in self.actions)
        source = (pad.player, pad.control, pad.stick)
        for action in self.actions:
            if pad.control in action.pad and (solo or action.player == pad.player):
                pushed = is_pushed(pad.strength, (source, action.name) in self._holds)
                self.hold(source, action.name, pad.strength if action.analogue else float(pushed))

    def hold(self, source: Hashable, action: str, strength: float = 1) -> None:
        """Say how strongly one source holds an action. 0 lets go."""
        strength = round(strength, 2)
        if strength <= 0:
            self._holds.pop((source, action), None)
            return
        if not self.is_held(action):
            self._unseen[action] = strength
        self._holds[source, action] = strength

    def tap(self, action: str) -> None:
        """Press an action for one tick."""
        self._unseen[action] = 1

    def is_held(self, action: str) -> bool:
        return any(name == action for _, name in self._holds)

    def release_all(self) -> None:
        self._holds.clear()
        self._unseen.clear()

    def sample(self) -> Held:
        """What is held on this tick. A tap that came and went since the last is held once."""
        held: dict[str, float] = {}
        for (_, action), strength in self._holds.items():
            held[action] = max(strength, held.get(action, 0))
        for action in list(self._unseen):
            if action in self._last:
                # Let go and pressed again between ticks: show the release now, the press next.
                held.pop(action, None)
            else:
                held.setdefault(action, self._unseen.pop(action))
        self._last = held
        return held
