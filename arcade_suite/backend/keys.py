"""Keys by where they lie. One that types a character is named for what it types on a US keyboard.

Each system's window reports such a key under that name's symbol, whatever the layout.
"""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from pyglet.window import key


class Codes(NamedTuple):
    """What each system calls a place."""

    windows: int
    x11: int
    macos: int


def _row(places: str, first_scan_code: int, macos: str) -> dict[str, Codes]:
    numbered = enumerate(zip(places, bytes.fromhex(macos), strict=True), first_scan_code)
    return {place: Codes(code, code + 8, mac) for code, (place, mac) in numbered}


PLACES = {
    **_row("1234567890-=", 0x02, "12 13 14 15 17 16 1a 1c 19 1d 1b 18"),
    **_row("qwertyuiop[]", 0x10, "0c 0d 0e 0f 11 10 20 22 1f 23 21 1e"),
    **_row("asdfghjkl;'`", 0x1E, "00 01 02 03 05 04 26 28 25 29 27 32"),
    **_row("\\zxcvbnm,./", 0x2B, "2a 06 07 08 09 0b 2d 2e 2b 2f 2c"),
    # A US keyboard lacks these: one beside each Shift, and one beside a Japanese Backspace.
    "<": Codes(0x56, 94, 0x0A),
    "_": Codes(0x73, 97, 0x5E),
    "|": Codes(0x7D, 132, 0x5D),
}

_NUMPAD_WITHOUT_NUM_LOCK = (
    *(key.NUM_INSERT, key.NUM_END, key.NUM_DOWN, key.NUM_PAGE_DOWN, key.NUM_LEFT),
    *(key.NUM_BEGIN, key.NUM_RIGHT, key.NUM_HOME, key.NUM_UP, key.NUM_PAGE_UP),
)
_NAMES = {
    **{symbol: name.lower() for symbol, name in key._key_names.items() if symbol > key.ASCIITILDE},
    **{ord(place): place for place in PLACES},
    **{key.NUM_0 + digit: str(digit) for digit in range(10)},
    **{symbol: str(digit) for digit, symbol in enumerate(_NUMPAD_WITHOUT_NUM_LOCK)},
    key.SPACE: "space",
    key.NUM_DECIMAL: "num_delete",
    key.NUM_SEPARATOR: "num_delete",
    key.ENTER: "enter",
    key.NUM_ENTER: "enter",
}
_NUMBERED = re.compile(r"key (\d{1,5})")
_DRAWN_SCRIPTS = ("LATIN", "CYRILLIC")


def key_name(symbol: int) -> str:
    """A digit or Enter has one name on the numpad and off it."""
    return _NAMES.get(symbol) or f"key {symbol // key.user_key(1) or symbol}"


def key_number(name: str) -> int | None:
    """The system's number for a key that has no other name."""
    return int(found[1]) if (found := _NUMBERED.fullmatch(name)) else None


def is_key(name: str) -> bool:
    return name in _NAMES.values() or key_number(name) is not None


class KeyLabels:
    """What the player's keyboard types at each place, without Shift and with it."""

    def __init__(self) -> None:
        self.typed: Mapping[str, tuple[str, str]] = {}

    def label(self, place: str) -> str:
        """As printed on the key. A keyboard in a script that the fonts lack has US labels too."""
        home_key = self.typed.get("j", ("", ""))[0][:1] or "j"
        plain, shifted = self.typed.get(place, ("", ""))
        if not (plain.strip() and unicodedata.name(home_key, "").startswith(_DRAWN_SCRIPTS)):
            return place.upper()
        return shifted if shifted.isdecimal() or (plain.isalpha() and shifted.isupper()) else plain

    def place_of(self, character: str) -> str | None:
        return next((place for place, typed in self.typed.items() if typed[0] == character), None)


LAYOUT = KeyLabels()
"""The one in force. The window keeps it up to date."""
