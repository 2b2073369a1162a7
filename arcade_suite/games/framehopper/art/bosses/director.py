"""Director Rex Maxson: beret, dark glasses, waxed moustache, jodhpurs and a megaphone."""

from collections.abc import Iterator

from arcade_suite.core.geometry import lerp
from arcade_suite.games.framehopper import sounds
from arcade_suite.games.framehopper.art import particles
from arcade_suite.games.framehopper.art.boss import BossArt, glinting
from arcade_suite.games.framehopper.art.bosses import director_props as props
from arcade_suite.games.framehopper.art.kit import (
    Animation,
    Placed,
    centered,
    columns,
    mirrored,
    shape,
    sprite,
    stack,
    still,
    strip,
    tinted,
)
from arcade_suite.games.framehopper.rules.bosses.director import Director
from arcade_suite.graphics.pictures import PixelArt

_BERET = sprite("""
..........ip..........
.....iiiiiiiiiii......
..iiiIIIiiiiiiiiiii...
.iiIIiiiiiiiiiiiiiiii.
iiiiiiiiiiiiiiiiiiiipp
piiiiippppppppppppppp.
.ppppp................
""")
_SKULL = """
.....SSSSSSSSSS.....
...SSFFSSSSSSSSSS...
..SSFSSSSSSSSSSSSS..
.wWSSSSSSSSSSSSSSSS.
wWWwSSSSSSSSSSSSSSS.
WWwwSSSSSSSSSSSSSSS.
wWSSSSSSSSSSSSSSSSS.
.wSsSSSSSSSSSSSSSSSS
.wSsSSSSSSSSSSSSSSSS
..ssSSSSSSSSSSSSSSSS
...sSSSSSSSSSSSSSSS.
...sSSSSSSSSSSSSSSS.
...ssSSSSSSSSSSSSSs.
....ssSSSSSSSSSSSs..
......sssssssssss...
"""
_HEAD, _FLUSHED = sprite(_SKULL), sprite(_SKULL, {"S": "R", "s": "r", "F": "I"})
_SHADES, _DIZZY, _SHOCK = map(
    shape,
    columns("""
    ..KKK.........KK  ...KKKK....KKKK.  ...KKKK....KKKK.
    KKKKKKKK...KKKKK  ..KWWWWK..KWWWWK  ..KWWWWK..KWWWWK
    ..KWAbKKKKKWAbKK  ..KWKKWK..KWKKWK  ..KWWWWK..KWWWWK
    ..KAbbbKK.KAbbbK  ..KWKWWK..KWWKWK  ..KWWKWK..KWKWWK
    ..KbbbbK..KbbbbK  ..KWWKKK..KKKWWK  ..KWWWWK..KWWWWK
    ...KKKK....KKKK.  ...KKKK....KKKK.  ...KKKK....KKKK.
    """),
)
_SNEER, _SHOUT, _SULK = map(
    shape,
    columns("""
    K......sss......K  K......sss......K  .......sss.......
    KK...KKKsKKK...KK  KK...KKKsKKK...KK  .....KKKsKKK.....
    .KKKKKKK.KKKKKKK.  .KKKKKKKKKKKKKKK.  ...KKKKK.KKKKK...
    ....KWWWWWWWK....  ....KWWWWWWWK....  ..KK..KKKKK..KK..
    .....KKKKKKK.....  ....KrrrrrrrK....  .KK..KrrIIrK..KK.
    .................  ....KrrRRRrrK....  .K....KKIIK....K.
    .......KKK.......  .....KKKKKKK.....  ........KK.......
    .......KKK.......  .......KKK.......  .................
    ........K........  ........K........  .................
    """),
)

_COAT = sprite("""
.....YYYYYYYYYYYY.....
...mMyYYYYYYYYYYyMm...
..MMCMMyyyYYyyyMMMMm..
.MMCMMMMMKYYyKMMMMMMm.
.MCMMMMMMKYYyKMMMWWMm.
MMMMMMMMMMKYKMMMMMMMmm
MMMMMMMMMMMKMMMMMMMMmm
mMMMMMMMMMMKFMMMMMMmmm
mmMMMMMMMMMKMMMMMMmmmm
.jjjjjjjjjYYYjjjjjjjj.
.mmmmmmmmmyyymmmmmmmm.
""")
_STANDING, _STRIDING, _SITTING = strip("""
.FFFFFFFFFFFFFFFFFFF..  ..FFFFFFFFFFFFFFFFF...  ......................
FFFFFFFTTKFFFFFFFFFTT.  .FFFFFFFTKKFFFFFFFFTT.  ..................hH..
.TFFFFTTK.KTFFFFFTTT..  hhTFFTTTK..KTFFFFFFT..  ..................hH..
...hHhh......hHhh.....  hHhhh.........TThHhh..  FFFFFFFFFFFFTKhHHHhH..
...hHhh......hHhh.....  hHh.............hHhhHh  FFFFFFFFFFFTTKhhhhhh..
...hhhHHh....hhhHHh...  hh..............hhhhh.  .TTTTTTTTTTTTKjjjjjj..
""")
_FIST = sprite(".SSS. SSSSS SSSYs sSSss .sss.")
_SLEEVE = sprite(".MMM. MCMMm MMMMm MMMmm .mmm.")
_FILM = sprite("""
OOOOOO..................
KFKKFKOOOOOOO...........
OOOOOOKFKKFKKOOOOOOOOOOO
......OOOOOOOFKKFKKFKKFK
.............OOOOOOOOOOO
""")


def _face(
    eyes: PixelArt, mouth: PixelArt, beret: tuple[int, int] | None = (0, 0), head: PixelArt = _HEAD
) -> PixelArt:
    worn = [(_BERET, beret[0] - 1, beret[1] - 11)] if beret else []
    return stack((head, 0, 0), *worn, (eyes, 2, -7), (mouth, 4, 2))


def _rex(
    face: PixelArt,
    back: tuple[int, int] = (-13, -8),
    front: tuple[int, int] = (13, -8),
    *held: Placed,
    legs: PixelArt = _STANDING,
    lean: int = 0,
    sink: int = 0,
) -> PixelArt:
    """`back` and `front` are where his fists are, and each sleeve is half way to its shoulder."""
    hands = (back, -8), (front, 8)
    sleeves = [(_SLEEVE, (x + side) // 2, (y + sink - 12) // 2) for (x, y), side in hands]
    return stack(
        *sleeves,
        (_COAT, lean // 2, sink - 6),
        (legs, 7 if legs is _SITTING else 0, 0),
        (face, lean, sink - 17),
        *held,
        (_FIST, *back),
        (_FIST, *front),
    )


_SMUG, _BAWLING = _face(_SHADES, _SNEER), _face(_SHADES, _SHOUT, (0, -1))
_FURIOUS = _face(_SHADES, _SHOUT, (0, -4), _FLUSHED)
_GROGGY = _face(_DIZZY, _SULK, (-3, 1))

STAND = Animation(
    [_rex(_SMUG, (-13, -8), (14, -9), (props.MEGAPHONE, 19, -9), sink=n) for n in (0, 1)], 18
)
BAWL = Animation(
    [
        _rex(_BAWLING, (-15, -20 + 4 * n), (15, -12), (props.MEGAPHONE, 19 + n, -15), lean=n)
        for n in (0, 1)
    ],
    7,
)
STRIDE = Animation(
    [
        _rex(_SMUG, (-14, -11), (15, -12), legs=_STRIDING, lean=2, sink=-1),
        _rex(_SMUG, (-9, -6), (10, -6), lean=2),
    ],
    6,
)
TANTRUM = Animation(
    [
        _rex(_FURIOUS, (-16, -24), (16, -12), legs=_STRIDING, sink=-1),
        _rex(_face(_SHADES, _SHOUT, head=_FLUSHED), (-16, -12), (16, -24), sink=1),
    ],
    7,
)
AIM_LOW = Animation(
    [
        _rex(_SMUG, (-14 - n, -3), (13, -4), (props.GOLDEN_SPOOL, -14 - n, -8), lean=4, sink=4)
        for n in (0, 1)
    ],
    4,
)
BOWL = still(_rex(_BAWLING, (-15, -14), (19, -2), legs=_STRIDING, lean=5, sink=3))
AIM_HIGH = Animation(
    [_rex(_SMUG, (-14, -27), (15, -15), (props.SPOOL, -13, -39 - n), lean=-1) for n in (0, 1)], 4
)
FLING = still(_rex(_BAWLING, (-13, -6), (21, -18), legs=_STRIDING, lean=3))


def _trussed(face: PixelArt, lean: int, turns: int) -> PixelArt:
    film = [(mirrored(_FILM) if n % 2 else _FILM, 0, -1 - 5 * n) for n in range(turns)]
    return stack((_rex(face, (-10, -7), (10, -7), lean=lean), 0, 0), *film)


_STARTLED = _face(_SHOCK, _SHOUT, (0, -3))
UNSPOOL = Animation([_trussed(_STARTLED, 1, turns) for turns in (1, 2, 3)], 20, loops=False)
TANGLED = Animation([_trussed(_GROGGY, lean, 3) for lean in (-1, 1)], 14)
ALOFT = Animation([stack((props.CRANE_SEAT, 0, 6), (frame, 0, 0)) for frame in BAWL.frames], 12)
HOIST = still(stack((props.CRANE_SEAT, 0, 6), (STAND.at(0), 0, 0)))
FLAIL = Animation(
    [_rex(_STARTLED, (-17, -22 + n), (17, -14 - n), legs=_STRIDING) for n in (0, 8)], 4
)
BLACKOUT = Animation((FLAIL.at(0), tinted(FLAIL.at(4), "N", "e")), 12, loops=False)
SLUMPED = Animation(
    [_rex(_GROGGY, (-14, 0), (13, -6), legs=_SITTING, lean=n, sink=3) for n in (-2, 0)], 14
)
HURT = still(_rex(_face(_SHOCK, _SHOUT, (-2, -8)), (-18, -18), (18, -18), legs=_STRIDING, sink=2))
BEATEN = _rex(
    _face(_DIZZY, _SULK, None), (-14, 0), (13, -6), (_BERET, -24, 0), legs=_SITTING, sink=3
)


def _driving(face: PixelArt, wheel: int, lean: int, jolt: int = 0) -> PixelArt:
    driver = _rex(face, (-6, -9), (11, -12), lean=lean, sink=3)
    return stack((driver, -6, -5 - jolt), (props.cart(wheel), 0, 0))


REV = Animation([_driving(_FURIOUS, n, -1, n) for n in (0, 1)], 3)
CHARGE = Animation([_driving(_BAWLING, n, 3) for n in (0, 1)], 4)
BUMP = still(_driving(_STARTLED, 0, 5, 3))

_ON_CRANE = ("hoist", "lights", "close_in", "sweep", "short_out", "blackout")


def _stage(boss: Director, body: Placed | None) -> Iterator[Placed]:
    name, age, floor = boss.state.name, boss.age, round(boss.arena.floor)
    x, y = body[1:] if body else (round(boss.x), floor)
    if name in ("lights", "close_in", "sweep"):
        beam = props.WARMING_BEAM if name == "lights" else props.BEAM
        for lamp in boss.beams:
            yield beam.at(age), x + round(lamp - boss.x), floor
    if name in _ON_CRANE:
        yield props.CRANE_CABLES, x, y
    if name in ("sweep", "short_out"):
        yield props.PLUG, round(boss.plug.x), floor + 4 * (name == "short_out")
    if name == "short_out":
        for spark in range(5):
            along = min(max(boss.progress * 2 - spark / 6, 0), 1)
            across = round(lerp(boss.plug.x, x, along)) + (spark + age // 3) % 2 * 8 - 4
            yield particles.STAR.at(age), across, round(lerp(floor - 8, y, along))
    if name in ("crash", "wrecked"):
        wall = boss.arena.right if boss.facing > 0 else boss.arena.left
        wreck = round(wall) - boss.facing * 16
        yield props.WRECK.at(0, boss.facing), wreck, floor
        yield particles.SMOKE.at(age % 30), wreck, floor - 24 - age % 30 // 2
    if body is not None:
        yield body
    if name in ("intro", "tantrum"):
        slate = props.slate(boss.phase).at(age)
        yield slate, round(boss.arena.middle), floor - 76 - max(20 - age, 0) * 5
    elif name in ("rev", "charge", "careen"):
        puff = age % 12
        yield particles.DUST.at(puff), x - boss.facing * (20 + puff), y - 3 - puff // 3


ART = BossArt(
    poses={
        "waiting": STAND,
        "intro": BAWL,
        "tantrum": TANTRUM,
        "stride": STRIDE,
        "aim_low": AIM_LOW,
        "bowl": BOWL,
        "aim_high": AIM_HIGH,
        "fling": FLING,
        "unspool": UNSPOOL,
        "snag": Animation(UNSPOOL.frames, 6, loops=False),
        "tangled": TANGLED,
        "hoist": HOIST,
        "lights": ALOFT,
        "close_in": HOIST,
        "sweep": ALOFT,
        "short_out": BLACKOUT,
        "blackout": BLACKOUT,
        "plummet": FLAIL,
        "dazzled": SLUMPED,
        "rev": REV,
        "charge": CHARGE,
        "bump": BUMP,
        "careen": Animation([_driving(_STARTLED, n, -2, 3 * n) for n in (0, 1)], 2),
        "crash": FLAIL,
        "wrecked": SLUMPED,
        "hit": HURT,
        "dying": Animation((HURT.at(0), BEATEN), 70, loops=False),
    },
    portrait=centered(_SMUG),
    missiles={
        "reel": props.REEL,
        "golden-reel": glinting(props.GOLDEN_REEL),
        "returned-reel": Animation(props.GOLDEN_REEL.frames, 2),
    },
    stage=_stage,
    sounds={
        "intro": sounds.CHUCKLE,
        "tantrum": sounds.REFUSE,
        "aim_low": sounds.WARNING,
        "aim_high": sounds.WARNING,
        "unspool": sounds.SPIN,
        "tangled": sounds.LAND,
        "hoist": sounds.SWAP,
        "lights": sounds.WARNING,
        "close_in": sounds.FREEZE,
        "sweep": sounds.CLANG,
        "snag": sounds.SPIN,
        "short_out": sounds.POP,
        "careen": sounds.SLIDE,
        "blackout": sounds.POP,
        "plummet": sounds.SLIDE,
        "dazzled": sounds.CRUMBLE,
        "rev": sounds.RUMBLE,
        "charge": sounds.SKID,
        "bump": sounds.LAND,
        "crash": sounds.CRUMBLE,
    },
    quakes=frozenset({"tantrum", "snag", "short_out", "dazzled", "bump", "crash"}),
)
