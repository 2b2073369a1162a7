"""Sets text in the pixel font."""

import unicodedata
from collections.abc import Iterator
from functools import cache

from arcade_suite.games.framehopper.art.glyphs import GLYPHS
from arcade_suite.games.framehopper.art.kit import Placed, columns, enlarged, outlined, stack, tile
from arcade_suite.graphics.pictures import PixelArt

HEIGHT = 7
LINE = 10
"""From the top of one line to the top of the next."""

_GRIDS = {
    character: grid
    for characters, grids in GLYPHS.items()
    for character, grid in zip(characters, columns(grids), strict=True)
}


def printable(text: str) -> str:
    """Without accents, and with `?` for whatever the font lacks."""
    bare = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return "".join(c if c in _GRIDS else " " if c.isspace() else "?" for c in bare)


@cache
def glyph(character: str, color: str = "W", outline: bool = False) -> PixelArt:
    art = tile(_GRIDS[character], {"W": color})
    return outlined(art) if outline else art


def width(text: str) -> int:
    return max(0, sum(_advance(character) for character in printable(text)) - 1)


def typeset(text: str, color: str = "W", outline: bool = False) -> Iterator[Placed]:
    """Each glyph of a line and where it goes, from (0, 0) at the top left."""
    x = 0
    for character in printable(text):
        if character != " ":
            yield glyph(character, color, outline), x, 0
        x += _advance(character)


def wrap(text: str, limit: int) -> list[str]:
    """Lines of at most `limit` pixels, broken between words unless a word is itself too long."""
    lines = [""]
    for word in printable(text).split():
        if lines[-1] and width(f"{lines[-1]} {word}") <= limit:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        for character in word:
            if lines[-1] and width(lines[-1] + character) > limit:
                lines.append("")
            lines[-1] += character
    return lines


def shorten(text: str, limit: int) -> str:
    """Cut to one line of at most `limit` pixels, ending in dots if anything was lost."""
    text = printable(text)
    if width(text) <= limit:
        return text
    text = text[: limit // 2]
    while text and width(f"{text}...") > limit:
        text = text[:-1]
    return f"{text}..."


@cache
def headline(text: str, top: str = "Y", bottom: str = "O") -> PixelArt:
    """Double size, in two tones with a drop shadow, anchored at the middle of its top."""
    light, dark = (enlarged(stack(*typeset(text, color)), 2) for color in (top, bottom))
    light.image.paste(dark.image.crop((0, 8, *dark.image.size)), (0, 8))
    face = outlined(light)
    shadow = outlined(enlarged(stack(*typeset(text, "K")), 2))
    return stack((shadow, 1 - width(text), 2), (shadow, -width(text), 1), (face, -width(text), 0))


def _advance(character: str) -> int:
    return _GRIDS[character].index("\n") + 1
