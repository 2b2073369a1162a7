"""Crystals, which grow in any colour and to any length."""

from arcade_suite.games.framehopper.art.kit import Colors, columns, mirrored, outlined, shape, stack
from arcade_suite.graphics.pictures import PixelArt

_TIP, _SLIM_TIP = columns("""
....12...  ..1..
...1123..  .112.
..111233.  11223
.11122333  12223
111111233  12233
122122333  12233
""")
_LEANING = """
......11111.
.....111123.
....1112133.
...11122233.
..111222333.
.111222333..
111222333...
11222333....
1222333.....
222333......
22333.......
"""


def prism(length: int, tones: Colors, *, slim: bool = False) -> PixelArt:
    """`tones` has its lit, middle and shaded faces and its edge, as 1 to 4."""
    tip = _SLIM_TIP if slim else _TIP
    return outlined(shape(tip + f" {tip.split()[-1]}" * (length - 6), tones), tones["4"])


def cluster(height: int, tones: Colors) -> PixelArt:
    """A tall prism among shorter ones that lean away from it."""
    leaning = outlined(shape(_LEANING, tones), tones["4"])
    return stack(
        (prism(height * 2 // 3, tones, slim=True), 7, 0),
        (prism(height * 3 // 4, tones, slim=True), -6, 0),
        (prism(height, tones), 0, 0),
        (leaning, 9, 1),
        (mirrored(leaning), -9, 3),
        (prism(7, tones, slim=True), 1, 1),
    )
