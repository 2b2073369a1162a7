"""Coral rock under white sand, with the pier's boards, posts and ropes."""

from dataclasses import dataclass

from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.kit import columns, sprite, stack, tile
from arcade_suite.games.framehopper.art.terrain import ABOVE, BELOW, Around, Mass, Row, Terrain
from arcade_suite.games.framehopper.art.themes.lagoon.gadgets import GADGETS
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.graphics.pictures import PixelArt

_CORAL = {"1": "#e8a088", "2": "#cc7c74", "3": "#b06068", "4": "#884860", "5": "#58304c"}

_BOULDER = tile(
    """
    .....11111111111......
    ...111122222222222....
    ..11222222222222222...
    .1122222222222223222..
    .122222222222222222223
    1222232222222222222223
    1222222222222222222223
    1222222222222222222233
    2222222222222232222233
    2222222222222222222333
    3222222222222222223333
    .33222222222222233333.
    ..333333333333333333..
    ....33333333333333....
    """,
    _CORAL,
)
_COBBLE = tile(
    """
    ...111111....
    .1112222222..
    112222222223.
    1222222232223
    1222222222223
    2222222222233
    3222222222333
    .33322223333.
    ...3333333...
    """,
    _CORAL,
)
_PEBBLE = tile(".1122. 122223 222233 .3333.", _CORAL)
_FOSSIL = tile("..3333.. .311113. 31333113 31311313 31331313 .3111313 ..333.33", _CORAL)
_SCALLOP = tile(".F1F1F. F1F1F1F F1F1F1F .F1F1F. ..FFF.. .33333.", _CORAL)

_GROUND = Mass(
    fill=pattern(
        64,
        48,
        _CORAL["4"],
        *((_BOULDER, x, y) for x, y in ((0, 0), (37, 3), (13, 15), (50, 18), (1, 33), (30, 33))),
        *((_COBBLE, x, y) for x, y in ((23, 4), (36, 20), (52, 36))),
        *((_PEBBLE, x, y) for x, y in ((21, -1), (29, 0), (59, 12), (5, 14), (8, 28), (23, 30))),
        *((_PEBBLE, x, y) for x, y in ((23, 36), (23, 42), (36, 29), (44, 29), (55, -1), (31, 13))),
        *((_PEBBLE, x, y) for x, y in ((21, 47), (53, 46), (59, 32))),
        (_FOSSIL, 20, 18),
        (_SCALLOP, 38, 37),
    ),
    cap=tile(
        """
        KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK
        WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
        FFFWWWFFFFFFFFWWFFFFFFFWWWWFFFFF
        FFFFFFFFFFTFFFFFFFFFFFFFFFFFFTFF
        FTFFFFFFFFFFFFFFFFFTFFFFFFFFFFFF
        FFFFFFTFFFFFFFFFFFFFFFFFTFFFFFFF
        TFFFFFFFFFFFFTTTTFFFFFFFFFFFFFTT
        TTTFFFFFFFTTTTttTTTTFFFFFFFTTTTt
        ttTTTTTTTTTTtt55ttTTTTTTTTTTTtt5
        55tttTTTTttt55..55ttttTTTtttt55.
        ..555tttt555......5555ttt5555...
        .....5555.............555.......
        """,
        _CORAL,
    ),
    wall=tile("K54 K54 K55 K54 K54 K5. K5. K54 K54 K55 K55 K54 K54 K5. K54 K54", _CORAL),
    underside=tile(
        """
        44...4444.....44
        5544455554444455
        5555555555555555
        KKKKKKKKKKKKKKKK
        """,
        _CORAL,
    ),
)

_BOARDS = tile("""
KKKKKKKKKKKKKKKK
FFFFFFTKFFFFFFTK
TTTTTTHKTTTTTTHK
THjTTTHKTTTjHTHK
hhhhhhjKhhhhhhjK
KKKKKKKKKKKKKKKK
""")
_STILTS = tile("""
jj....jHhj....jj
.hjj..jHhj..jjh.
..jhj.jHhj.jhj..
...jhjjHhjjhj...
....jjFTFtjj....
......TttH......
......jHhj......
......jHhj......
......jGgj......
......jggj......
""")
_BRACKET = tile("......KHhK...... .......KK.......")
_END = tile("K K K K K K")


def _deck(support: PixelArt) -> Row:
    middle = stack((_BOARDS, 0, 0), (support, 0, 6))
    return Row(middle, left=stack((middle, 0, 0), (_END, 0, 0)))


@dataclass(frozen=True)
class _Pier:
    """Boards that stand on stilts where there is water just below them."""

    over_water: Row
    aloft: Row

    def piece(self, around: Around, column: int, row: int) -> PixelArt:
        deck = self.over_water if around[BELOW] is Tile.WATER else self.aloft
        return deck.piece(around, column, row)


@dataclass(frozen=True)
class _Post:
    """A pile of the pier: roped at the top, and grown with barnacles where it is wet."""

    head: PixelArt
    dry: PixelArt
    wet: PixelArt

    def piece(self, around: Around, column: int, row: int) -> PixelArt:
        if around[ABOVE] is not Tile.BLOCK:
            return self.head
        return self.wet if Tile.WATER in around[:3] else self.dry


_POSTS = columns("""
.KKKKKKKKKKKKKK.  KTtHHhHHHHHhHhjK  KTtHHhHHHHHhHhjK
KFFFFFFFFFFFFTTK  KTtHHhHHHHHhHhjK  KGtHHhHHHKKKHhjK
KTFFTTTTTTTTTTHK  KTtHHhHHHHHHHhjK  KGgHHHHHKWwEKhjK
KKTTTTTTTTTTHHKK  KTtHHHHHhHHHHhjK  KGgHHHHHKwKEKhjK
KTKKKKKKKKKKKKjK  KTtHHHHHhHHHHhjK  KgtHHHHHKEEeKgdK
KTtHHhHHHHHhHhjK  KTtHHHHHhHHhHhjK  KTtHHhHHHKKKggdK
KKKKKKKKKKKKKKKK  KTtHHHHHHHHhHhjK  KTtHHhHHHHHhHgdK
KWWwKWWwKWWwKwEK  KTtHjjHHHHHhHhjK  KTtHHhHHhHHhHhdK
KWwKWWwKWWwKwEEK  KTtHjtHHHHHhHhjK  KTtKKKHHhHHhHhjK
KKKKKKKKKKKKKKKK  KTtHHHHHHHHHHhjK  KTKWwEKHhHHHHhjK
KWWwKWWwKWWwKwEK  KTtHHhHHHHHHHhjK  KTKwKEKHHHHHHhjK
KWwKWWwKWWwKwEEK  KTtHHhHHhHHHHhjK  KGKEEeKHHGgHHhjK
KKKKKKKKKKKKKKKK  KTtHHhHHhHHHHhjK  KGgKKKHHHGgHHhjK
KHhhhhhhhhhhhjjK  KTtHHhHHhHHHHhjK  KGggHHHHHgHHHhjK
KTtHHhHHHHHhHhjK  KTtHHHHHhHHhHhjK  KgtHHhHHHHHhHhjK
KTtHHhHHHHHhHhjK  KTtHHHHHHHHhHhjK  KTtHHhHHHHHhHhjK
""")

_BOAT = columns("""
...KKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKK...
..KCCCCCCCCCCCCC  CCCCCCCCCCCCCCCC  CCCCCCCCCCCCCK..
.KCAAAAAAAAAAAAA  AAAAAAAAAAAAAAAA  AAAAAAAAAAAAABK.
.KAAAAAAAAAAAAAA  AAAAAAAAAAAAAAAA  AAAAAAAAAAAAABK.
.KBBBBBBBBBBBBBB  BBBBBBBBBbBBBBBB  BBBBBBBBBBBBBbK.
KCAAAAAAAAAAAAAA  AAAAAAAAABAAAAAA  AAAAAAAAAAAAAABK
KAAAKKKAAAAAAAAA  AAAAAAAAABAAAAAA  AAAAAAAAAAAAAABK
KBBKYYyKBBBBBBBB  BBBbBBBBBBBBBBBB  BBBBBBBBBBBBBBbK
KWWKYKyKWWWWWWWW  WWWWWWWWWWWWWWWW  WWWWWWWWWWWWWWwK
KWWKyyyKWWWWWWWW  WWWWWWWWWWWWWWWW  WWWWWWWWWWWWWWwK
KRRRKKKRRRRRRRRR  RRRRRRRRRRRRRRRR  RRRRRRRRRRRRRRrK
Kwwwwwwwwwwwwwww  wwwwwwwwwwwwwwww  wwwwwwwwwwwwwwEK
KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
KTTTTTTTTTTTTTTT  TTTjTTTTTTTjTTTT  TTTTTTTTTTTTTTHK
KHHHHHHHHHHHHHHH  HHHHHHHHHHHHHHHH  HHHHHHHHHHHHHHhK
.KKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKK.
""")
_BOW, _HULL, _STERN = map(tile, _BOAT)

_SANDCASTLE, _URCHIN = map(
    tile,
    columns("""
    KKKKKKKKKKKKKKKK  ................
    KFFFFFFKFFFFFFTK  ................
    KFTTTTTKFTTTTTtK  .......KK.......
    KFTTTTKFTTTyTTtK  ...K..KWWK..K...
    KFTyTTKFTTTTTKKK  ..KWK.KWIK.KWK..
    KFTTTTtKFTTKKFtK  ..KWIKKIiKKIWK..
    KFTTTtKKKKKFFTtK  ...KIiKiiKiIK...
    KKKttKFFKFFTTTtK  KKK.KiNppNiK.KKK
    KFFKKFTTtKFTTTtK  KWWKKNpPPpNKKWWK
    KFTFKFTTtKFTyTtK  .KIiipPPpppiiIK.
    KFTTTKFTtKFTTTtK  ..KKNpPppppNKK..
    KFTyTKFTtKKKtTtK  KKKKNppppppNKKKK
    KFTTKFTTKFFFKttK  KWIiiNppppNiiIWK
    KTTtKTTtKTTTTKtK  .KKKNNNNNNNNKKK.
    KttttKtKttttttHK  .KWiKNNNNNNKiWK.
    KKKKKKKKKKKKKKKK  .KKKKKKKKKKKKKK.
    """),
)

_BUNTING = tile("""
KKKKKKKKKKKKKKKK
WWwEWWwEWWwEWWwE
wEWWwEWWwEWWwEWW
KKKKKKKKKKKKKKKK
.KRRRRrK.KYYYYyK
..KRRrK...KYYyK.
..KRRrK...KYYyK.
...KrK.....KyK..
....K.......K...
""")

TERRAIN = Terrain(
    ground=_GROUND,
    others={
        Tile.CRACKED: Row(_SANDCASTLE),
        Tile.BLOCK: _Post(*map(tile, _POSTS)),
        Tile.SPIKES: Row(_URCHIN),
        Tile.ONE_WAY: _Pier(_deck(_STILTS), _deck(_BRACKET)),
        Tile.PIPE: Row(_HULL, _BOW, _STERN),
        Tile.LINE: Row(_BUNTING),
        **GADGETS.materials,
    },
    water={"B": "#149cc4", "A": "#50d0e0", "b": "#0c649c"},
)

RAFT = stack(
    (
        sprite("""
        FFFFFFFTKFFFFFTKKFFFFFTKFFFFFT
        TTjTTTTHKTTTTTHKKTTTTTHKTTTjTH
        hhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
        ..KKKKKKKKKKKK..KKKKKKKKKKKK..
        ..IIWWIIIIWWIR..IIWWIIIIWWIR..
        .RRRWWRRRRWWRRrKRRWWRRRRWWRRr.
        .RRRWWRRRRWWRRrKRRWWRRRRWWRRr.
        .RRRWWRRRRWWRRrKRRWWRRRRWWRRr.
        .RRRWWRRRRWWRRrKRRWWRRRRWWRRr.
        .rRRwwRRRRwwRrrKrRwwRRRRwwRrr.
        .rrrwwrrrrwwrrrKrrwwrrrrwwrrr.
        ..rrEErrrrEErr..rrEErrrrEErr..
        """),
        0,
        13,
    )
)
