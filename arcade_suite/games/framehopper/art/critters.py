"""Enemies that look the same in every world."""

from arcade_suite.games.framehopper.art.kit import (
    Animation,
    columns,
    recolored,
    shape,
    sprite,
    stack,
    still,
    strip,
    turns,
)
from arcade_suite.games.framehopper.art.skin import Skin
from arcade_suite.games.framehopper.levels.kinds import Kind

_EMPTY_SHELL = sprite("""
....FFFFF......
..FFFOOOOFT....
.FFOOjjjjOOT...
.FOjjFFFFjOOT..
FFOjFOOOOFjOT..
FOjFOjjjOTjOFF.
FOjFOjFFOTjFFFF
FOjFOOjjjjFKKKF
TOojFOOOoFKKKKF
.TOojjTTTFKKjjF
.TToooojjFKjjhT
...TTTttttFTTT.
""")
_WHIRLING = sprite("""
....FFFF....
..FFOOOOFF..
.FOOjjjjOOW.
.FOjFFFFjjOW
FOjFOOOOFFjW
FOjFOjjjOFj.
FOjFOjFFOFjW
FOjFOOjjjjOW
.FOjFOOOOOF.
.FOOjFFFFFW.
..FFOjjjjj..
....FWWW....
""")
_SKIDS = [
    shape(grid)
    for grid in columns("""
    ..WWW  .....
    .....  .WWW.
    .....  .....
    WWW..  .....
    .....  .....
    .....  WWW..
    .....  .....
    .WWWW  .....
    .....  ..WWW
    """)
]
SHELL = Skin(
    "Nobody Home",
    still(_EMPTY_SHELL),
    attack=Animation(
        [stack((_SKIDS[n % 2], -9, -1), (art, 0, 0)) for n, art in enumerate(turns(_WHIRLING))], 2
    ),
)

SPINY = Skin(
    "Sir Prickle",
    Animation(
        strip("""
        .......W.......  .......W.......
        ..W....W....W..  .W.....W.....W.
        ..WW..WWw..Ww..  .WW...WWw...Ww.
        ..WWw.WWw.WWw..  ..WWw.WWw.WWw..
        ...WIKIIPKIw...  ..WWIKIIPKIww..
        WW.IIPIPPPPP.Ww  ...IIPIPPPPP...
        .WWIPPPPPPPpWw.  WWWIPPPPPPPpWww
        ..PpLpPLPpLpp..  .WPpLpPLPpLppw.
        ...LLLLLLLLG...  ...LLLLLLLLG...
        ..LLKKLLLLKKG..  ..LLKKLLLLKKG..
        WWLLWWKLLKWWGWw  .WLLWWKLLKWWGW.
        ..GLWWKLLWWKG..  W.GLWWKLLWWKG.w
        .WGGLLLLLLLGgW.  ..GGLLLLLLLGg..
        W..gGGKKKKGg..w  WW.gGGKKKKGg.Ww
        ....Hgggggg.HH.  .....ggggggH...
        ..HHH......HH..  ....HHH..HHH...
        """),
        9,
    ),
)

_WINGS_UP, _WINGS_DOWN, _REARING, _STOOPING = strip("""
..................  ..................  .W.............W..  .W....W...........
...W..............  ..................  .Hh...ABBBB...hH..  .HH...HH..........
.W.HH.............  ..................  .HHh.ABKKBKK.hHH..  ..HH..THH.........
.HHTHH............  ..................  WTHHhBBWRKWRhHHTW.  W..Hh.TTHH........
W.HTTHH...ABBB....  ..........ABBB....  .HTHHBBBYYYYKHTH..  HHHHHh.HTHH.......
HHHHTTHH.AKKKBB...  .........AKKKBB...  WHHTHKFFYKKyHTHHW.  .hhHHHhHTTHH......
.hhHHTTHKBBWWKKY..  ........KBBWWKKY..  .hHHHKFFFYYKHHHh..  ....hHHhHTTH......
...hHHHHKBBWKKYYY.  .....HHHKBBWKKYYY.  ..hhHKFhFFFKHhh...  ....FhHHhHHHK.....
HH..hHHHhFFFFFK.y.  HH.HHTTHHKFFFFK.y.  ....hKFFFhFKh.....  .....FhHHhhKABB...
.HHHHhhhFFhFF.....  .HHHTTHHHKhFF.....  .....HFhFFF.......  .....FFhhhKABBBB..
HhhhHHHFhFFF......  HhHTTHHhKFFF......  ....HHhFFFY.Y.....  ....Y.FFFFKBKKKB..
.....hhFFFF.......  ..HTHHhKFFF.......  ...HHhYY..YY......  .....YYFhFFBWWKK..
.......Y.Y........  .HHHhh.Y.Y........  ..WHh.Y.Y..Y......  ........FFFFWKKYY.
......Yy.Yy.......  .W.W..Yy.Yy.......  ...W..............  ...........FFFYYYY
..................  ..................  ..................  ................yY
""")
DIVER = Skin(
    "Swoopsie",
    Animation((_WINGS_UP, _WINGS_DOWN), 7),
    warning=Animation((_REARING, stack((_REARING, 0, -1))), 3),
    attack=still(_STOOPING),
)

# These have their outline drawn in, so that the flat top is exactly a tile above the point.
_DOZING, _STARTLED, _PLUNGING, _STUCK = map(
    shape,
    columns("""
    ..KKKKKKKK..  ..KKKKKKKK..  ..KKKKKKKK..  KKKKKKKKKKKKKKKK
    .KWWIIIIiiK.  .KWWIIIIiiK.  .KWWIIIIiiK.  KWWWWWWWWWWWWWIK
    KWWIWIIIIirK  KWWIWIIIIirK  KWWIWIIIIirK  KIIWiiiiiiiiIrrK
    KWIWIIIIIirK  KWKKIIIIKKrK  KKKIIIIIIKKK  KIIWIIIIIIWIiirK
    KWIIIIIIIirK  KWWWWIIWWWrK  KWWKKIIKKWrK  KIIWIIIIIWIIiirK
    KWKIKIIKIKrK  KWWKWIIWKWrK  KWWWKIIKWWrK  KIIKIKIIIIKIKirK
    KWIKIIIIKirK  KWWWWIIWWWrK  KWWKKIIKKWrK  KIIWKIIIIIIKiirK
    KWIIIIIIIirK  KWIIIKKIIirK  KWIIIIIIIirK  KIIKIKIIIIKIKirK
    KWIIIKKIIirK  KWIIIKKIIirK  KWIKKKKKKirK  KIIWIIIIIIIIiirK
    KIWWWWWWIrrK  KIWWWWWWIrrK  KIWWKWWKIrrK  KIIWIIKKKKIIiirK
    .KIIWIIirrK.  .KIIWIIirrK.  .KIIWKKirrK.  KiiIWWWWWWWWrrrK
    ..KIWIIirK..  ..KIWIIirK..  ..KIWIIirK..  .KiiWIIIIIirrrK.
    ...KIWIrK...  ...KIWIrK...  ...KIWIrK...  .KKiiWIIIIirrKK.
    ...KIWirK...  ...KIWirK...  ...KIWirK...  KwEKiiWIIirrKwEK
    ....KWrK....  ....KWrK....  ....KWrK....  KEEeKiWIIirKwEeK
    .....KK.....  .....KK.....  .....KK.....  KKKKKKKKKKKKKKKK
    """),
)
CRYSTAL = Skin(
    "Plummet",
    still(_DOZING),
    warning=Animation([stack((_STARTLED, x, 0)) for x in (-1, 1)], 2),
    attack=still(_PLUNGING),
    resting=still(_STUCK),
)

_STEP, _STRIDE = strip("""
.......Y...Y  ........Y..Y
........w.w.  ........w.w.
..LLLLL..w..  ..LLLLL..w..
.LWWLLLL.w..  .LWWLLLL.w..
LWWYYYLLKOO.  LWWYYYLLKOO.
LWYYWYYKOWWK  LWYYWYYKOWWK
LLYYYYLKOWKK  LLYYYYLKOWKK
LLLYYLLKOWWO  LLLYYLLKOWWO
GLLLLLGKoOOO  GLLLLLGKoOOO
.GGGGGGGKoo.  .GGGGGGGKoo.
.O..O..O....  ..O..O..O...
OO.OO..OO...  ..OO.OO.OO..
""")
CRAWLER = Skin("Glimmick", Animation((_STEP, recolored(_STRIDE, {"Y": "F"})), 7))

_CALM = strip("""
....LLLL..  ....LLLL..
O..LgLLLL.  ...LgLLLL.
OOLLLLWWKL  .OLLLLWWKL
.OLgLLWKKL  OOLgLLWKKL
OOLLOOLLLi  OOLLOLLLLi
O.FFOFFFFi  .OFFOOFFFi
...FFFFFF.  ...FFFFFF.
....TTTT..  ....TTTT..
""")
_SWELLING = sprite("""
........W.......
....W.LLLLL.W...
....LLLgLLLLL...
...LLgLLLLLLLL..
..WLLLLLWWWLWWL.
O.LLgLLLWKWLKWL.
OOLLLLLLWWWLWWL.
.OLLLOOLLLLLLLii
OOFFOOOFIIIFFFii
O.FFFOFFIIIFFFF.
..WFFFFFFFFFFT..
....TFFFFFFTT...
....W.TTTTT.W...
........W.......
""")
_BRISTLING = sprite("""
............WW............
......W.....Ww.....W......
......WW...WWww...Ww......
......WWw.LLLLLL.Www......
.......WLLLLLLLLLLw.......
......LLLFFLLgLLLLLL......
.WWW.LLFFLLLLLLLLLLLG.WWw.
..WWLLFLLgLKKLLLLLLKKGww..
...wLLLLLLLWKKKLLKKKWGw...
...LLgLLLLLWWWKKLKWWWGG...
...LLLLWLLLWWKKWLWKKWGG...
..WLLLLwgLLWWKKWLWKKWGGW..
WWWLLLLLLLLLWWWLLLWWLGGWWW
wwwLLOOOLLLLLLLLLLLLLGGwww
..wFOOoOOFFIIIFFiiiFIITw..
...FFOOOoFFIIIFiiKiiIIT...
...FFFOoFFFFFFFFiiiFFTT...
...WFFFFFFWFFFFFFFFFFTW...
..WWFFFFFFwtFFFFWFFFTTww..
.Www.TFFFFFFFFFFwtFTT.www.
......TTFFFFFFFFFTTT......
.......WTTTTTTTTTTw.......
......WWw.TTTTTT.Www......
......Ww...WWww...ww......
......W.....Ww.....w......
............Ww............
""")
PUFFER = Skin(
    "Huffy",
    Animation(_CALM, 12),
    warning=Animation((_SWELLING, stack((_SWELLING, 1, 0))), 3),
    attack=still(_BRISTLING),
)

_MIME = sprite("""
.....r......
..RRRRRRR...
.RIRRRRRRRR.
rRRRRRRRrrr.
.KKWWWWWWW..
.NWWWKWWWKW.
.NWWWKWWWKW.
.wWWWAWWWWW.
.wWIWWRRRWW.
..wWWWWRWW..
...wwWWWw...
""")
_LEFT_FOOT, _PASSING, _RIGHT_FOOT, _AT_A_WALL, _LEAPING = strip("""
................  ................  ................  ................  WW............WW
................  ................  ................  ..............WW  WW............WW
................  ................  ................  WW............WW  .e............e.
....WWRRRWW.....  ....WWRRRWW.....  ....WWRRRWW..WW.  WW..WWRRRWW...w.  .WW.WWRRRWW.WW..
...NNNNRNNNN.WW.  ....NNNRNNN.....  ...NNNNRNNNNNWW.  .wNNNNNRNNNNNN..  ...NNNNRNNNN....
..WKWWWWWWWKWWW.  ....WWWWWWW.....  .WWKWWWWWWW.....  ....WWWWWWW.....  ....WWWWWWW.....
.WW.NNNNNNN.....  ....NKWWKNN.....  .WW.NNNNNNN.....  ....NNNNNNN.....  ....NNNNNNN.....
.WW.WWWWWWW.....  ....WKWWKWW.....  ....WWWWWWW.....  ....WWWWWWW.....  ....WWWWWWWee.R.
....eeeeeee.....  ....eeeeeee.....  ....eeeeeeee....  ....eeeeeee.....  ..eeeeeeeeeeeRR.
...eee..eee.....  .....eeee.......  ..Reee...eee....  ....eee.eee.....  .Reee........RR.
..eee....eee.R..  .....eee........  ..RR......ee....  ....ee...ee.....  .RR.............
..RRR.....RRRR..  .....RRRRR......  ..R.......RRRR..  ..RRRR...RRRR...  .R..............
""")
_WALK = [
    stack((body, 0, 0), (_MIME, 0, -9 - lift))
    for body, lift in ((_LEFT_FOOT, 0), (_PASSING, 1), (_RIGHT_FOOT, 0), (_PASSING, 1))
]
MIMIC = Skin(
    "Second Fiddle",
    Animation(_WALK, 6),
    warning=still(stack((_AT_A_WALL, 0, 0), (_MIME, 0, -10))),
    attack=still(stack((_LEAPING, 0, 0), (_MIME, 0, -10))),
)

SKINS = {
    Kind.SHELL: SHELL,
    Kind.SPINY: SPINY,
    Kind.DIVER: DIVER,
    Kind.CRYSTAL: CRYSTAL,
    Kind.CRAWLER: CRAWLER,
    Kind.PUFFER: PUFFER,
    Kind.MIMIC: MIMIC,
}
"""These look the same in every world."""
