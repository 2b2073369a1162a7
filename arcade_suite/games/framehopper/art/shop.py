"""The hidden shop, which Pickle the hedgehog keeps, and the spotlight of the last curtain."""

from functools import cache

from PIL import Image, ImageDraw

from arcade_suite.games.framehopper.art import fixtures, items, panels
from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.kit import Animation, outlined, sprite, stack, strip, tile
from arcade_suite.games.framehopper.art.palette import PALETTE
from arcade_suite.graphics.pictures import PixelArt

KEEPER = Animation(
    strip("""
    .......h...h..h.........  .......h...h..h.........
    ....h..hh.hhh.hh........  ....h..hh.hhh.hh........
    ....hhhhHhhHhhhhh.......  ....hhhhHhhHhhhhh.......
    .hh.hHhhhhhhhHhhhh......  .hh.hHhhhhhhhHhhhh......
    ..hhhhhHhhKKhhhhKK......  ..hhhhhHhhKKhhhhKK......
    ..hHhhhhhKITKFFFFFF.....  ..hHhhhhhKITKFFFFFF.....
    hhhhhHhhhKTFFFFFFFFF....  hhhhhHhhhKTFFFFFFFFF....
    .hhhhhhhKFFFKKFFFKKF....  .hhhhhhhKFFFFFFFFFFF....
    ..hHhhHhKFFFWKFFFWKFF.KK  ..hHhhHhKFFFKKFFFKKFF.KK
    hhhhhhhhKFFFKKFFFKKFFFWK  hhhhhhhhKFFKFFKFKFFKFFWK
    .hhhHhhhKFIIFFFFFFFFFFKK  .hhhHhhhKFIIFFFFFFFFFFKK
    ..hhhhhhKTFFFKFFFFFFFT..  ..hhhhhhKTFFFKKKKFFFFT..
    hhhHhhHhhKTFFFKKKFTT....  hhhHhhHhhKTFFFKRRKTT....
    .hhhhhhhhhKKTTTTTK......  .hhhhhhhhhKKTTKKTK......
    ..hhhHhhKFKGKKKKGK......  ..hhhHhhKFKGKKKKGK..FF..
    .jhhhhhKFFKGGGGGGKF.....  .jhhhhhKFFKGGGGGGKFFFF..
    ..jjhhhKFFFKGLLGGKFF....  ..jjhhhKFFFKGLLGGKFFT...
    .jjjjhhhKFFFKGGGGKFF....  .jjjjhhhKFFFKGGGGK......
    ...jjjjjjKKKgggggg......  ...jjjjjjKKKgggggg......
    """),
    36,
)

_BOARD = tile(
    """
hHHHHHHHHHHHHHHj
hHHHHHHHHHHHHHHj
hHHhHHHHHHHHHHHj
hHHhHHHHHHHHHHHj
hHHhHHHHHHHHHHHj
hHHHHHHHHHHhHHHj
hHHHHHHHHHHhHHHj
hHHHHHHHHHHHHHHj
""",
    {"H": "#643818", "h": "#583014", "j": "#381c0c"},
)
_BRICK = tile("TTTTTTTTTTTTTTTh tttttttttttttttH tttttttttttttttH hhhhhhhhhhhhhhhh")
_LANTERN = sprite("...e... ...e... ...e... .eeeee. eYYWYYe eYWWWYe eYYWYYe eOYYYOe .eeeee.")
_JAR = ".wwww. .KKKK. 111111 1W1111 1FFF11 1FFF11 111111"
_BARREL = sprite("""
.HHHhHHHHhHHh.
EwwwwwEEEEEEee
HtHHhHHHHhHHhh
HtHHhHHHHhHHhh
HtHHhHHHHhHHhh
HtHHhHHHHhHHhh
HtHHhHHHHhHHhh
EwwwwwEEEEEEee
HHHHhHHHHhHHhh
.hhhjhhhhjhhj.
""")


def _plank(width: int) -> PixelArt:
    return outlined(pattern(width, 3, "T", (pattern(width, 1, "H"), 0, 2)))


COUNTER = stack(
    (outlined(pattern(64, 16, "H")), -32, -16),
    (_plank(70), -35, -19),
    (panels.box(panels.CREAM_BOX, 42, 15), -20, -16),
)


@cache
def room() -> PixelArt:
    wall = [(_BOARD, x, y + x % 3) for x in range(0, 256, 16) for y in range(-8, 128, 8)]
    floor = [(_BRICK, x + y % 8 * 2, y) for x in range(0, 256, 16) for y in range(128, 140, 4)]
    jars = [(sprite(_JAR, {"1": color}), 194 + n * 11, 78) for n, color in enumerate("RPGY")]
    carrots = [(items.CARROT.at(0, -1), x + dx, 122) for x in (216, 234) for dx in (-2, 3)]
    return pattern(
        256,
        192,
        "K",
        *wall,
        *floor,
        (pattern(256, 1, "K"), 0, 128),
        (_plank(52), 186, 79),
        (_plank(44), 76, 83),
        *jars,
        *((jar, x - 110, 82) for jar, x, _ in jars[::-1][1:]),
        *((_LANTERN, x, 60) for x in (44, 152)),
        (fixtures.SHOP_DOOR, 44, 128),
        *carrots,
        *((_BARREL, x, 128) for x in (216, 234, 14)),
    )


@cache
def spotlight() -> PixelArt:
    """Anchored at the bottom of its pool of light."""
    image = Image.new("RGBA", (96, 122))
    draw = ImageDraw.Draw(image)
    draw.polygon([(36, 0), (59, 0), (95, 113), (0, 113)], PALETTE["F"] + "50")
    draw.ellipse((0, 105, 95, 121), PALETTE["E"])
    draw.ellipse((10, 107, 85, 119), PALETTE["w"])
    return PixelArt(image, (48, 122))
