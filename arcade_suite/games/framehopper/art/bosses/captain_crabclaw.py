"""Captain Crabclaw: a crab in a cocked hat, with an eye patch, a beard and one enormous claw."""

from collections.abc import Iterator

from arcade_suite.games.framehopper import sounds
from arcade_suite.games.framehopper.art import particles
from arcade_suite.games.framehopper.art.boss import BossArt, glinting
from arcade_suite.games.framehopper.art.kit import (
    Animation,
    Placed,
    centered,
    columns,
    cropped,
    mirrored,
    recolored,
    shape,
    sprite,
    stack,
    still,
    strip,
    upside_down,
)
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules.bosses.captain_crabclaw import CaptainCrabclaw
from arcade_suite.graphics.pictures import PixelArt

_HAT = sprite("""
..........YYYYYYYY..........
........YYbbbbbbbbYY........
.......YbBBbbWWbbbbbY.......
YY....YbBbbbbWWbbbbbbY....YY
YbYYYYbbbbbWbWWbWbbbbbYYYYbY
.YbbbbbbbbbbWWWWbbbbbbbbbbY.
..YYbbbbbbbbbbbbbbbbbbbbYY..
....yyyyyyyyyyyyyyyyyyyy....
""")
_SHELL = sprite("""
.........RRRRRRRRRRRRRR.........
......RRRRRRRRRRRRRRRRRRRR......
R...RRIIIRRRRRRRRRRRRRRRRRRR...R
RR.RIIRRRRRRRRRRRRRRRRRRRRRRR.RR
.RRIRRRRRRRRRRRRRRRRRRRRRRRRRRR.
.RRIRRRRRRRRRRRRRRRRRRRRRRRRRRr.
RRRRRORRRRRRRRRRRRRRRRRRRRRORRrr
RRRORRRRRRRRRRRRRRRRRRRRRRRRRRrr
RRRRRRRRRRRRRRRRRRRRRRRRRRRRORrr
rRRRRRRRRRRRRRRRRRRRRRRRRRRRRrrr
.rRRRRRRRRRRRRRRRRRRRRRRRRRRrrr.
.rrrRRRRRRRRRRRRRRRRRRRRRRrrrrr.
..KrrrrrrrrrrrrrrrrrrrrrrrrrrK..
...TKKKKKKKKKKKKKKKKKKKKKKKKT...
....TTFFTFFFTFFFFFFTFFFTFFTT....
.......tttttttttttttttttt.......
""")
_GLARE, _SHUT, _DIZZY, _SHOCK = map(
    shape,
    columns("""
    KK.KKKK......KKKK.  KK.KKKK...........  KK.KKKK....KKKKK..  KK.KKKK...KKKKKKK.
    .KKNeNNKKKKKKKWWK.  .KKNeNNKKK........  .KKNeNNKKKKWKKKWK.  .KKNeNNKKKWWWWWWWK
    ..KeNNNK..KWWKKWK.  ..KeNNNK..KK...KK.  ..KeNNNK..KKWWWKK.  ..KeNNNK.KWWWKWWWK
    ..KNNNNK..KWWKKWK.  ..KNNNNK...KKKKK..  ..KNNNNK..KKWKWWK.  ..KNNNNK.KWWWKWWWK
    ..KNNNNK..KWWWWWK.  ..KNNNNK..........  ..KNNNNK..KWKKWWK.  ..KNNNNK.KWWWWWWWK
    ...KKKK....KKKKK..  ...KKKK...........  ...KKKK....KKKKK..  ...KKKK...KKKKKKK.
    """),
)
_GRIN, _ROAR, _PANT = strip("""
W..WWWWW..WWWWW..W  W..WWWWW..WWWWW..W  ...WWWWW..WWWWW...
WWWWWWWWWWWWWWWWWW  WWWWWWWWWWWWWWWWWW  .WWWWWWWWWWWWWWWW.
.wwWKKKKKKKKKKWww.  .wwWKWKYKWKWKKWww.  WWwWWKKKKKKKKWWwWW
..WWKWWKYYKWWKWW..  ..WWKrrrrrrrrKWW..  W.WWWKrrIIIrKWWW.W
..wWWKKKKKKKKWWw..  ..WWKrrRRRRrrKWW..  ..wWWWKKIiIKWWWw..
...wWWwWWWWwWWw...  ..wWWKKKKKKKKWWw..  ...wWWwKIiIKWWw...
.....wwWWWWww.....  ...wwWwWWWWwWww...  .....wwWKKKww.....
........ww........  ......wwwwww......  ........ww........
""")
_LEGS = strip("""
....OOo...Oo............oO...oOO....  ....OOo...Oo............oO...oOO....
..OOo...OOo..............oOO...oOO..  .OOOo...OOo..............oOO...oOO..
.OOo...OOo................oOO...oOO.  OOo.....Oo...............oOO....oO..
.Oo....Oo..................oO....oO.  Oo......Oo..............oO......oO..
.O.....O....................O.....O.  .........O......................O...
""")

_OPEN, _CLOSED = strip("""
..RR..........R..  .................
.RIR..........RR.  ......RRRR.R.....
.RIRW........WRR.  ....RRIIRRKRR....
RIRRR........RRRr  ...RIIRRRWKRRR...
RIRRRW......WRRRr  ..RIRRRRRKWRRRr..
RIRRRR......RRRRr  ..RIRRRRRWKRRRr..
RRRRRRW....WRRRRr  .RIRRRRRRKWRRRrr.
RRRRRRR....RRRRrr  .RIRRRRRRWKRRRrr.
RRRRRRRR..RRRRRrr  .RRRRRRRRKRRRRrr.
RRRRRRRRKKRRRRRrr  .RRRRRRRRKRRRRrr.
.RRORRRRRRRRRRrr.  .RRRORRRRRRRRRrr.
.RRRRRORRRRRRrrr.  .RRRRRRORRRRRrrr.
..rRRRRRRRRRrrr..  ..rRRRRRRRRRrrr..
...rrrRRRrrrrr...  ...rrrRRRrrrrr...
.....rrrrrrr.....  .....rrrrrrr.....
.....KKKKKKK.....  .....KKKKKKK.....
.....YFYYYYy.....  .....YFYYYYy.....
""")
_ARM = sprite("OOo " * 8)
_PINCER = sprite("""
.RR....R.
RIR...RRr
RIRW.WRRr
RRRR.RRRr
RRRRKRRrr
.RRRRRRr.
..rrrrr..
..KKKKK..
..YFYYy..
""")


def _turned(claw: PixelArt, degrees: int) -> PixelArt:
    """Clockwise from pointing up, and anchored at its centre."""
    return centered(PixelArt(claw.image.rotate(-degrees, expand=True)))


def _head(eyes: PixelArt, mouth: PixelArt, hat: tuple[int, int] | None = (0, 0)) -> PixelArt:
    worn = [(_HAT, hat[0], hat[1] - 15)] if hat else []
    return stack((_SHELL, 0, 0), (mouth, 1, 2), *worn, (eyes, 0, -8))


def _crab(head: PixelArt, *claws: Placed, step: int = 0, sink: int = 0) -> PixelArt:
    legs = mirrored(_LEGS[1]) if step < 0 else _LEGS[step]
    arms = [(_ARM, x - (2 if x > 0 else -2), y + 6) for _, x, y in claws if y < -12]
    return stack((legs, 0, 0), *arms, (head, 0, sink - 4), *claws)


_STERN, _ROARING = _head(_GLARE, _GRIN), _head(_GLARE, _ROAR)
_DROPPED = (_turned(_PINCER, 270), -22, -5), (_turned(_CLOSED, 90), 25, -8)

WALK = Animation(
    [
        _crab(_STERN, (_PINCER, -20, -13 + step), (_CLOSED, 22, -11 - step), step=step, sink=sink)
        for step, sink in ((0, 0), (1, -1), (0, 0), (-1, -1))
    ],
    7,
)
LAUGH = Animation(
    [
        _crab(_head(_SHUT, _ROAR, (0, -up)), (_PINCER, -20, -15 - up), (claw, 22, -13 - up))
        for claw, up in ((_OPEN, 2), (_CLOSED, 0))
    ],
    9,
)
BRISTLE = Animation(
    [_crab(_STERN, (_PINCER, -20, -14), (claw, 22, -12)) for claw in (_OPEN, _CLOSED)], 5
)
GAPE = Animation(
    [_crab(_ROARING, (_PINCER, -21, -8), (_turned(_OPEN, 90), 20 + n, -20)) for n in (0, 1)], 3
)
SNAP = Animation(
    [
        _crab(_STERN, (_turned(_PINCER, 270), -21, -14), (_turned(claw, 90), 25, -12), step=1)
        for claw in (_OPEN, _CLOSED)
    ],
    9,
    loops=False,
)
HEAVE = Animation(
    [_crab(_ROARING, (_PINCER, -17, -22 - n), (_OPEN, 19, -22 - n), sink=-1) for n in (0, 1)], 4
)
SLAM = still(
    _crab(_ROARING, (_turned(_PINCER, 180), -19, -5), (_turned(_CLOSED, 180), 22, -9), sink=3)
)
CROUCH = Animation(
    [_crab(_STERN, (_PINCER, -15 + n, 0), (_CLOSED, 19 + n, 0), sink=4) for n in (0, 1)], 3
)
DIVE = Animation(
    [
        _crab(_head(_GLARE, _ROAR, (0, -lift)), (_PINCER, -19, -20), (_CLOSED, 20, -18), step=1)
        for lift in (0, 4)
    ],
    33,
    loops=False,
)
REST = Animation([_crab(_head(_SHUT, _PANT, (-2, 0)), *_DROPPED, sink=sink) for sink in (3, 2)], 18)
_GIDDY = _crab(_head(_DIZZY, _PANT, (3, -1)), *_DROPPED, sink=2)
STUNNED = Animation((_GIDDY, mirrored(_GIDDY)), 12)
HURT = still(
    _crab(_head(_SHOCK, _ROAR, (-2, -7)), (_PINCER, -22, -14), (_OPEN, 24, -12), step=1, sink=2)
)
BEATEN = Animation(
    [
        stack((upside_down(_crab(_head(_DIZZY, _PANT, None), step=step)), 0, 0), *_DROPPED)
        for step in (1, -1)
    ],
    6,
)

WAVE = Animation(
    [
        centered(frame)
        for frame in strip("""
        ..........WWWWW.......  ...........WWWW....W..
        .......WWWWWWWWWWW..W.  ........WWWWWWWWWW....
        ......WWCCCCWWWWWWW...  ......WWWCCCCWWWWWWW..
        .....WCCAAACCCWWCWWW..  .....WCCAAAACCWWWCWWW.
        ....WCAAAAAAACWW.WWW..  ....WCAAAAAAACCWW.WWW.
        ....CAABBBBBACW...W...  ....CAABBBBBAAC.W..WW.
        ...WCABBBBBBBA........  ...WCABBBBBBBA......W.
        ...CAABBBbbbB.....W...  ...CAABBBbbbB.........
        ...CABBBBbbb..........  ...CABBBBbbb..........
        ..WCABBABbb...........  ..WCABBBBbb...........
        ..CAABBABbb...........  ..CAABBBBbb...........
        ..CABBBABbb...........  ..CABBBABbb...........
        ..CABBABBBbb..........  ..CABBBABBbb..........
        .WCABBABBBbb..........  .WCABBABBBbb..........
        .CAABBBBBBBbb.........  .CAABBABBBBbb.........
        .CABBBBBABBbbb........  .CABBBABBBBbbb........
        .CABBBBBABBBbbb.......  .CABBBBBBBBBbbb.......
        WCABABBBBABBBbbb......  WCABBBBBABBBBbbb......
        CAABABBBBBABBBbbb.....  CAABABBBBABBBBbbb.....
        CABBABBBBBBBBBBbbbW...  CABBABBBBBAABBBbbb.W..
        CABABBBWWBBBBWWBbWWW..  CABABBWWBBBBWWBBWWbWW.
        WWBBWWWWWWBWWWWWWWWWW.  WWWBBWWWWWBWWWWWWWWWWW
        WWWWWCWWCWWWWCWWCWWCWW  WCWWWWCWWCWWWWCWWCWWW.
        """)
    ],
    6,
)
_GOLD = {"W": "Y", "C": "F", "A": "y"}
_CRESTED = Animation(
    [
        stack((frame, 0, 0), (recolored(cropped(frame, 0, 0, 24, 8), _GOLD), 0, 0))
        for frame in WAVE.frames
    ],
    8,
)
BACKWASH = Animation([recolored(frame, _GOLD | {"B": "O", "b": "o"}) for frame in WAVE.frames], 3)
BUBBLE = Animation(
    [
        centered(frame)
        for frame in strip("""
        ...IIII...  ..........
        .IICCCCII.  ..IIIIII..
        .ICWWCCCI.  .ICWWCCCI.
        ICWWCCCCCi  ICWWCCCCCi
        ICWCCCCCCi  ICWCCCCCCi
        ICCCCCCCAi  ICCCCCCCAi
        ICCCCCCWAi  ICCCCCCWAi
        .iCCCCAAi.  .iCCCAAAi.
        .iiAAAAii.  ..iiiiii..
        ...iiii...  ..........
        """)
    ],
    10,
)
_FIZZ = sprite(".W. WCW .C.")
_BOIL = strip("""
......W..........W......  ...W.......WW.......W...
..W.......WWW........W..  .......W..WCCW..W.......
.....WW..WWCWW..WW......  ..WWW......WW......WWW..
.WW.WWCW.WCCCW.WCWW..WW.  .WWCWW.WWW....WWW.WWCWW.
WCCWWCCCWWCCCWWCCCWWWCCW  WWCCCWWWCWWWWWWCWWWCCCWW
""")


def _stage(boss: CaptainCrabclaw, body: Placed | None) -> Iterator[Placed]:
    name, age, x = boss.state.name, boss.age, round(boss.x)
    floor = round(boss.arena.floor)
    if name in ("crouch", "dive"):
        yield _BOIL[age // 5 % 2], round(boss.landing), floor - TILE + 4
        for bubble, dx in enumerate((-9, 2, 9, -3)):
            rise = (age + bubble * 6) % 24
            yield _FIZZ, round(boss.landing) + dx, floor - TILE - rise
    if body is not None:
        yield body
    if name in ("slam", "splash", "skid"):
        for drop, speed in enumerate((-1.6, 1.1, -0.8, 1.7)):
            time = (age + drop * 3) % 20
            height = TILE + time * (20 - time) // 5
            yield particles.DROPLET.at(0), x + round(speed * (time + 12)), floor - height
    elif name == "stunned":
        yield particles.WHIRLPOOL.at(age), x + (age % 24 - 12) * 2, floor - 6
    elif name == "rest":
        yield particles.SNORE.at(age), x + boss.facing * 18, floor - 24


ART = BossArt(
    poses={
        "waiting": BRISTLE,
        "intro": LAUGH,
        "bristle": BRISTLE,
        "walk": WALK,
        "gape": GAPE,
        "snap": SNAP,
        "heave": HEAVE,
        "slam": SLAM,
        "gloat": LAUGH,
        "droop": still(CROUCH.at(0)),
        "crouch": CROUCH,
        "dive": DIVE,
        "splash": SLAM,
        "wobble": Animation((DIVE.at(0), WALK.at(0), CROUCH.at(0)), 20, loops=False),
        "rest": REST,
        "stunned": STUNNED,
        "hit": HURT,
        "skid": still(_GIDDY),
        "dying": Animation((HURT.at(0),) * 8 + (*BEATEN.frames,) * 9, 6, loops=False),
    },
    portrait=centered(_STERN),
    missiles={"wave": glinting(_CRESTED), "backwash": BACKWASH, "bubble": BUBBLE},
    stage=_stage,
    sounds={
        "intro": sounds.CHUCKLE,
        "bristle": sounds.CLANG,
        "gape": sounds.WARNING,
        "snap": sounds.CLANG,
        "heave": sounds.WARNING,
        "slam": sounds.SPLASH,
        "gloat": sounds.CHUCKLE,
        "crouch": sounds.RUMBLE,
        "dive": sounds.HIGH_BOUNCE,
        "splash": sounds.SPLASH,
        "rest": sounds.LAND,
        "stunned": sounds.SPIN,
        "skid": sounds.SLIDE,
    },
    quakes=frozenset({"slam", "splash", "stunned"}),
)
