"""Migrates the keys of version 1 settings, which were named for what they typed."""

from typing import Any

TYPING = "typing "
"""Before a character: the key that types it, which is found once the keyboard can be asked."""

_US = "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./"
_LAYOUTS = {
    "qwerty": "",  # It was the default, so it says nothing of the player's real keyboard.
    "azerty": "1234567890)=azertyuiop^$qsdfghjklmùwxcvbn,;:!",
    "turkish-f": "1234567890/-fgğıodrnhpqwuieaütkmlyşjövcçzsb.,",
}


def place_keys(data: Any) -> Any:
    places = dict(zip(_LAYOUTS[data.pop("keyboard_layout", "qwerty")], _US, strict=False))

    def place(name: str) -> str:
        typed = name.strip().lower()
        return (
            places.get(typed, TYPING + typed) if len(typed) == 1 and not typed.isdigit() else name
        )

    for actions in data.get("keys", {}).values():
        for action, names in actions.items():
            if isinstance(names, list):
                actions[action] = list(map(place, names))
    return data
