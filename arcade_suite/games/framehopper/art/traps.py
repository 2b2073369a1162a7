"""What stops each world's chaser, which runs into it from the left: as it is set, and sprung."""

from functools import cache

from arcade_suite.games.framehopper.art.kit import cropped, sprite, stack, strip, tile
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import Theme
from arcade_suite.graphics.pictures import PixelArt

_DAZED = sprite("""
.WWW.......
WKKWW..WWW.
WKKWW.WWWWW
WWWWW.WWKKW
.WWw..WWKKW
.......WWw.
""")
_STAR = sprite("..Y.. YYWYY .YYY. .Y.Y.")

# A haystack chokes the mower.
_HAYSTACK = sprite("""
............Y..Y..Y...........
.............Y.Y.Y............
.............RRRRr............
...........YYFYYYYyy..........
.........YYFFYYyYYYyy.........
.......YYFFYYYYyYYYYyyy.......
......YFFYYyYYYYYYyYYyyy......
.....YFFYYyYYYFYYYYyYYyyy.....
..Y.YFYYYYyYYYFYYYYyYYYyyy....
...YYFYYYYYYYYYYYYYYYYyyyH.Y..
...YYYyYYYyYYYYyYYYyYYyHyHy...
..YYyHyYyyHyYYyHyYyHyyyHHyH...
...yHHHyHHHHyyHHHyHHHyHHHHH...
...YYYYYYYYYYYYYYYYYYYyyyyy...
..YFFYYyYYFYYYYyYYYYyYYyyyyy..
..YFYYyYYYFYYYYyYYYYYyYYyHyy..
.YFFYYyYYYYYYYYYYYFYYyYYyHyyy.
.YYYYYYYYyYYYYyYYYFYYYYyyyHyy.
YYyYYyYYyHyYYyHyYYYyYYyHyyHyyH
.yHyyHHyHHHyyHHHyyHHyyHHHyHHH.
.YYYYYYYYYYYYYYYYYYYYYYyyyyyy.
.YFYYyYYYFYYYYyYYYYYyYYYyyHyy.
YFFYYyYYYFYYYYyYYFYYYyYYyyHyyy
YFYYyYYYYYYyYYYYYFYYYyYyyyyHyy
YYYYyYYyYYYyYYYyYYYYYYyyHyyHyy
yyHyyyHyyyHyyyHyyyyHyyyyHHyyHH
""")
_PITCHFORK = sprite("""
W.W.W
W.w.w
w.w.E
wwwEE
..H..
..H..
..H..
..H..
..H..
..H..
..H..
..H..
..h..
..h..
..h..
..h..
""")
_STRAW = sprite("Y.... .YY.. ...Yy")
_MOUTHFUL = sprite("""
RRRRRRRRRRRRRR..
RKKKKKKKKKKKKR..
KWWKWWKjjKWWKKYY
KjWjYYYYjYYYYYy.
KWWKWWYyWWKyyKYy
rrrrrrrrrrrrrr..
""")
_HAY = stack((_PITCHFORK, 10, -16), (_HAYSTACK, 0, 0))


def _choked(chaser: PixelArt) -> PixelArt:
    return stack(
        (cropped(chaser, 0, 0, 20, 29), -3, -2),
        (cropped(_HAYSTACK, 5, 0, 27, 28), 3, 0),
        (_DAZED, 6, -13),
        (_MOUTHFUL, 8, -4),
        (_STRAW, -3, -31),
        (_STAR, 14, -26),
    )


# A vacuum cleaner swallows the smog.
_SOOT = {"1": "#68607c", "2": "#484058", "3": "#9890a8"}
_CLEANER = sprite("""
.ww...................................
wKKw..................................
wKKWw.................................
wKKWWw................................
wKNWWWww..............................
wKNWwwwwYyYy..........................
wKNwwwwEYyYyY.........................
wKNwwEEEyoyYyy........................
wKNwEE.....yYYy.......................
wKKEE.......yyo.......wwwwE...........
wKKE........YYy......KKKKKKK..........
.EE.........yyo...MMMMMMMMMMMMMm......
............YYy..MWWCMMMMMMMMMMMm.....
............yyYyKMCMMMMMMMMKRRKMmm....
.............yYyKWWWWWWWWWWKRRKwwE....
..............yoKMMMMMMMMMMMMMMmmm.ww.
.................mKKKmmmmmmmKKKmm.w..w
..................wWw.......wWw.......
..................wKE.......wKE.......
..................EEE.......EEE.......
""")
_JAR = sprite("""
....RRRRRRRRr....
....rrrrrrrrr....
...CCCCCCCCCCA...
..CWWCCCCCCCCCA..
.CWWCCCCCCCCCCCA.
.CWCCCCCCCCCCCCA.
.CWCCCCCCCCCCCCA.
.CWCCCCCCCCCCCCA.
.CCCCCCCCCCCCCCA.
.CWCCCCCCCCCCCCA.
.CCCCCCCCCCCCCWA.
.CCCCCCCCCCCCCWA.
.ACCCCCCCCCCCWAA.
..ACCCCCCCCCCAA..
...AAAAAAAAAAA...
""")
_FULL_JAR = sprite(
    """
    .........oooooo........
    ..........OOoo.........
    ..........OOoo.........
    .......RRKOOooKRr......
    .......rrrKKKKrrr......
    ....CCCCCCCCCCCCCCA....
    ..CCW33311111111111AA..
    .CWW3111111111111111AA.
    .CW311111111111111112A.
    CW31111111111111111112A
    CW11111111111111111112A
    C111111111111111111112A
    CW11111111111111111112A
    C111111111111111111122A
    C111111KKKKKKKKK111122A
    C11111KWWKWWKWWWK11122A
    .C21111KKKKKRRKK11122A.
    .CA221111111RR111222AA.
    ..AAA2222222222222AAA..
    .....AAAAAAAAAAAAA.....
    """,
    _SOOT,
)
_WISP = sprite(".331. 33111 31112 .122.", _SOOT)
_VACUUM = stack((_CLEANER, 0, 0), (_JAR, 6, -10))
_BOTTLED = stack(
    (_CLEANER, 0, 0), (_FULL_JAR, 6, -10), (_DAZED, 6, -18), (_WISP, -16, -13), (_WISP, -13, -25)
)

# The worm drills into a mine buffer and folds up behind it.
_BUFFER = sprite("""
..........wE............
.........RRRr...........
........RWIRRr..........
........RIRRRr..........
.........RRrr...........
........KKKKKK..........
........THHHHh..........
wE......THHHHh..........
WwE...RRRRWWWWRR........
WwEKwwRRRWWWWRRRH.......
WwEKEERRWWWWRRRrHH......
WwE...RWWWWRRRRwHHH.....
wE....WWWWRRRRwwhHHH....
......WWWRRRRWww.hHHH...
wE....WWRRRRWWwr..hHHH..
WwE...WRRRRWWWrr...hHH..
WwEKwwRRRRWWWRrr...hHHH.
WwEKEERRRWWWRRrr....hHH.
WwE...rrwwwwrrrr....hHH.
wE......THHHHh......hHHH
........THwHHhHHHHHHKHwH
........THHHHhhhhhhhKHHH
........THHHHh.......HHh
........THwHHh.......HHh
........THHHHh.......HHh
wwwwwwwwwwwwwwwwwwwwwwww
eeHHheeeeHHheeeeHHheeeee
""")
_FOLDED = sprite("""
..............IIIIII..
..........II.IIIIIIII.
......II.IWIKIIIIIIIII
..I..IWIKIWiKIIIIIIIII
.IWIKIWiKIIiKIIIIIIIII
.IIiKIIiKIIiKIIIIIIIII
IIIiKIIiKIIiKIIIIIIIII
IiIiKIIiKIIiKIIIIIIIII
i.IiKIIiKIIiKIIIIIIIII
..iiKIIiKIIiKIKKKKKKII
..ir.IiiKIIiKKWKWWKWKI
.....iirKiiiKiKKRRKKii
......r..iirKiiiRRiiir
..........r..riiiiiir.
..............rrrrrr..
""")
_HELMET = sprite("""
.....YYYYY.....
...YYFFYYYYy...
..YFFYYYYYYyy..
.YYYYYYYYYYyyy.
yyyyyyyyyyyyyyy
""")
_BENT_DRILL = sprite("""
.......W
......Ww
yWw..WwE
yWeWWweE
yeWWweE.
yEEeEE..
yEe.....
""")
_CRUMPLED = stack(
    (cropped(_BUFFER, 6, 0, 20, 29), 5, 0),
    (_FOLDED, -8, -1),
    (_DAZED, -3, -8),
    (_BENT_DRILL, 14, -11),
    (_HELMET, -4, -17),
    (_STAR, -13, -26),
)

# A fishing net bags the shark.
_POLE = sprite("LG " + "TH TH TH TH TH hh " * 5)
_MESH = tile("H....... .H.....H ..H...H. ...H.H.. ....F... ...H.H.. ..H...H. .H.....H")
_FLOAT = sprite(".OO. OYOo OOOo .oo.")
_ROPE = sprite("FT" * 16)


def _net(across: int, down: int) -> PixelArt:
    """So many meshes, hung from the middle of their top."""
    return stack(*((_MESH, x * 8 - across * 4, y * 8) for x in range(across) for y in range(down)))


_NET = stack(
    (_net(4, 3), 0, -28),
    (_ROPE, 0, -27),
    (_ROPE, 0, -3),
    *((_POLE, x, 0) for x in (-17, 17)),
    *((_FLOAT, x, -25) for x in (-9, 0, 9)),
)


def _bagged(chaser: PixelArt) -> PixelArt:
    return stack(
        *((_POLE, x, 0) for x in (-17, 17)),
        (_ROPE, 0, -27),
        (_net(4, 3), 0, -28),
        (chaser, 0, -2),
        (_net(1, 3), -2, -27),
        (_DAZED, 9, -15),
        *((_FLOAT, x, y) for x, y in ((-9, 0), (-11, -25))),
        (_STAR, 8, -31),
    )


# The scissors take a painted road for a real one.
_FLAT, _TORN_FLAT = strip("""
TTTTTTTTTTTTTTTTTTTTTTTTTTTH  TTTTTTTTTTTTTTTTTTTTTTTTTTTH
THhhhhhhhhhhhhhhhhhhhhhhhhHh  THhhhhhhhhhhhhhhhhhhhhhhhhHh
ThAAAAAAAAAAAAAAAAAAAAAAAAHh  ThAAAAAAAAAAAKAAAAAAAAAAAAHh
ThAAAWWWAAAAAAAAAAAAAAAAAAHh  ThAAAWWWAAAAAKFAAAAAAAAAAAHh
ThAWWWWWWWAAAAAAAAAAWWAAAAHh  ThAWWWWWWWAAKKFAAAAAWWAAAAHh
ThAAAAAAAAAAAAAAAAWWWWWWAAHh  ThAAKAAAAAAFKNKFAAWWWWKWAAHh
ThAAAAAAAAAAYYYYAAAAAAAAAAHh  ThAAFKKAAAFKNNNKFAAAKKFAAAHh
ThCCCCCCCCYYFFYYYYCCCCCCCCHh  ThCCCFKKKKKNNNNNKKKKKFCCCCHh
ThCCCCCCCYYFYYYYYYYCCCCCCCHh  ThCCCCFKNNNNNNNNNNNKFCCCCCHh
ThCCGGGCCYYYYYYYYYYCCCCCCCHh  ThCCGGFKNNNNNNNNNNNKFCCCCCHh
ThGGGLGGGYYYYYYYYYYCCGGGCCHh  ThGGGFKNNNNNNNNNNNNNKFGGCCHh
ThGGGGGGGGGYYYYYYGGGGGLGGGHh  ThGFKKNNNNNNNNNNNNNNNKKFGGHh
ThgggggggggggEEgggggggggggHh  ThKKNNNNNNNNNNNNNNNNNNNKKgHh
ThLLLLLLLLLLEWEELLLLLLLLLLHh  ThLFKKNNNNNNNNNNNNNNNKKFLLHh
ThLLLLLLLLLEEEEEELLLLLLLLLHh  ThLLLFKNNNNNNNNNNNNNKFLLLLHh
ThLLRLLLLLEEEWWEEELLLLLLLLHh  ThLLRLFKNNNNNNNNNNNKFLLLLLHh
ThLLgLLLLEEEEWWEEEELLLWLLLHh  ThLLgLFKNNNNNNNNNNNKFLWLLLHh
ThGLLLLLEEEEEEEEEEEELLgLLGHh  ThGLLFKKKKKNNNNNKKKKKFgLLGHh
ThGGLGLEEEEEEEEEEEEEELGLGGHh  ThGGFKKEEEFKNNNKFEEEKKFLGGHh
ThGGGGEEEEEEEWWEEEEEEEGGGGHh  ThGGKGEEEEEFKNKFEEEEEEKGGGHh
ThGGGEEEEEEEEWWEEEEEEEEGGGHh  ThGGGEEEEEEEFKKEEEEEEEEGGGHh
ThGGEEEEEEEEEWWEEEEEEEEEGGHh  ThGGEEEEEEEEEKWEEEEEEEEEGGHh
THHHHHHHHHHHHHHHHHHHHHHHHHHh  THHHHHHHHHHHHHHHHHHHHHHHHHHh
hhhhhhhhhhhhhhhhhhhhhhhhhhhh  hhhhhhhhhhhhhhhhhhhhhhhhhhhh
....TH................TH....  ....TH................TH....
....TH................TH....  ....TH................TH....
..THHHHh............THHHHh..  ..THHHHh............THHHHh..
.THh..HHh..........THh..HHh.  .THh..HHh..........THh..HHh.
""")
_BENT_SCISSORS = sprite("""
..............................WWWw....
..RRRRR......................Ww..wE...
.RIIRRRR.........................wE...
RIR...RRr......................WWwE...
RR.....Rr...................WWWwwE....
RRR...RRRr..............WWWWwwwEE.....
.rRRRRRRRRRR.......WWWWWwwwwEEE.......
..rrrrrRRRRRRKKKKWWwwwwwEEEE..........
..........rrKYFYyKwEEEEE..............
............KYKKyK....................
..RRRRRRRRRRKyyyyKWWWWW...WW..........
.RIIRRRRRrrrrKKKKEwwwwwW.WwwW.........
RIR...RRr.........EEEwwwWwEEwW........
RR.....Rr............EEwwE..EwW..Ww...
RRR...Rrr..............EE....EwWWE....
.rRRRRrr......................EwE.....
..rrrrr...............................
""")
_SNAGGED = stack((_TORN_FLAT, 0, 0), (_BENT_SCISSORS, 0, -5), (_DAZED, -1, -16), (_STAR, -9, -31))


@cache
def trap_art(theme: Theme) -> tuple[PixelArt, PixelArt]:
    chaser = theme_art(theme).skin(Kind.CHASER).moving.at(0)
    match theme:
        case Theme.MEADOW:
            return _HAY, _choked(chaser)
        case Theme.ROOFTOP:
            return _VACUUM, _BOTTLED
        case Theme.CAVE:
            return stack((_BUFFER, 5, 0)), _CRUMPLED
        case Theme.LAGOON:
            return _NET, _bagged(chaser)
        case Theme.MANSION:
            return _FLAT, _SNAGGED
