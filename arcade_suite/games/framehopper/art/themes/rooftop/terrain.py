"""Brick buildings under green copper tiles, with chimneys, pipes and clotheslines."""

from functools import cache

from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.kit import columns, sprite, stack, tile
from arcade_suite.games.framehopper.art.terrain import (
    ABOVE,
    EARTH,
    HERE,
    Around,
    Mass,
    Row,
    Terrain,
)
from arcade_suite.games.framehopper.art.themes.rooftop.gadgets import GADGETS
from arcade_suite.games.framehopper.art.themes.rooftop.pipes import Pipes
from arcade_suite.games.framehopper.levels.tiles import SLOPES, Tile
from arcade_suite.graphics.pictures import PixelArt

_CLAY = {"1": "#c8503c", "2": "#e47c54", "3": "#a03838", "4": "#682434"}

_COURSES = tile(
    """
    2222221422222214
    1111111411111114
    1111113411111134
    4444444444444444
    2214222222142222
    1114111111141111
    1134111111341111
    4444444444444444
    """,
    _CLAY,
)
_DARK_BRICK = tile("1111113 3333333 3333333", _CLAY)
_PALE_BRICK = tile("TTTTTT2 2222222 2222221", _CLAY)
_BRICKWORK = pattern(
    64,
    32,
    None,
    *((_COURSES, x, y) for x in range(0, 64, 16) for y in range(0, 32, 8)),
    *((_DARK_BRICK, x, y) for x, y in ((8, 0), (36, 4), (20, 12), (56, 16), (0, 24), (44, 28))),
    *((_DARK_BRICK, x, y) for x, y in ((48, 8), (28, 20), (32, 24))),
    *((_PALE_BRICK, x, y) for x, y in ((24, 8), (4, 20), (52, 20))),
)

_WINDOWS = [
    tile(grid, _CLAY)
    for grid in columns("""
    .KKKKKKKKKKKKKK.  .KKKKKKKKKKKKKK.  .KKKKKKKKKKKKKK.  .KKKKKKKKKKKKKK.
    .KFFFFFTTFFFFTK.  .KFFFFFTTFFFFTK.  .KFFFFFTTFFFFTK.  .KFFFFFTTFFFFTK.
    .KKKKKKKKKKKKKK.  .KKKKKKKKKKKKKK.  .KKKKKKKKKKKKKK.  .KKKKKKKKKKKKKK.
    ..KNNNNwNNNNNK4.  ..KIIIiyyiIIIK4.  ..KFFFFFFFFFFK4.  ..KNNNNwNNNNNK4.
    ..KbbAbwbbbbAK4.  ..KIIiYYYYiIIK4.  ..KttttttttttK4.  ..KbbbbwbbAbbK4.
    ..KbAbbwbbbAbK4.  ..KIIiYYYYiIIK4.  ..KFFFFFFFFFFK4.  ..KbbbbwbAbbbK4.
    ..KAbbbwbbAbbK4.  ..KIiYYYYYYiIK4.  ..KttttttttttK4.  ..KbbbbwAbbbbK4.
    ..KwwwwwwwwwwK4.  ..KiYYYYYYYYiK4.  ..KyyyyyhyyyyK4.  ..KwwwwwwwwwwK4.
    ..KNNNNwNNNNNK4.  ..KIYYhYYhYYIK4.  ..KYYYYYhYYYYK4.  ..KNINNwNNWNNK4.
    ..KbbbbwbbbbbK4.  ..KIiYhhhhYiIK4.  ..KYYYYYYYYYYK4.  ..KIYIGwbWYWbK4.
    ..KbbbAwbbbbbK4.  ..KIiYhhhhYiIK4.  ..KYYYYYYYYYYK4.  ..KGIGgGGgWGgK4.
    ..KbbAbwbbbbbK4.  ..KIihhhhhhiIK4.  ..KYYYYYYYYYYK4.  KKKKKKKKKKKKKKKK
    KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KHHHHHHHHHHHHHhK
    KFFFFFFFFFFFFFTK  KFFFFFFFFFFFFFTK  KFFFFFFFFFFFFFTK  KhhhhhhhhhhhhhjK
    KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  .KKKKKKKKKKKKKK.
    .444444444444444  .444444444444444  .444444444444444  ..44444444444444
    """)
]
_STOREYS = (0, 1, 0, 3, 2, 0, 3)
"""Which window comes next, along a floor."""


class _Facade(Mass):
    """Has rows of windows wherever there is wall all round."""

    def piece(self, around: Around, column: int, row: int) -> PixelArt:
        wall = super().piece(around, column, row)
        if column % 3 or row % 2 == 0 or not set(around) <= EARTH - SLOPES:
            return wall
        return _glazed(wall, _STOREYS[(column // 3 + row * 2) % len(_STOREYS)])


@cache
def _glazed(wall: PixelArt, window: int) -> PixelArt:
    return stack((wall, 0, 0), (_WINDOWS[window], 0, 0))


_GROUND = _Facade(
    fill=_BRICKWORK,
    cap=tile(
        """
        KKKKKKKK
        CCCCCCCC
        MMMMMMMM
        mMMMmMMM
        mmmmmmmm
        dmMMMMmd
        KdmmmmdK
        TKKKKKKT
        FFFFFFFF
        TTtKKtTT
        KKK44KKK
        444..444
        """,
        _CLAY,
    ),
    wet_cap=tile("KKKKKKKK wwwwwwww EeEEEEEE EEEEEEEe KKKKKKKK"),
    wall=tile(
        """
        KFFFFFT4
        KFTTTTt4
        KTttttt4
        K4444444
        KFFT4...
        KFTt4...
        KTtt4...
        K4444444
        """,
        _CLAY,
    ),
    underside=tile("KKKK FFFF TTTT KKKK"),
)

_STACK = Mass(
    fill=tile("""
    FFFFFFTHFFFFFFTH
    TTTTTTTHTTTTTTTH
    TTTTTTtHtttttttH
    HHHHHHHHHHHHHHHH
    FFTHFFFFFFTHFFFF
    TTTHTTTTTTTHTTTT
    TTtHTTTTTTtHTTTT
    HHHHHHHHHHHHHHHH
    FFFFFFTHFFFFFFTH
    tttttttHTTTTTTTH
    tttttttHTTTTTTtH
    HHHHHHHHHHHHHHHH
    FFTHFFFFFFTHFFFF
    TTTHTTTTTTTHTTTT
    TTtHTTTTTTtHTTTT
    HHHHHHHHHHHHHHHH
    """),
    cap=tile("K K K"),
    wall=tile("KH"),
    joins=frozenset({Tile.BLOCK}),
)
_CROWN = tile("""
.KKKKKKKKKKKKKK.
KWWwwwwwwwwwwwEK
KWwKNNNNNNNNKwEK
KwEEEEEEEEEEEEeK
KEeeeeeeeeeeeeeK
KKKKKKKKKKKKKKKK
KhhhhjhhhhhjhhhK
.....h.....h....
""")


class Chimneys:
    """Yellow brick, with a sooty flue on top of each column."""

    def piece(self, around: Around, column: int, row: int) -> PixelArt:
        bricks = _STACK.piece(around, column, row)
        return bricks if around[ABOVE] is around[HERE] else _crowned(bricks)


@cache
def _crowned(bricks: PixelArt) -> PixelArt:
    return stack((bricks, 0, 0), (_CROWN, 0, 0))


_ROPE = "KKKKKKKKKKKKKKKK WWWwWWWwWWWwWWWw KKKKKKKKKKKKKKKK"
_WASHING = [
    stack((tile(_ROPE), 0, 0), (tile(grid), 0, 1))
    for grid in columns("""
    ...KyK....KyK...  ..KyK......KyK..  ...KyK....KyK...  ..KyK....KyK....  ................
    .KKKyKKKKKKyKKK.  ..KyKKKKKKKKyK..  ..KKyKKKKKKyKK..  .KKyKK..KKyKK...  ................
    KAAAAAKWWKAAAAAK  ..KWWWWWWWWWWK..  ..KYYYYYYYYYYK..  .KWWWK..KWWWK...  ................
    KACAAAAKKAAAABAK  ..KWRWWWWWRWWK..  ..KGGGGGGGGGGK..  .KiiiK..KiiiK...  ................
    KAAKAAAAAAAAKBBK  .KWWWWRWWWWWWWK.  ..KYYYYYYYYYyK..  .KWWWK..KWWWK...  ................
    .KKKWWWWWWWWKKK.  .KWWWWWWKWWRWWK.  ..KYYYYYYYYYyK..  .KiiiKK.KiiiKK..  ................
    ...KAAAAAAABK...  .KWRWWWKKWWWWwK.  ..KYYYYYYYYYyK..  .KWWWWiKKWWWWiK.  ................
    ...KWWWWWWWwK...  .KwwwwwKKwwwwwK.  ..KYYYYYYYYyyK..  ..KwWWiK.KwWWiK.  ................
    ...KAAAAAABBK...  ..KKKKK..KKKKK..  ..KGGGGGGGGggK..  ...KKKK...KKKK..  ................
    ...KKKKKKKKKK...  ................  ..KYKYKYKYKyKK..  ................  ................
    ................  ................  ...K.K.K.K.K....  ................  ................
    """)
]
_PULLEY = tile("""
..KKKK.
.KwwwEK
KwEKKEeK
KwKYyKeK
KwKyyKeK
KEEKKEeK
.KeeeeK
..KKKK.
""")
_ENDS = Row(
    _WASHING[-1],
    stack((_WASHING[-1], 0, 0), (_PULLEY, 0, 0)),
    stack((_WASHING[-1], 0, 0), (_PULLEY, 8, 0)),
)


class _Clothesline:
    """Runs between two pulleys, and has something different pegged to each cell."""

    def piece(self, around: Around, column: int, row: int) -> PixelArt:
        rope = _ENDS.piece(around, column, row)
        return _WASHING[(column + row) % 4] if rope is _ENDS.middle else rope


_LEDGE_LEFT, _LEDGE, _LEDGE_RIGHT = map(
    tile,
    columns("""
    .KKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKK.
    KWWWWWWWWWWWWWWW  WWWWWWWWWWWWWWWW  WWWWWWWWWWWWWWwK
    KwEwwwwEwwwwwwwE  wwwwwwwEwwwwwwwE  wwwwwwwEwwwwEwEK
    KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    KEEK.KEK.KEK.KEK  .KEK.KEK.KEK.KEK  .KEK.KEK.KEKKEeK
    .KEEKEK...KEKEK.  ..KEKEK...KEKEK.  ..KEKEK...KEEeK.
    ..KKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKK..
    ...Keeeeeeeeeeee  eeeeeeeeeeeeeeee  eeeeeeeeeeeeK...
    ....KKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKK....
    """),
)

_CRACKED, _SPIKES = map(
    tile,
    columns("""
    KKKKKKKKKKKKKKKK  ................
    KWWWWWWKWWWWWWwK  ................
    KWAACCAKAAAAABEK  ................
    KWACCAKWAAAAABEK  ................
    KWCCAAKWAAAAKKKK  ...K.......K....
    KWCAAAAKWAKKWWEK  ..KWK.....KWK...
    KWAAAAKKKKWWABEK  ..KWK.....KWK...
    KKKAAKWWKWAAABEK  .KWWwK...KWWwK..
    KWWKKWAAKWAACBEK  .KWwEK...KWwEK..
    KWAWKWAAKWACCBEK  KWWwEEK.KWWwEEK.
    KWAAAKWAAKWCABEK  .KKwKK...KKwKK..
    KWAAAKWAAKKAABEK  ..KwK.....KwK...
    KWAAKWAAKWWKABEK  .KwEeK...KwEeK..
    KWBBKBBBKBBBKBEK  KKKKKKKKKKKKKKKK
    KwEEKEEEKEEEEEeK  YYKKYYKKYYKKYYKK
    KKKKKKKKKKKKKKKK  YKKYYKKYYKKYYKKY
    """),
)

CHIMNEYS = Chimneys()

TERRAIN = Terrain(
    ground=_GROUND,
    others={
        Tile.CRACKED: Row(_CRACKED),
        Tile.BLOCK: CHIMNEYS,
        Tile.SPIKES: Row(_SPIKES),
        Tile.ONE_WAY: Row(_LEDGE, _LEDGE_LEFT, _LEDGE_RIGHT),
        Tile.PIPE: Pipes(),
        Tile.LINE: _Clothesline(),
        **GADGETS.materials,
    },
    water={},
)

PLATFORM = stack(
    (
        sprite("""
        FYYYYYYYYYYYYYYYYYYYYYYYYYYYYy
        yyyyyyyyyyyyyyyyyyyyyyyyyyyyyo
        KKKKKKKKKKKKKKKKKKKKKKKKKKKKKK
        .YyKoKYyyyyKoKYyyyKoKYyyyKoKy.
        .YyyKYyyyyyyKYyyyyyKYyyyyyKyy.
        KKKKKKKKKKKKKKKKKKKKKKKKKKKKKK
        YYYYYYYYYYYYYYYYYYYYYYYYYYYYYy
        """),
        0,
        8,
    )
)
