"""Violet rock under a frost of crystal, with gem blocks, glassy ledges and ruby spikes."""

from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.kit import columns, mirrored, sprite, stack, tile
from arcade_suite.games.framehopper.art.terrain import Mass, Row, Terrain
from arcade_suite.games.framehopper.art.themes.cave.gadgets import GADGETS
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.graphics.pictures import PixelArt

_ROCK = {
    "1": "#28143c",
    "2": "#402060",
    "3": "#54307c",
    "4": "#70489c",
    "5": "#9c70cc",
    "6": "#c8a0f0",
}

_BOULDER = tile(
    """
    ......44444444444.......
    ....444333333333332.....
    ..44433333333333333322..
    .4433333333333333333322.
    443333333333333323333222
    433333343333333233333222
    433333333333333233332222
    433333333333332333322222
    333333333333333333222222
    333323333333333332222222
    .3333333333333222222222.
    .2233333332222222222222.
    ..22222222222222222222..
    .....22222222222222.....
    """,
    _ROCK,
)
_STONE = tile(
    """
    ...4444444....
    .443333333322.
    44333333333222
    43333333332222
    33333333322222
    .333332222222.
    ..2222222222..
    ....22222.....
    """,
    _ROCK,
)
_CHIP = tile(".4432. 433222 .2222.", _ROCK)
_GEMS = [
    tile("..1.. .1W2. 1WW22 .122. ..2..", {"1": light, "2": dark})
    for light, dark in ("CB", "Ii", "Mm")
]

_GROUND = Mass(
    fill=pattern(
        96,
        48,
        _ROCK["1"],
        *((_BOULDER, x, y) for x, y in ((0, 0), (40, 1), (14, 16), (58, 17), (80, 33), (34, 33))),
        *((_STONE, x, y) for x, y in ((25, 0), (65, 0), (81, 3), (0, 15), (40, 16), (83, 23))),
        *((_STONE, x, y) for x, y in ((9, 31), (19, 39), (59, 32), (65, 40), (41, 24), (72, 10))),
        *((_CHIP, x, y) for x, y in ((27, 10), (34, 10), (64, 11), (88, 13), (2, 26), (26, 32))),
        *((_CHIP, x, y) for x, y in ((10, 43), (74, 34), (86, 18), (58, 44), (9, 26))),
        *((gem, x, y) for gem, (x, y) in zip(_GEMS, ((22, 19), (72, 21), (46, 37)), strict=True)),
    ),
    cap=tile(
        """
        KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK
        WWWCWWWWWWCCWWWWWWWCWWWWWCWWWWWW
        CCCACCCWCCAACCCCWCCACCCCCACCWCCC
        ACAA6ACCCA66ACCCCAA66ACCA66ACCAA
        6A6666ACA6666ACCA66666AA6666AA66
        5666556A6655666A6655566666556666
        55555556555555565555555555555555
        45554555554455555545555445555545
        14441445441144555414454114455414
        .111.114411..1444111144..1144411
        .......11.....111....11....111..
        """,
        _ROCK,
    ),
    wet_cap=tile("KKKKKKKK 66666666 55565555 45554455 .444..44", _ROCK),
    wall=tile(
        """
        K65541 K65541 K65441 K6541. K6541. K541.. K111.. K6651.
        K65541 K65541 K65541 K65441 K5441. K5441. K411.. K6651.
        """,
        _ROCK,
    ),
    underside=tile(
        """
        ..111......1111.
        114441...1144441
        4455541114455544
        5555554445555555
        4455445455544554
        KKKKKKKKKKKKKKKK
        """,
        _ROCK,
    ),
)

_GEM_BLOCK, _CRACKED, _SPIKES = map(
    tile,
    columns("""
    .KKKKKKKKKKKKKK.  .KKKKKKKKKKKKKK.  ................
    KWWWWWWWWWWWWWCK  KFFFFFKFFFFFFFTK  ................
    KCWWWWWWWWWWWCBK  KFTTTTKFTTTTTTHK  ................
    KCCWWWWWWWWWCBBK  KFTTTtHKFTTTtKKK  ...K............
    KCCCAAAAAAAABBBK  KFTTTtHKFTtKKFHK  ..KWK.......K...
    KCCCAAAWCAAABBBK  KFTttHKKKKKFFTHK  ..KWK......KWK..
    KCCCAAWCAAAABBBK  KKKHHKKYYKFTTTHK  ..KWRK..K..KWK..
    KCCCAWCAAACABBBK  KFFKKKYWYyKTTtHK  .KWIRK.KWKKWIRK.
    KCCCACAAACAABBBK  KFTFFKYYyyKTttHK  .KWIRK.KWKKWIRK.
    KCCCAAAACAAABBBK  KFTTTtKyyKKHHHHK  .KIRRrKWIRKIRRK.
    KCCCAAACAAAABBBK  KFTTTtHKKFFKKKHK  KWIRRrKIRrKIRRrK
    KCCCAAAAAAAABBBK  KFTTtHKFFTTFFKKK  KIRRRrKIRrKIRRrK
    KCCAbbbbbbbbbBBK  KFTttHKFTTTTTtHK  KIRRrrKRRrKRRrrK
    KCAbbbbbbbbbbbBK  KTttHKFTTttttHHK  KRRRrrKRrrKRRrrK
    KAbbbbbbbbbbbbbK  KHHHHKHHHHHHHHhK  KRRrrrKRrrKRrrrK
    .KKKKKKKKKKKKKK.  .KKKKKKKKKKKKKK.  KKKKKKKKKKKKKKKK
    """),
)

_LEDGE_END, _LEDGE = map(
    tile,
    columns("""
    .KKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    KWWWWWWWWWWWWWWW  WWWWWWWWWWWWWWWW
    KMMWMMMMMMMWWMMM  MMMMWWMMMMMMWMMM
    KMWMMMMMMMWWMMMM  MMMWWMMMMMMWMMMM
    .KmmmmKmmmmmmmmK  mmmmmmmKmmmmmmmK
    ..KMmKKKMMMmmmKK  KMMMmmKKKMMMmmKK
    ...KK...KMMmmK..  .KMMmK...KMmmK..
    .........KMmK...  ..KMK.....KmK...
    ..........KK....  ...K.......K....
    """),
)

_BEAM_END, _BEAM = map(
    tile,
    columns("""
    .....KKKKKKKKKKK  KKKKKKKKKKKKKKKK
    ....KWWWWWWWWWWW  WWWWWWWWWWWWWWWW
    ...KWWWFFFFFFFFF  FFFFFFFFWWFFFFFF
    ..KWWFFWFFFFFFFF  FFFFFFFWWFFFFFFF
    .KWWFFFFWWWWWWWW  WWWWWWWWWWWWWWWW
    KWWFFFFFWYYYYYYY  YYYYYFFYFYYYYYYY
    KWFFFFFFWYYYYFYY  YYYYFFYFYYYYYYYY
    KFFFFFFFWYYYFYYY  YYYFFYFYYYYYYYYY
    KYYYYYYYFYYFYYYY  YYFFYFYYYYYYYYYY
    KYYYYYYYFYYYYYYY  YYYYYYYYYYYYYYYY
    KyYYYYYYFYYYYYYY  YYYYYYYYYYYYYYYY
    .KyyYYYYyyyyyyyy  yyyyyyyyyyyyyyyy
    ..KyyyYyyyyyyyyy  yyYYyyyyyyyyyyyy
    ...Kyyyyyyyyyyyy  yYYyyyyyyyyyyyyy
    ....Kooooooooooo  oooooooooooooooo
    .....KKKKKKKKKKK  KKKKKKKKKKKKKKKK
    """),
)

_CHAIN = tile("""
.KKKKK...KKKKK..
KWWWwwKKKWWWwwKK
wEKKKwWWwEKKKwWW
KwEEEeKKKwEEEeKK
.KKKKK...KKKKK..
""")


def _row(middle: PixelArt, end: PixelArt) -> Row:
    return Row(middle, end, PixelArt(mirrored(end).image))


TERRAIN = Terrain(
    ground=_GROUND,
    others={
        Tile.CRACKED: Row(_CRACKED),
        Tile.BLOCK: Row(_GEM_BLOCK),
        Tile.SPIKES: Row(_SPIKES),
        Tile.ONE_WAY: _row(_LEDGE, _LEDGE_END),
        Tile.PIPE: _row(_BEAM, _BEAM_END),
        Tile.LINE: Row(_CHAIN),
        **GADGETS.materials,
    },
    water={"B": "m", "A": "M", "b": "d"},
)

PLATFORM = stack(
    (
        sprite("""
        .WWWWWWWWWWWWWWWWWWWWWWWWWWWW.
        WFFYYYFFFFFYYYYYYYYFFFFFYYYyyy
        .YYYYyyFFFYYYYYYYYYYFFFyyyyoo.
        ...yyyyyYYYyyyyyyyyYYYyoooo...
        ......yyyyYYyyyyyyYyyooo......
        .........yyyYyyyyYooo.........
        ............yyYYoo............
        ..............yo..............
        """),
        0,
        9,
    )
)
