"""Gives keys the names that bindings use: the character that they type, or a word."""

import sys

from pyglet.window import key

from arcade_suite.controls.layouts import QWERTY_ROWS, Layout

_NUMPAD_WITHOUT_NUM_LOCK = (
    *(key.NUM_INSERT, key.NUM_END, key.NUM_DOWN, key.NUM_PAGE_DOWN, key.NUM_LEFT),
    *(key.NUM_BEGIN, key.NUM_RIGHT, key.NUM_HOME, key.NUM_UP, key.NUM_PAGE_UP),
)
_NAMES = {
    **{symbol: chr(symbol).lower() for symbol in range(key.EXCLAMATION, key.ASCIITILDE + 1)},
    **{key.NUM_0 + digit: str(digit) for digit in range(10)},
    **{symbol: str(digit) for digit, symbol in enumerate(_NUMPAD_WITHOUT_NUM_LOCK)},
    key.NUM_DECIMAL: "num_delete",
    key.NUM_SEPARATOR: "num_delete",
    key.ENTER: "enter",
    key.NUM_ENTER: "enter",
}
# pyglet has no symbol for a key such as ğ. On X11 it gives the key's code, which tells its place.
_X11_PLACES = {
    key.user_key(first_code + column): place
    for first_code, row in zip((10, 24, 38, 52), QWERTY_ROWS, strict=True)
    for column, place in enumerate(row)
}


def key_name(symbol: int, layout: Layout) -> str:
    if sys.platform == "linux" and symbol in _X11_PLACES:
        return layout.key_at(_X11_PLACES[symbol])
    if symbol >= key.user_key(1):
        return f"key {symbol // key.user_key(1)}"
    name = _NAMES.get(symbol) or key.symbol_string(symbol).lower()
    return layout.aliases.get(name, name)
