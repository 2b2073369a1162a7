"""The band at the bottom of the screen: three cream panels on black."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from arcade_suite.games.framehopper.art import font, panels
from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.kit import stack, stamp
from arcade_suite.graphics.pictures import PixelArt

SIZE = 256, 48
SEGMENTS = 10
_UPPER, _LOWER = 12, 28
"""The top of each line of text."""
_METER = 102


class Readings(NamedTuple):
    labels: tuple[str, str]
    """Of the POW meter and the score."""
    portrait: PixelArt
    lives: str
    shielded: bool
    segments: int
    score: int
    carrots: int
    frames: int
    time: str
    frozen: bool
    act: str


def draw_hud(image: Image.Image, readings: Readings) -> None:
    def write(text: str, x: int, y: int, color: str = "K") -> None:
        for glyph, offset, _ in font.typeset(text, color):
            stamp(image, glyph, x + offset, y)

    image.paste(_board(*readings.labels).image)
    stamp(image, readings.portrait, 23, 24)
    write(f"×{readings.lives}", 43, _UPPER)
    stamp(image, panels.SHIELD if readings.shielded else panels.NO_SHIELD, 49, _LOWER + 3)

    for segment in range(readings.segments):
        stamp(image, panels.POW_FULL, _METER + segment * 6, _UPPER)
    write(f"{min(readings.score, 9_999_999):07}", 115, _LOWER)

    write(f"×{readings.carrots:02}", 191, _UPPER)
    write(f"×{readings.frames}", 233, _UPPER)
    write(readings.time, 191, _LOWER, "B" if readings.frozen else "K")
    act = readings.act if len(readings.act) <= 3 else readings.act.replace("-", "")
    write(act, 248 - font.width(act), _LOWER, "H")


@cache
def _board(pow_label: str, score_label: str) -> PixelArt:
    """All of it that never changes."""
    spans = (3, 60), (64, 106), (171, 82)
    return pattern(
        *SIZE,
        "K",
        *((panels.box(panels.CREAM_BOX, width, 42), left, 3) for left, width in spans),
        (panels.box(panels.SKY_BOX, 30, 30), 8, 9),
        (stack(*font.typeset(pow_label, "r")), 71, _UPPER),
        (stack(*font.typeset(score_label, "r")), 71, _LOWER),
        (pattern(SEGMENTS * 6 + 3, 11, "K"), _METER - 2, _UPPER - 2),
        *((panels.POW_EMPTY, _METER + n * 6, _UPPER) for n in range(SEGMENTS)),
        (panels.SMALL_CARROT, 183, _UPPER + 3),
        (panels.SMALL_FRAME, 224, _UPPER + 3),
        (panels.CLOCK, 183, _LOWER + 3),
    )
