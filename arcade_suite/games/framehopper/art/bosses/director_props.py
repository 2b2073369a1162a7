"""What the director fights with: reels, a crane, spotlights and the camera cart."""

from functools import cache

from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.art.kit import (
    Animation,
    centered,
    recolored,
    shape,
    sprite,
    stack,
    still,
    strip,
    turns,
)
from arcade_suite.games.framehopper.rules.bosses.director import BEAM_WIDTH
from arcade_suite.graphics.pictures import PixelArt

MEGAPHONE = sprite("""
.........WWw
.......RRWNw
....WWRRRWNw
.RRWWWRRRWNw
wRRWWWRRRWNw
.rrwwWRRRWNw
....wwrrRWNw
.......rrWNw
.........wwE
""")

SPOOL = centered(
    sprite("""
    ....CCCCC....
    ..CCAAAAACC..
    .CAAA...AAAC.
    .CAAA...AAAC.
    CAAAAA.AAAAAC
    CA..AAYAA..AC
    CA...YFY...AC
    CA..AAYAA..AC
    OAAAAA.AAAAAC
    .OAAA...AAAC.
    .OAAA...AAAC.
    ..OOAAAAACC..
    ....OOOCC....
    """)
)
_TAILS = strip("""
OOO..........  ...OOOO......
KFKOOO...OOOO  OOOKFKFOOOOOO
OOOFKFOOOFKFK  FKFOOOOKFKFKF
...OOOKFKOOOO  OOO....OOOOOO
......OOO....  .............
""")
REEL = Animation(
    [stack((_TAILS[n % 2], -9, -1), (spool, 0, 0)) for n, spool in enumerate(turns(SPOOL))], 4
)
_GOLD = {"C": "F", "A": "Y", "Y": "o", "O": "y"}
GOLDEN_SPOOL = recolored(SPOOL, _GOLD)
GOLDEN_REEL = Animation([recolored(frame, _GOLD) for frame in REEL.frames], 4)

PLUG = sprite("""
...YYYYYYYY...
..YFWFYYYYyy..
..YFYYYKYYyy..
..YYYYKKYYyy..
..YYYKKKKYyy..
..YYYYKKYYyo..
..yyyyKyyyoo..
wwwwwwwwwwwwwE
EEeEEEEEEEeEee
""")
_LEVER = sprite(".YYY. YFWYy YFYYy YYYyo .yyo. " + "..w.. " * 22)

CRANE_SEAT = sprite("""
YY............................YY
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWw
YYYNNNYYYNNNYYYNNNYYYNNNYYYNNNYy
yyNNNyyyNNNyyyNNNyyyNNNyyyNNNyyy
....EEEEEEEEEEEEEEEEEEEEEEEE....
""")
_HALL_HEIGHT = 176
CRANE_CABLES = shape(("wK" + "." * 28 + "wK ") * _HALL_HEIGHT)

_LAMP = sprite("""
.......wE.......
...EEEEEEEEee...
..EwwEEEEEEeee..
..EwEKEKEKEeee..
.EwEEEEEEEEEeee.
.EwEEEEEEEEEeee.
KKKKKKKKKKKKKKKK
YFWWWWWWWWWWWWFY
""")
_LAMP_HEIGHT = 140
_SCORCH = strip("""
..O.......R.......O...  .....R........O.......
..RO...O..RO..O..OR...  .O...RO...O..OR....R..
.ORO..OYO.OR.OYO.ORO..  .RO.OYRO.OYO.ORO..OR..
.OYYOOYYYOYYOYYYOYYOO.  OOYOOYYYOYYYOYYYOOYYO.
OYYWYYWWYYWWYYWWYYWYYO  OYYYWYYWWYWWYWWYYWWYYO
""")


def _beam(*weave: str) -> PixelArt:
    """A lamp and the light under it, woven of some rows that repeat."""
    rows = (weave[y % len(weave)].center(BEAM_WIDTH, ".") for y in range(_LAMP_HEIGHT))
    rig = shape("KwEK " * (_HALL_HEIGHT - _LAMP_HEIGHT))
    return stack((shape(" ".join(rows)), 0, 0), (rig, 0, -_LAMP_HEIGHT), (_LAMP, 0, -_LAMP_HEIGHT))


_DOTTED = "Y" + "." * (BEAM_WIDTH - 2) + "Y"
WARMING_BEAM = Animation(
    [_beam(*weave) for weave in ((_DOTTED, _DOTTED, "", ""), ("", "", _DOTTED, _DOTTED))], 6
)
_BRIGHT = "OYYFYFWWWWFYFYYO", "OYYYFFWWWWFFYYYO"
BEAM = Animation(
    [stack((_beam(*_BRIGHT[::way]), 0, 0), (_SCORCH[way < 0], 0, 1)) for way in (1, -1)], 5
)

_CHASSIS = sprite("""
IIIIIIIIIIIIIIIIIIIIIIIIIIIIIIII..
iiiiiiiiiiiiiiiYiiiiiiiiiiiiiiiiFF
iiiiiiiiiiiiiYYYYYiiiiiiiiiiiiiiFY
iiiiiiiiiiiiiiYYYiiiiiiiiiiiiiiiYy
iiiiiiiiiiiiiiYiYiiiiiiiiiiiiiiiww
ppppppppppppppppppppppppppppppppEE
""")
_WHEELS = strip("""
..NNNN..  ..NNNN..
.NeWWeN.  .NWeeWN.
NeeWWeeN  NWWeeWWN
NWWYYWWN  NeeYYeeN
NWWYYWWN  NeeYYeeN
NeeWWeeN  NWWeeWWN
.NeWWeN.  .NWeeWN.
..NNNN..  ..NNNN..
""")
_CAMERA = sprite("""
..www..www......
.wKwKwwKwKw.....
.wwYwwwwYww.....
.wKwKwwKwKw.....
..EEE..EEE......
KKKKKKKKKKK....w
wWWwwwwwwwE...wE
wWEEEEERREEKwwEC
wEEKKKEEEEEKwEEA
wEEEEEEEEEeKEEEB
EEeeeeeeeee...Ee
....KKK........e
....wEe.........
....wEe.........
...wwEee........
""")


@cache
def cart(wheel: int) -> PixelArt:
    wheels = [(_WHEELS[wheel], x, 0) for x in (-10, 9)]
    return stack((_LEVER, -19, -9), (_CAMERA, 13, -11), (_CHASSIS, 0, -5), *wheels)


_FALLEN_CAMERA = PixelArt(_CAMERA.image.rotate(-90, expand=True), (8, 17))
WRECK = still(stack((_FALLEN_CAMERA, 6, -4), (_CHASSIS, -2, 0), (_WHEELS[1], -10, -7)))

_BOARD = sprite(" ".join(["WWWNNN" * 8] * 3 + ["K" * 48] + ["N" * 48] * 15))
_STICK_SHUT = sprite(" ".join(["NNNWWW" * 8] * 3))
_STICK_OPEN = stack(*((sprite("NNNWWW " * 3), x, -x // 4 - 5) for x in range(21, -27, -6)))


@cache
def slate(take: int) -> Animation:
    """The clapperboard that calls a phase of the fight."""
    number = centered(stack(*font.typeset(f"{take}/3")))
    board = stack((_BOARD, 0, 0), (number, 0, -8))
    return Animation(
        [stack((board, 0, 0), (stick, 0, -20)) for stick in (_STICK_OPEN, _STICK_SHUT)],
        60,
        loops=False,
    )
