"""The bindings in force for a game, and their names for hints."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from arcade_suite.backend.keys import LAYOUT, PLACES, is_key, key_number
from arcade_suite.controls.pad_mapping import BUTTONS, is_readable
from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game
from arcade_suite.core.settings import Settings
from arcade_suite.core.strings import Strings
from arcade_suite.core.typed_keys import TYPING

SUITE_KEYS = frozenset({"escape", "f1", "f2", "f3", "f11", "f12"})

_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_KEY_LABELS = _ARROWS | {
    "escape": "Esc",
    "backspace": "Bksp",
    "capslock": "Caps",
    "numlock": "NumLk",
    "scrolllock": "ScrLk",
    "scriptswitch": "AltGr",
    "insert": "Ins",
    "delete": "Del",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "num_add": "Num +",
    "num_subtract": "Num -",
    "num_multiply": "Num *",
    "num_divide": "Num /",
    "num_equal": "Num =",
    "num_delete": "Num .",
}
_PAIRED = {
    "shift": "Shift",
    "ctrl": "Ctrl",
    "alt": "Alt",
    "windows": "Win",
    "command": "Cmd",
    "option": "Opt",
    "meta": "Meta",
}
"""Each has a left key and a right one, as `lshift` and `rshift`."""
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
    """The game's actions, then its view's, each as the player has bound it."""
    preset = game.presets.get(settings.key_presets.get(game.id, ""), {})
    keys, buttons = settings.keys.get(game.id, {}), settings.buttons.get(game.id, {})
    bound = tuple(
        replace(
            action,
            keys=tuple(filter(_can_be_bound, _as_named(keys.get(action.name, ()))))
            or preset.get(action.name, action.keys),
            pad=tuple(filter(_is_button, _as_named(buttons.get(action.name, ())))) or action.pad,
        )
        for action in (*game.actions, *game.view_actions)
    )
    own = bound[: len(game.actions)]
    return own + tuple(_giving_way(action, own) for action in bound[len(own) :])


def _giving_way(action: Action, others: Sequence[Action]) -> Action:
    """A release may add a control whose default a player has already put to another use."""
    keys = tuple(key for key in action.keys if not any(key in other.keys for other in others))
    pad = tuple(name for name in action.pad if not any(name in other.pad for other in others))
    return replace(action, keys=keys or action.keys, pad=pad or action.pad)


def unknown_names(settings: Settings, games: Sequence[Game]) -> Iterator[str]:
    """Each name in the settings that stands for nothing, and where it is."""
    by_id = {game.id: game for game in games}
    for field, exists in (("keys", _is_key_to_be), ("buttons", _is_button)):
        for game, actions in getattr(settings, field).items():
            if game not in by_id:
                yield f"'{game}' ({field})"
                continue
            known = {each.name for each in (*by_id[game].actions, *by_id[game].view_actions)}
            for action, controls in actions.items():
                if action not in known:
                    yield f"'{action}' ({field}, {game})"
                for control in controls:
                    if not all(map(exists, _as_named((control,)))):
                        yield f"'{control}' ({field}, {game}, {action})"
    for game, preset in settings.key_presets.items():
        if preset and preset not in getattr(by_id.get(game), "presets", ()):
            yield f"'{preset}' (key_presets, {game})"
    for model, mapping in settings.pad_mappings.items():
        if not is_readable(mapping):
            yield f"'{mapping}' (pad_mappings, {model})"


def locate_keys(settings: Settings, place_of_number: Callable[[int], str | None]) -> None:
    """Name by its place each key that is known by what it types, or by the system's number."""

    def locate(name: str) -> str:
        if name.startswith(TYPING):
            typed = name.removeprefix(TYPING)
            return LAYOUT.place_of(typed) or typed
        number = key_number(name)
        return (None if number is None else place_of_number(number)) or name

    for actions in settings.keys.values():
        actions |= {action: tuple(map(locate, names)) for action, names in actions.items()}


def _is_key_to_be(name: str) -> bool:
    return _can_be_bound(name) or name.startswith(TYPING)


def _can_be_bound(name: str) -> bool:
    return is_key(name) and name not in SUITE_KEYS


def _is_button(name: str) -> bool:
    return name in BUTTONS.values() or name in _ARROWS


def _as_named(controls: tuple[str, ...]) -> tuple[str, ...]:
    """Someone who edits their settings may write `Space`, or leave a name empty."""
    return tuple(name for control in controls if (name := control.strip().lower()))


def key_label(name: str, language: str) -> str:
    """As the player's own keyboard has it. What is not printed on a key is in their language."""
    if name in PLACES:
        return LAYOUT.label(name)
    if name == "space":
        return _text(language)("key.space")
    if name[0] in "lr" and name[1:] in _PAIRED:
        return _text(language)(f"key.{name[0]}", key=_PAIRED[name[1:]])
    return _KEY_LABELS.get(name) or name.replace("_", " ").capitalize()


def pad_label(control: str) -> str:
    """As printed on an Xbox pad."""
    return _PAD_LABELS.get(control, control.capitalize())


@cache
def _text(language: str) -> Strings:
    return Strings("suite", language, "en")
