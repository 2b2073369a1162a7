"""Keys, pads and on-screen buttons all end here, as the actions that the rules are given."""

from collections.abc import Hashable
from enum import Enum, auto

from arcade_suite.backend.keys import LAYOUT
from arcade_suite.controls.bindings import bindings, key_label, pad_label
from arcade_suite.controls.navigation import Press
from arcade_suite.controls.pad_controls import PadInput
from arcade_suite.core.actions import NOTHING, Action, Held
from arcade_suite.core.game import Game
from arcade_suite.core.settings import Settings


class Device(Enum):
    KEYBOARD = auto()
    GAMEPAD = auto()
    POINTER = auto()


class ActionMapper:
    """Keeps what is held between ticks, and makes sure that every press reaches the rules."""

    def __init__(self) -> None:
        self.actions: tuple[Action, ...] = ()
        """The bindings in force, the view's own among them."""
        self.for_rules: frozenset[str] = frozenset()
        """The names of those that the rules are given."""
        self.device = Device.KEYBOARD
        """The kind that was used last."""
        self._solo, self._language = True, "en"
        self._on_pad: dict[int, bool] = {}
        """For each of several players, whether they last played by pad."""
        self._down: dict[Hashable, str | PadInput] = {}
        """Each key and pad control that is down, whatever has been made of it."""
        self._spent: set[Hashable] = set()
        """Those of them that may hold nothing but a direction."""
        self._muted: set[str] = set()
        self._holds: dict[tuple[Hashable, str], float] = {}
        self._unseen: dict[str, float] = {}
        self._last: Held = NOTHING
        self._labels: dict[str, str] = {}
        self._labelled_for: object = None

    def bind(self, game: Game | None, settings: Settings) -> None:
        self.actions = bindings(game, settings) if game else ()
        self.for_rules = frozenset(action.name for action in game.actions) if game else frozenset()
        self._language = settings.language(game.language) if game else "en"
        self._solo = game is None or game.players == 1
        self.let_go()

    def labels(self) -> dict[str, str]:
        """To fill a hint such as `{left}` or `{p2_jump}`: on the device that its player holds.

        It is the same object for as long as it holds true, so leave it unchanged.
        """
        grounds = self.actions, self._language, self.device, dict(self._on_pad), LAYOUT.typed
        if grounds != self._labelled_for:
            self._labelled_for, self._labels = grounds, self._find_labels()
        return self._labels

    def _find_labels(self) -> dict[str, str]:
        labels = {}
        for action in self.actions:
            on_pad = self.device is Device.GAMEPAD
            if not self._solo:  # Until player 1 has played, the pad that chose the game is theirs.
                on_pad = self._on_pad.get(
                    action.player, on_pad and not self._on_pad and not action.player
                )
            by_pad = action.pad and (on_pad or not action.keys)
            label = (
                pad_label(action.pad[0]) if by_pad else key_label(action.keys[0], self._language)
            )
            labels[action.name.replace(".", "_")] = label
        return labels

    def bound_to(self, press: Press) -> str | None:
        actions = self._on_key(press.key) + self._on_button(press.pad, press.player)
        return actions[0].name if actions else None

    def key_down(self, source: Hashable, name: str, *, spent: bool = False) -> None:
        """Two keys may have one name, but not one `source`. It is `spent` if a menu used it."""
        self._take(source, name, spent)

    def pad(self, pad: PadInput, *, spent: bool = False) -> None:
        if not pad.pushed:
            self._spent.discard(pad.source)
        self._take(pad.source, pad, spent)

    def hold(self, source: Hashable, action: str, strength: float = 1) -> None:
        """Say how strongly one source holds an action. 0 lets go."""
        strength = round(strength, 2)
        if strength <= 0:
            self._holds.pop((source, action), None)
            return
        if not self.is_held(action):
            self._unseen[action] = strength
            self._muted.discard(action)
        self._holds[source, action] = strength

    def tap(self, action: str) -> None:
        """Press an action for one tick."""
        self._unseen[action] = 1
        self._muted.discard(action)

    def is_held(self, action: str) -> bool:
        return any(name == action for _, name in self._holds)

    def is_down(self, action: str) -> bool:
        """For one of the view's own, whatever a menu has made of the press."""
        pads = [each for each in self._down.values() if isinstance(each, PadInput) and each.pushed]
        bound = [a for pad in pads for a in self._on_button(pad.control, pad.player)]
        bound += [a for control in self._down.values() for a in self._on_key(control)]
        return self.is_held(action) or any(each.name == action for each in bound)

    def release(self, source: Hashable) -> None:
        self._down.pop(source, None)
        self._spent.discard(source)
        self._holds = {key: each for key, each in self._holds.items() if key[0] != source}

    def forget_keys(self) -> None:
        for source in [each for each, control in self._down.items() if isinstance(control, str)]:
            self.release(source)

    def let_go(self) -> None:
        """As a menu comes or goes. Directions stay held; all else must be pressed again."""
        self._holds.clear()
        for source, control in self._down.items():
            self._take(source, control, spent=isinstance(control, str) or control.pushed)
        self._unseen.clear()

    def mute(self, action: str) -> None:
        """Keep even a direction from the rules, until it is pressed again."""
        self._muted.add(action)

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
        self._last = {action: each for action, each in held.items() if action not in self._muted}
        return {action: each for action, each in self._last.items() if action in self.for_rules}

    def _take(self, source: Hashable, control: str | PadInput, spent: bool) -> None:
        self._down[source] = control
        if spent:
            self._spent.add(source)
        pad = control if isinstance(control, PadInput) else None
        for action in self._on_button(pad.control, pad.player) if pad else self._on_key(control):
            strength = 1 if pad is None else pad.strength if action.analogue else pad.pushed
            if action.name in self.for_rules and (action.is_direction or source not in self._spent):
                self.hold(source, action.name, float(strength))
            if strength and not (action.shared or source in self._spent):
                self._on_pad[action.player] = pad is not None

    def _on_key(self, name: object) -> list[Action]:
        return [action for action in self.actions if name in action.keys]

    def _on_button(self, control: str | None, player: int | None) -> list[Action]:
        """In a game for one, every pad is that player's."""
        return [a for a in self.actions if control in a.pad and (self._solo or a.player == player)]
