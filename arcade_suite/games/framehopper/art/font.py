"""Sets text in the pixel font."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache

from arcade_suite.games.framehopper.art import alphabets
from arcade_suite.games.framehopper.art.glyphs import GLYPHS
from arcade_suite.games.framehopper.art.kit import Placed, columns, enlarged, outlined, stack, tile
from arcade_suite.games.framehopper.levels.own_art import Caption
from arcade_suite.graphics.pictures import PixelArt

HEIGHT = 7
LINE = 10
"""From the top of one line to the top of the next."""
_DARKEST, _NARROWEST = 200, 112


def _by_character(table: Mapping[str, str]) -> dict[str, str]:
    return {
        character: grid
        for characters, grids in table.items()
        for character, grid in zip(characters, columns(grids), strict=True)
    }


_GRIDS = _by_character(GLYPHS | alphabets.LETTERS)
_GRIDS |= {
    character: _GRIDS[like]
    for characters, likes in alphabets.LOOK_ALIKES.items()
    for character, like in zip(characters, likes, strict=True)
}
_ABOVE, _BELOW = _by_character(alphabets.MARKS_ABOVE), _by_character(alphabets.MARKS_BELOW)
_MARK_RISE = 3
"""How much taller a mark makes a letter, its gap included."""


def printable(text: str) -> str:
    """A character for each glyph, with `?` for whatever the font lacks."""
    return "".join(map(_printable, unicodedata.normalize("NFC", text)))


@cache
def glyph(character: str, color: str = "W", outline: bool = False) -> PixelArt:
    """Of a printable character. Its marks go above the line's top and below its foot."""
    letter, marks = _letter(character), unicodedata.normalize("NFD", character)[1:]
    if letter == "i" and any(mark in _ABOVE for mark in marks):
        letter = "ı"
    art = tile(_GRIDS[letter], {"W": color})
    layers, top = [(art, 0, 0)], (art.image.getbbox() or (0, 0))[1]
    for mark in marks:
        if grid := _ABOVE.get(mark) or _BELOW.get(mark):
            sign = tile(grid, {"W": color})
            top -= _MARK_RISE * (mark in _ABOVE)
            x = (art.image.width - sign.image.width + 1) // 2
            layers.append((sign, x, top - 1 if mark in _ABOVE else HEIGHT))
    art = stack(*layers)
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


@cache
def _printable(character: str) -> str:
    if character.isspace():
        return " "
    # Beyond a to z the font has only capitals.
    for form in (character, character.upper(), unicodedata.normalize("NFKC", character)):
        if all(_letter(each) in _GRIDS for each in form):
            return form
    return "" if unicodedata.category(character) in ("Mn", "Cf") else "?"


def _letter(character: str) -> str:
    """Without its marks."""
    return unicodedata.normalize("NFD", character)[0]


@cache
def _advance(character: str) -> int:
    return _GRIDS[_letter(character)].index("\n") + 1


def lettering(caption: Caption) -> Iterator[Placed]:
    """Outlined in black, so dark words are made white. A narrow box is widened to a few words."""
    words, place, color, align = caption
    color = color if sum(bytes.fromhex(color[1:])) >= _DARKEST else "W"
    limit = max(round(place.width), _NARROWEST)
    lines = [line for each in words.upper().splitlines() for line in wrap(each, limit)]
    for row, line in enumerate(lines):
        left = round(place.left + (place.width - width(line)) * align)
        for art, x, _ in typeset(line, color, outline=True):
            yield art, left + x, round(place.top) + row * LINE
