"""Changes a game's bindings in the settings, leaving every action with a control of its own."""

from dataclasses import dataclass
from itertools import combinations

from arcade_suite.controls.bindings import bindings, key_label, pad_label
from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game
from arcade_suite.core.settings import Settings


@dataclass(frozen=True)
class Rebinder:
    """Works on one game's keys, or with `pad` on its gamepad buttons."""

    game: Game
    settings: Settings
    pad: bool = False

    @property
    def actions(self) -> list[Action]:
        """Those that this device can work."""
        return [action for action in bindings(self.game, self.settings) if self.controls(action)]

    def controls(self, action: Action) -> tuple[str, ...]:
        return action.pad if self.pad else action.keys

    def label(self, control: str) -> str:
        return (
            pad_label(control)
            if self.pad
            else key_label(control, self.settings.language(self.game.language))
        )

    def rivals(self, action: Action, control: str) -> list[Action]:
        """The other actions that `control` works now."""
        return [
            other
            for other in self.actions
            if control in self.controls(other) and self._compete(action, other)
        ]

    def clashes(self) -> list[tuple[str, Action, Action]]:
        """Controls with two jobs, as a change of preset can leave after a rebinding."""
        return [
            (control, one, other)
            for one, other in combinations(self.actions, 2)
            for control in self.controls(one)
            if control in self.controls(other) and self._compete(one, other)
        ]

    def bind(self, action: Action, control: str) -> None:
        """Make `control` its only one. A rival that is left with none gets its old one."""
        by_game = self.settings.buttons if self.pad else self.settings.keys
        stored = by_game.setdefault(self.game.id, {})
        for rival in self.rivals(action, control):
            kept = tuple(each for each in self.controls(rival) if each != control)
            stored[rival.name] = kept or self.controls(action)[:1]
        stored |= {each.name: (control,) for each in self.actions if _are_one(action, each)}

    def _compete(self, one: Action, other: Action) -> bool:
        """Each player has a pad of their own, and all share the keyboard."""
        return not _are_one(one, other) and (one.player == other.player or not self.pad)


def _are_one(one: Action, other: Action) -> bool:
    return one.name == other.name or (one.shared and one.verb == other.verb)


def reset(game: Game, settings: Settings) -> None:
    for stored in (settings.keys, settings.buttons, settings.key_presets):
        stored.pop(game.id, None)
