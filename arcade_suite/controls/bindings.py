"""The bindings in force for a game, and their names for hints."""

from collections.abc import Iterable
from dataclasses import replace

from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game
from arcade_suite.core.settings import Settings

_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_PAD_LABELS = _ARROWS | {
    "south": "A",
    "east": "B",
    "west": "X",
    "north": "Y",
    "l1": "LB",
    "r1": "RB",
    "l2": "LT",
    "r2": "RT",
}


def bindings(game: Game, settings: Settings) -> tuple[Action, ...]:
    preset = game.presets.get(settings.key_presets.get(game.id, ""), {})
    return tuple(replace(a, keys=preset.get(a.name, a.keys)) for a in game.actions)


def key_label(name: str) -> str:
    return _ARROWS.get(name) or {"escape": "Esc"}.get(name, name.capitalize())


def pad_label(control: str) -> str:
    """As printed on an Xbox pad."""
    return _PAD_LABELS.get(control, control.capitalize())


def key_labels(actions: Iterable[Action]) -> dict[str, str]:
    """Each action's first key, to fill a hint such as `{left}/{right}` or `{p2_jump}`."""
    return {a.name.replace(".", "_"): key_label(a.keys[0]) for a in actions if a.keys}
