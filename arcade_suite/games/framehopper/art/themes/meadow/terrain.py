"""Tan dirt under scalloped grass, with planks, logs and crates."""

from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.kit import columns, sprite, stack, tile
from arcade_suite.games.framehopper.art.terrain import Mass, Row, Terrain
from arcade_suite.games.framehopper.art.themes.meadow.gadgets import GADGETS
from arcade_suite.games.framehopper.levels.tiles import Tile

_ROCK = tile("""
..hhhh..
.hFFTTh.
hFTTTtth
hTTtttHh
.hhhhhh.
..tttt..
""")
_PEBBLE = tile(".HH. HFtH .HH.")
_SPECKS = tile("tt.... ...... ....H. .F....")
_SEAM = tile("..ttt..... tt...tt..t .......tt.")

_GROUND = Mass(
    fill=pattern(
        96,
        48,
        "T",
        *((_ROCK, x, y) for x, y in ((20, 20), (70, 38), (58, 6))),
        *((_PEBBLE, x, y) for x, y in ((6, 38), (45, 29), (86, 19), (34, 4), (30, 42))),
        *((_SPECKS, x, y) for x, y in ((4, 8), (38, 15), (52, 41), (72, 24), (82, 3), (8, 26))),
        *((_SPECKS, x, y) for x, y in ((20, 2), (56, 20), (88, 34), (18, 34))),
        *((_SEAM, x, y) for x, y in ((10, 14), (58, 31), (74, 12), (36, 36))),
    ),
    cap=tile("""
    KKKKKKKKKKKKKKKK
    LLLLLLLLLLLLLLLL
    LLGLLLLLLLLLGLLL
    GGGGLGGGGLGGGGLG
    GGGGGGGGGGGGGGGG
    gGGGGGGggGGGGGGg
    dgGGGGgddgGGGGgd
    ddggggddddggggdd
    HddddddHHddddddH
    tHddddHttHddddHt
    .tHHHHt..tHdHHt.
    ..tttt....tHtt..
    """),
    wet_cap=tile("""
    KKKKKKKKKKKKKKKK
    FFFFFFFFFFFFFFFF
    FFTFFFFFFFFTFFFF
    tFFFFtttFFFFFFtt
    .tttt...tttttt..
    """),
    wall=tile("KHt KHt KhH KHt KHt KH. KHt KHt KHt KHt KhH KhH KHt KH. KH. KHt"),
    underside=tile("""
    tt....ttt.....tt
    HHttttHHHtttttHH
    hhHHHHhhhHHHHHhh
    KKKKKKKKKKKKKKKK
    """),
)

_PLANK_LEFT, _PLANK, _PLANK_RIGHT = map(
    tile,
    columns("""
    .KKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKK.
    KFFFFFFFFFFFFFTK  FFFFFFFFFFFFFFTK  FFFFFFFFFFFFFFTK
    KTjTTTTttttTTTHK  TjTTttttTTTTTjHK  TTTttttTTTTTTjHK
    KTTTTTTTTTTTTTHK  TTTTTTTTTttTTTHK  TTTTTTTTTTTTTTHK
    KHHHHHHHHHHHHHhK  HHHHHHHHHHHHHHhK  HHHHHHHHHHHHHHhK
    .KKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKK.
    ...KHhK.........  ................  .........KHhK...
    ....KK..........  ................  ..........KK....
    """),
)

_LOG_LEFT, _LOG, _LOG_RIGHT = map(
    tile,
    columns("""
    ...KKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKK...
    ..KFFFKttttGLLGG  GtttttttttttGLLG  LGttttttttttHK..
    .KFTTTFKHHHHgGgH  HHHHHtttHHHHHgGg  gHHHHtttHHHHHHK.
    .KFtttTKHHHHHHHH  HHHHHHHHHHHHHHHH  HHHHHHHHHHHHHHK.
    KFtTTTtTKHhhhhHH  HHhhhhhHHHHHHHHH  HHhhhhHHHHHHHHhK
    KFtTtTtTKHHHHHHH  HHHHHHHHHHhhhHHH  HHHHHHHHHhhhHHhK
    KFtTHTtTKHHHHHHH  HHHHHHHHHhjjthHH  HHHHHHHHHHHHHHhK
    KFtTHTtTKHHHhhhh  hhHHHHHHHHhhhHHh  hhhHHHHHHHHHHHhK
    KTtTHTtTKHHHHHHH  HHHHHHHHHHHHHHHH  HHHHHHhhhhHHHHhK
    KTtTtTtTKHHHHHHH  HHHhhhhHHHHHHHHH  HHHHHHHHHHHHHhhK
    KTtTTTtTKhHhHhHh  HhHhHhHhHhHhHhHh  HhHhHhHhHhHhhhhK
    KTtTTTtTKhhhhhhh  hhhhhhhhhhhhhhhh  hhhhhhhhhhhhhhjK
    .KTtttTKhhjjjhhh  hhhhhhhjjjjhhhhh  hhhjjjhhhhhhhjK.
    .KTTTTtKhhhhhhhh  hhhhhhhhhhhhhhhh  hhhhhhhhhhhhjjK.
    ..KtttKjjjjjjjjj  jjjjjjjjjjjjjjjj  jjjjjjjjjjjjjK..
    ...KKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKK...
    """),
)

_CRATE, _CRACKED, _SPIKES = map(
    tile,
    columns("""
    KKKKKKKKKKKKKKKK  .KKKKKKKKKKKKKK.  ................
    KFFFFFFFFFFFFFTK  KWWWWWWKWWWWWWwK  ................
    KFjTTTTTTTTTTjHK  KWwwwwwKWwwwwwEK  ................
    KFThhhhhhhhhhTHK  KWwwwwKWwwwwwwEK  ................
    KFThHHHHHHhTTTHK  KWwwwwKWwwwwKKKK  ...KK......KK...
    KFThHHHHHhTTtTHK  KWwwwwEKWwwKWWEK  ...KWK.....KWK..
    KFThhhhhhTTthTHK  KWwwwEKKKKKWwwEK  ..KWwK....KWwK..
    KFThHHHhTTthHTHK  KKKEEKWWKWWwwwEK  ..KWwK....KWwK..
    KFThHHhTTthHHTHK  KWWKKWwwEKWwwwEK  ..KWwEK...KWwEK.
    KFThhhTTthhhhTHK  KWwWKWwwEKWwwwEK  .KWWwEK..KWWwEK.
    KFThhTTthHHHHTHK  KWwwwKWwwEKWwwEK  .KWwwEK..KWwwEK.
    KFThTTthHHHHHTHK  KWwwwKWwwEKKEwEK  .KWwwEeK.KWwwEeK
    KFTTTTTTTTTTTTHK  KWwwKWwwEKWWKEEK  KWWwwEeKKWWwwEeK
    KFjTTTTTTTTTTjHK  KwwwKwwwEKwwwEEK  KKKKKKKKKKKKKKKK
    KTHHHHHHHHHHHHHK  KEEEEKEEKEEEEEeK  RRRRRRRrRRRRRRRr
    KKKKKKKKKKKKKKKK  .KKKKKKKKKKKKKK.  rrrrrrrrrrrrrrrr
    """),
)

_VINE = tile("""
KKKKKKKKKKKKKKKK
LLGgLLGgLLGgLLGg
GggGGggGGggGGggG
KKKKKKKKKKKKKKKK
..KLGK.....KGK..
..KGgK......K...
...KK...........
""")

TERRAIN = Terrain(
    ground=_GROUND,
    others={
        Tile.CRACKED: Row(_CRACKED),
        Tile.BLOCK: Row(_CRATE),
        Tile.SPIKES: Row(_SPIKES),
        Tile.ONE_WAY: Row(_PLANK, _PLANK_LEFT, _PLANK_RIGHT),
        Tile.PIPE: Row(_LOG, _LOG_LEFT, _LOG_RIGHT),
        Tile.LINE: Row(_VINE),
        **GADGETS.materials,
    },
    water={},
)

PLATFORM = stack(
    (
        sprite("""
        .WWWWWWWWWWWWWWWWWWWWWWWWWWWW.
        WYYYRRRYYYRRRYYYYRRRYYYRRRYYYy
        YYYRRRYYYRRRYYYYYYRRRYYYRRRYYy
        .yrrryyyrrryyyyyyyyrrryyyrrry.
        ...KKKKKKKKKKKKKKKKKKKKKKKK...
        ....wEEe..............wEEe....
        .....ee................ee.....
        """),
        0,
        8,
    )
)
