"""The bindings in force for a game, and their names for hints."""

from dataclasses import replace

from arcade_suite.controls.layouts import LAYOUTS
from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game
from arcade_suite.core.settings import Settings

_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_KEY_LABELS = _ARROWS | {
    "escape": "Esc",
    "backspace": "Bksp",
    "capslock": "Caps",
    "lshift": "L Shift",
    "rshift": "R Shift",
    "lctrl": "L Ctrl",
    "rctrl": "R Ctrl",
    "lalt": "L Alt",
    "ralt": "R Alt",
    "lwindows": "L Win",
    "rwindows": "R Win",
    "lcommand": "L Cmd",
    "rcommand": "R Cmd",
    "loption": "L Opt",
    "roption": "R Opt",
    "lmeta": "L Meta",
    "rmeta": "R Meta",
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
    "ı": "ı",  # In capitals it would be taken for the other i.
}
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
    layout = LAYOUTS[settings.keyboard_layout]
    preset = game.presets.get(settings.key_presets.get(game.id, ""), {})
    keys, buttons = settings.keys.get(game.id, {}), settings.buttons.get(game.id, {})
    return tuple(
        replace(
            action,
            keys=_as_named(keys.get(action.name, ()))
            or tuple(map(layout.key_at, preset.get(action.name, action.keys))),
            pad=_as_named(buttons.get(action.name, ())) or action.pad,
        )
        for action in (*game.actions, *game.view_actions)
    )


def _as_named(controls: tuple[str, ...]) -> tuple[str, ...]:
    """Someone who edits their settings may write `Space`, or leave a name empty."""
    return tuple(name for control in controls if (name := control.strip().lower()))


def key_label(name: str) -> str:
    return _KEY_LABELS.get(name) or name.replace("_", " ").capitalize()


def pad_label(control: str) -> str:
    """As printed on an Xbox pad."""
    return _PAD_LABELS.get(control, control.capitalize())
