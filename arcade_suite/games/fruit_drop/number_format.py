"""Numbers as the player's language writes them."""

from arcade_suite.core.strings import Strings


def number(strings: Strings, value: int) -> str:
    """With its thousands set off: 5.200 in Portuguese, 5,200 in English."""
    return f"{value:,}".replace(",", strings("thousands"))
