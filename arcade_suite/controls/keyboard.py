"""Gives keys the names that bindings use, whatever NumLock and Shift are doing."""

from pyglet.window import key

_NUMPAD_WITHOUT_NUM_LOCK = (
    *(key.NUM_INSERT, key.NUM_END, key.NUM_DOWN, key.NUM_PAGE_DOWN, key.NUM_LEFT),
    *(key.NUM_BEGIN, key.NUM_RIGHT, key.NUM_HOME, key.NUM_UP, key.NUM_PAGE_UP),
)
_ALIASES = {
    key.ENTER: "enter",
    key.NUM_ENTER: "enter",
    key.EXCLAMATION: "1",
    key.AT: "2",
    key.PARENRIGHT: "0",
    **{key._0 + digit: str(digit) for digit in range(10)},
    **{key.NUM_0 + digit: str(digit) for digit in range(10)},
    **{symbol: str(digit) for digit, symbol in enumerate(_NUMPAD_WITHOUT_NUM_LOCK)},
}


def key_name(symbol: int) -> str:
    return _ALIASES.get(symbol) or key.symbol_string(symbol).lower()


class Keyboard:
    """Pairs each release with its press."""

    def __init__(self) -> None:
        self._down: set[int] = set()

    def press(self, symbol: int) -> None:
        self._down.add(symbol)

    def release(self, symbol: int) -> set[int]:
        """The pressed symbols that this release ends.

        A key reports its symbol under the modifiers of the moment, so one that went down as 2 can
        come up as an apostrophe. Such a stray release ends every key that Shift could have changed.
        """
        ended = {down for down in self._down if key_name(down) == key_name(symbol)}
        if not ended and _changes_with_shift(symbol):
            ended = set(filter(_changes_with_shift, self._down))
        self._down -= ended
        return ended

    def forget(self) -> None:
        self._down.clear()


def _changes_with_shift(symbol: int) -> bool:
    is_letter = key.A <= symbol <= key.Z
    return (key.SPACE < symbol <= key.ASCIITILDE and not is_letter) or symbol >= key.user_key(1)
