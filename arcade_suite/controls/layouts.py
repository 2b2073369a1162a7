"""Keyboard layouts. Default keys are places, named as on QWERTY, and lie alike on every layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from arcade_suite.core.settings import KeyboardLayout

QWERTY_ROWS = ("1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./")


@dataclass(frozen=True)
class Layout:
    rows: tuple[str, ...]
    """The name of each key, in the order of `QWERTY_ROWS`."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Characters that are typed by a key with another name."""

    def key_at(self, place: str) -> str:
        return _translate(place, QWERTY_ROWS, self.rows)

    def place_of(self, key: str) -> str:
        return _translate(key, self.rows, QWERTY_ROWS)


LAYOUTS = {
    KeyboardLayout.QWERTY: Layout(QWERTY_ROWS),
    KeyboardLayout.AZERTY: Layout(
        ("1234567890)=", "azertyuiop^$", "qsdfghjklmù", "wxcvbn,;:!"),
        # Its top row types digits only with Shift.
        aliases=dict(zip("&\"'(-_", "134568", strict=True)),
    ),
    KeyboardLayout.TURKISH_F: Layout(("1234567890/-", "fgğıodrnhpqw", "uieaütkmlyş", "jövcçzsb.,")),
}


def _translate(name: str, rows: tuple[str, ...], into: tuple[str, ...]) -> str:
    """Keys with longer names, such as `space`, are the same everywhere."""
    return dict(zip("".join(rows), "".join(into), strict=True)).get(name, name)
