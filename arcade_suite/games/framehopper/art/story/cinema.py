"""The meadow's open-air cinema, and the film that it shows: a ladybird on her way home."""

import math
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from arcade_suite.games.framehopper.art import items, landmarks
from arcade_suite.games.framehopper.art.backdrop import pattern, ridge
from arcade_suite.games.framehopper.art.kit import (
    Placed,
    enlarged,
    outlined,
    recolored,
    stack,
    tile,
    tinted,
)
from arcade_suite.games.framehopper.art.palette import PALETTE
from arcade_suite.games.framehopper.art.story import props
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.art.themes.meadow import backdrop, decor
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import Theme
from arcade_suite.graphics.pictures import PixelArt

WIDTH, HEIGHT = 256, 168
SCREEN_LEFT, SCREEN_TOP, SCREEN_WIDTH, SCREEN_HEIGHT = 100, 36, 128, 76
GROUND = 150
_LENS = 66, GROUND - 17
_STARS = ((12, 44), (40, 58), (70, 38), (84, 66), (150, 26), (204, 24), (244, 52), (56, 84))


def night(tick: int, showing: Iterable[Placed], *, lit: bool = True) -> Iterator[Placed]:
    """The cinema with something on its screen, placed from the screen's top left."""
    yield _field(), 0, 0
    for n, (x, y) in enumerate(_STARS):
        yield props.TWINKLE.at(tick + n * 37), x, y
    if lit:
        yield _beam(), 0, 0
    for art, x, y in showing:
        yield art, SCREEN_LEFT + x, SCREEN_TOP + y
    yield from lights(tick)
    yield props.PROJECTOR.at(tick * lit), _LENS[0] - 12, GROUND


def lights(tick: int) -> Iterator[Placed]:
    yield _string(), 0, 0
    for n, x in enumerate(range(8, WIDTH, 16)):
        yield props.BULBS[(n + tick // 30) % len(props.BULBS)], x, _sag(x) + 6


def audience(tick: int, hop: int = 0) -> Iterator[Placed]:
    for row, (left, y) in enumerate(((98, 146), (88, 157), (80, 169))):
        for n, x in enumerate(range(left, WIDTH + 8, 19)):
            leap = round(hop * abs(math.sin(tick / 7 + n * 1.3 + row)))
            yield props.AUDIENCE[(n * 2 + row * 3) % len(props.AUDIENCE)], x, y - leap + hop // 2


def journey(tick: int) -> Iterator[Placed]:
    """The middle of the film."""
    yield _set(SCREEN_WIDTH, SCREEN_HEIGHT, sunset=False), 0, 0
    yield ladybird(tick), 16 + tick // 5 % (SCREEN_WIDTH - 32), SCREEN_HEIGHT - 6


def reunion(tick: int) -> Iterator[Placed]:
    """Its last scene."""
    middle, ground, apart = SCREEN_WIDTH // 2, SCREEN_HEIGHT - 6, max(48 - tick // 3, 8)
    yield _set(SCREEN_WIDTH, SCREEN_HEIGHT, sunset=True), 0, 0
    yield from _couple(tick * (apart > 8), middle, ground, apart)
    if apart == 8:
        yield enlarged(items.HEART, 2), middle, ground - 28 - tick // 20 % 2


@cache
def golden_frame(number: int) -> PixelArt:
    """One of the five, from 0, in close-up. It is anchored at its centre."""
    width, height = 42, 40
    inside = [(_set(width, height, sunset=True), 0, 0)]
    inside += _couple(number * 8, width // 2, height - 4, (22, 17, 12, 8, 8)[number])
    if number == 4:
        inside.append((items.HEART, width // 2, 18))
    picture = stack(*inside)
    x, y = picture.anchor
    art = PixelArt(picture.image.crop((x, y, x + width, y + height)), (width // 2, height // 2))
    return outlined(outlined(outlined(art), "y"), "Y")


def ladybird(tick: int, facing: int = 1) -> PixelArt:
    return theme_art(Theme.MEADOW).skins[Kind.WALKER].moving.at(tick, facing)


def _couple(tick: int, x: int, y: int, apart: int) -> list[Placed]:
    return [(ladybird(tick), x - apart, y), (_sweetheart(ladybird(tick, -1)), x + apart, y)]


@cache
def _sweetheart(art: PixelArt) -> PixelArt:
    return recolored(art, {"R": "M", "r": "m", "I": "C"})


@cache
def _set(width: int, height: int, *, sunset: bool) -> PixelArt:
    crest, slope = ("P", "p") if sunset else ("L", "G")
    hills = ridge(
        (height // 3, height // 4, height * 2 // 5, height // 4),
        width // 4 + 1,
        tile(f"{crest} {crest} {slope}"),
        smooth=True,
    )
    if sunset:
        sky = [
            (pattern(width, height, "i"), 0, 0),
            (pattern(width, height, "O"), 0, height // 3),
            *((pattern(width, 1, "O"), 0, height // 3 - up) for up in (2, 5)),
            (enlarged(props.SUN, 1 + width // 100), width // 3, height * 3 // 4),
        ]
    else:
        sky = [(backdrop.SMALL_CLOUD, 30, 26), (backdrop.SMALL_CLOUD, 96, 34)]
    turf = outlined(pattern(width, 8, "g", (pattern(width, 2, "G"), 0, 0)))
    picture = stack(*sky, (hills, 0, height - hills.image.height), (turf, 0, height - 6))
    x, y = picture.anchor
    return pattern(
        width, height, "A", (PixelArt(picture.image.crop((x, y, x + width, y + height))), 0, 0)
    )


def _sag(x: int) -> int:
    """How far down the string of lights hangs."""
    return 2 + round(14 * abs(math.sin(x * math.pi / 128)))


@cache
def _string() -> PixelArt:
    dot = tile("K")
    return stack(*((dot, x, _sag(x)) for x in range(WIDTH)))


@cache
def _field() -> PixelArt:
    far = ridge((46, 62, 50, 40, 56, 66, 48, 38), 32, tile("p p N"), smooth=True)
    post = outlined(pattern(4, 34, "h", (pattern(1, 34, "H"), 0, 0)))
    sheet = outlined(outlined(outlined(pattern(SCREEN_WIDTH, SCREEN_HEIGHT, "W")), "H"))
    tuft = tile("g.g.g .ggg.")
    return pattern(
        WIDTH,
        HEIGHT,
        "b",
        (enlarged(landmarks.MOON, 2), 30, 54),
        (far, 0, 136 - far.image.height),
        (tinted(decor.BIG_TREE, "#0c3838", "m"), 4, 136),
        (tinted(decor.SMALL_TREE, "#0c3838", "m"), 78, 134),
        (pattern(WIDTH, 40, "d", (pattern(WIDTH, 1, "K"), 0, 0)), 0, 132),
        *((tuft, n * 37 % WIDTH, 137 + n * 11 % 28) for n in range(24)),
        *((post, SCREEN_LEFT + x, SCREEN_TOP + SCREEN_HEIGHT - 8) for x in (8, SCREEN_WIDTH - 12)),
        (sheet, SCREEN_LEFT, SCREEN_TOP),
    )


@cache
def _beam() -> PixelArt:
    """Every other pixel of it, which is how a cartridge shows light in the air."""
    image = Image.new("RGBA", (WIDTH, HEIGHT))
    bottom = SCREEN_TOP + SCREEN_HEIGHT
    corners = [_LENS, (SCREEN_LEFT, SCREEN_TOP), (SCREEN_LEFT + SCREEN_WIDTH, bottom)]
    ImageDraw.Draw(image).polygon(corners, PALETTE["C"])
    pixels = np.array(image)
    rows, columns = np.indices(pixels.shape[:2])
    pixels[(rows % 2 == 1) | ((columns + rows // 2) % 2 == 1)] = 0
    return PixelArt(Image.fromarray(pixels))
