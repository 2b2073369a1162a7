"""Pigeon Don: a stout pigeon in a fedora and a pinstripe waistcoat, with a carnation."""

from collections.abc import Iterator

from arcade_suite.audio.synth import Effect, Instrument, Wave, join
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper import sounds
from arcade_suite.games.framehopper.art import particles
from arcade_suite.games.framehopper.art.boss import BossArt
from arcade_suite.games.framehopper.art.kit import (
    Animation,
    Placed,
    centered,
    columns,
    cropped,
    mirrored,
    shape,
    sprite,
    stack,
    still,
    strip,
    tile,
    turns,
    upside_down,
)
from arcade_suite.games.framehopper.art.themes.rooftop.enemies import GOON
from arcade_suite.games.framehopper.rules.bosses.pigeon_don import NEST_EGG_SIZE, PERCH, PigeonDon
from arcade_suite.graphics.pictures import PixelArt

_PLUMAGE = {"1": "#a8b8dc", "2": "#7484b4", "3": "#dce4fc", "4": "#485080"}

_HAT = sprite("""
......WWW..WWWW.......
.....WWWWwwWWWWw......
.....WWWWWWWWWWww.....
.....WWWWWWWWWWww.....
w....RRRRRRRRRRrr.....
WWw.KrrrrrrrrrrrrK....
.WWWWWWWWWWWWWWWWWWWW.
...wwwwwwwwwwwwwwWWWWw
""")
_HEAD = sprite(
    """
    ...1111111111...
    .13311111111111.
    .13111111111111.
    1111111111111111
    1111111111111111
    1111111111111111
    1111111111111111
    2111111111111111
    2211111111111112
    M221111111111122
    MMM2211111122MMm
    PMMMMmMMMMmMMMmp
    PPPMPPPMMPPPMPpp
    .pPPPPPPPPPPPpp.
    """,
    _PLUMAGE,
)
_GLARE, _SMUG, _DIZZY, _SHOCK = map(
    shape,
    columns("""
    KKK........K  ............  .WWWW...WWW.  .KKKK..KKKK.
    .KKKK....KKK  .KKKKK..KKKK  WKKKKW.WKKKW  KWWWWKKWWWWK
    .WWWKKK.KKWW  .PPPPP..PPPP  WKWWKW.WKWKW  KWWWWKKWWWWK
    .WWWRK..WRKW  .KKKKK..KKKK  WKWKKW.WKWWW  KWWKWKKWKWWK
    .WWWKK..WKKW  .WWWKK..WWKK  WKWWWW.WKKKW  KWWWWKKWWWWK
    ..WWW....WW.  ..WWKK...WKK  .WWWW...WWW.  .KKKK..KKKK.
    """),
)
_BEAK, _SQUAWK, _PANT = strip("""
..WW....  ..WW....  ..WW....
OOWWOO..  OOWWOOO.  OOWWOO..
OOOOOOOO  OOOOOOOO  OOOOOOOO
KKKKKKOo  KrrrKK..  KrrrrK.o
.oooo...  KrrII...  KrIII...
........  .oooo...  .oIIio..
........  ..oooo..  ..IIi...
........  ........  ...I....
""")
_BODY = sprite(
    """
    ...........1111111111.......
    ........1111bbKWWWWWWKbb....
    ......111311bAbKWWRRWKbAb...
    .....113311bbAbbKWRRKbbAbb..
    ....1131111bbAbbKWRRKbbAbbb.
    ...11111111bbAbbAKRKAbbAbbb.
    ..111111111bbAbbAbKbAbbAbbAb
    .1111111111bbAbbAbYbAbbAbbAb
    11111111111bbAbbAbKbAbbAbbAb
    21111111111bbAbbAbKbYYbAbYAb
    22111111111bbAbbAbYbAbYYYbAb
    .2211111111NbAbbAbKbAbbAbbN.
    ..222111111NNbbbbK3KbbbbbNN.
    ...2222111111NNNK333KNNNN2..
    .....222221111133333331122..
    ........2222222222222222....
    """,
    _PLUMAGE,
)
_CARNATION = sprite(".I.I. IiIiI .IiI. ..G..")
_TAIL = sprite("44....... 4422..... .4421111. 442211111 .44221111 ...442222", _PLUMAGE)
_FOOT = sprite("..Ii... ..Ii... IIIIIII")
_FOLDED = sprite(
    """
    .......333311..
    ....33331111111
    ..3331111111111
    .33114411441111
    331144114411112
    .1144114411112.
    22222222211122.
    .2K22K2222222..
    ...2222222.....
    """,
    _PLUMAGE,
)
_RAISED = sprite(
    """
    33..3.............
    333.33..3.........
    1333K33.33........
    .1133K33K33.......
    33K113K3333.......
    3333K1133333......
    .1133311333333....
    22K1114411333333..
    2222K14411113333..
    .222211144111133..
    ..K22211441111133.
    .2222221114411113.
    ..2222221144111113
    ....22222111111111
    ......222221111111
    .........22222111.
    """,
    _PLUMAGE,
)
_LOWERED = PixelArt(upside_down(_RAISED).image, (_RAISED.anchor[0], 0))


def _face(eyes: PixelArt, beak: PixelArt, hat: tuple[int, int] | None = (0, 0)) -> PixelArt:
    worn = [(_HAT, hat[0] + 1, hat[1] - 12)] if hat else []
    return stack((_HEAD, 0, 0), (eyes, 2, -6), (beak, 7, 2), *worn)


def _don(face: Placed, wing: Placed, *behind: Placed, sink: int = 0, feet: int = 0) -> PixelArt:
    """`feet` is how far back they trail."""
    return stack(
        *behind,
        (_TAIL, -17, sink - 8),
        (_FOOT, -3 - feet, 0),
        (_FOOT, 7 - feet, 0),
        (_BODY, -1, sink - 3),
        (_CARNATION, 11, sink - 12),
        face,
        wing,
    )


_COOL, _MEAN, _LOUD = _face(_SMUG, _BEAK), _face(_GLARE, _BEAK), _face(_GLARE, _SQUAWK)
_AT_REST, _UP, _DOWN = (_FOLDED, -9, -7), (_RAISED, -14, -13), (_LOWERED, -14, -17)
_FAR_UP, _FAR_DOWN = (mirrored(_RAISED), 17, -14), (mirrored(_LOWERED), 17, -17)

PERCHED = Animation([_don((_COOL, 3 + nod, nod - 16), _AT_REST) for nod in (0, 1)], 14)
CROW = Animation([_don((_face(_SMUG, _SQUAWK, (0, -2)), 3, -17), _UP, _FAR_UP), PERCHED.at(0)], 12)
GLARE = Animation([_don((_MEAN, 8, -11), (_RAISED, -12 - n, -12), sink=2) for n in (0, 1)], 3)
SWOOP = Animation(
    [_don((_LOUD, 12, -6), (_RAISED, -12, n - 13), (_RAISED, -4, n - 16), feet=9) for n in (0, 2)],
    3,
)
FLY = Animation(
    [_don((_MEAN, 3, -15), _UP, _FAR_UP, feet=3), _don((_MEAN, 3, -17), _DOWN, _FAR_DOWN, feet=3)],
    7,
)
STALL = Animation(
    [
        _don((_face(_SHOCK, _PANT, (0, -3)), 3, -16), *wings)
        for wings in ((_UP, _FAR_UP), (_DOWN, _FAR_DOWN))
    ],
    4,
)
RUFFLE = Animation(
    [
        _don((_face(_SHOCK, _BEAK, (0, -n)), 3, -14), (_FOLDED, -10 - n, -7 - n), sink=2)
        for n in (0, 2)
    ],
    3,
)
WHISTLE = Animation(
    [_don((_face(_SMUG, beak), 3, -17), _AT_REST, _FAR_UP) for beak in (_SQUAWK, _BEAK)], 10
)
WINDED = Animation(
    [
        _don((_face(_DIZZY, beak, (-4, 1)), 6, y), (_FOLDED, -12, 0), sink=3, feet=-7)
        for beak, y in ((_PANT, -9), (_SQUAWK, -11))
    ],
    12,
)
DUST_OFF = Animation(
    [_don((_face(_GLARE, _BEAK, (n, 0)), 3, -16), _AT_REST, _FAR_UP) for n in (-2, 1)], 8
)
HURT = still(_don((_face(_SHOCK, _SQUAWK, (-2, -8)), 3, -12), _UP, _FAR_UP, sink=2))
BEATEN = still(_don((_face(_DIZZY, _PANT, None), 8, -5), (_FOLDED, -12, 0), (_HAT, 31, 0), sink=3))

EGG = Animation(
    [
        centered(egg)
        for egg in strip("""
        .....Y.R  ....R.Y.
        ....hRY.  ....hYR.
        ...WW...  ...WW...
        ..WWWW..  ..WWWW..
        .WWWWWw.  .WWWWWw.
        .WWWRWw.  .WWWRWw.
        WWRWWWww  WWRWWWww
        WWWWWWww  WWWWWWww
        WWWWRwww  WWWWRwww
        .wWWwww.  .wWWwww.
        ..wwww..  ..wwww..
        """)
    ],
    4,
)
NEST_EGG = Animation(
    turns(
        centered(
            sprite("""
            .....YY.....
            ....YFYY....
            ...YFWYYy...
            ..YFWYYYYy..
            ..YFYYYYYy..
            .YYFYYYYYyy.
            .YYYYYYYYyy.
            .YYYYYYYYyo.
            .yYYYYYYyyo.
            ..yyYYyyyo..
            ..oyyyyyoo..
            ....oooo....
            """)
        )
    ),
    8,
)
BLAST = Animation(
    [
        centered(blast)
        for blast in strip("""
        .........RR.........  ..W......R.......W..
        ..R.....ROOR.....R..  ......R.ROR..R......
        ..ROR...ROOR...ROR..  ......RRROORROR.....
        ...ROORROYYORROOR...  R....ROOOYYOOOR....R
        ...ROYOOYYYYOOYOR...  .RRRROYYYYYYYYORRRR.
        ....ROYYYWWYYYOR....  ..ROOYYYWWWWYYYOOR..
        RRRROYYWWWWWWYYORRRR  ...ROYYWWWWWWYYOR...
        .ROOYYWWWYYWWWYYOOR.  ...ROYWWWYYWWWYOR...
        ..ROYYWWYYYYWWYYOR..  .RROYYWWYYYYWWYYORR.
        ...ROYWWYYyyWWYOR...  ROOYYYWWYYyyWWYYYOOR
        ..ROYYWWWyyWWWYYOR..  .RROYYWWWyyWWWYYORR.
        .ROOOYYWWWWWWYYOOOR.  ...ROYYWWWWWWYYOR...
        """)
    ],
    4,
)
_TARGET = """
....111111111111....
.111122222222221111.
11222221111112222211
.111122222222221111.
....111111111111....
"""
MARK = Animation([sprite(_TARGET, {"1": ring, "2": gap}) for ring, gap in ("RW", "YR")], 8)

_SOOTY = {"1": "#d09880", "2": "#b87868", "3": "#84485c", "4": "#483068"}
_COPING = tile(
    """
    .444444444444444444444444.
    4WWwwwwwwwwwwwwwwwwwwwwwE4
    4wwwEEEEEEEEEEEEEEEEEEEEe4
    4Eeeeeeeeeeeeeeeeeeeeeeee4
    .444444444444444444444444.
    ..4333333333333333333334..
    """,
    _SOOTY,
)
_COURSES = tile(
    """
    4111111311111113222234
    4122222312222223222234
    4222222322222223222234
    4333333333333333333334
    4113111111131111112334
    4123122222231222222334
    4223222222232222222334
    4333333333333333333334
    """,
    _SOOTY,
)
_HATCH = shape(
    "....eeeeeeee.... ..eeEEEEEEEEee.. .eEE44444444EEe." + " eE444444444444Ee" * 14, _SOOTY
)
CHIMNEY = stack(
    *((_COURSES, -11, -y) for y in range(8, PERCH + 1, 8)), (_COPING, -13, -PERCH), (_HATCH, 0, 0)
)
_PEEKING = cropped(GOON.moving.at(0), 5, 0, 13, 11)


def _stage(boss: PigeonDon, body: Placed | None) -> Iterator[Placed]:
    floor, name = round(boss.arena.floor), boss.state.name
    for x, peeking in zip(map(round, boss.ends), (_PEEKING, mirrored(_PEEKING)), strict=True):
        yield CHIMNEY, x, floor
        if name == "whistle":
            yield peeking, x, floor + 4 - boss.age // 8 % 2
    for x in map(round, boss.marks):
        yield MARK.at(boss.age), x, floor + 4
    if body is None:
        return
    yield body
    if egg := boss.nest_egg:
        x, y = round(egg.x), round(egg.y) - NEST_EGG_SIZE // 2
        for ago in (6, 3) * egg.returning:
            dx, dy = round(egg.vx * ago * DT), round(egg.vy * ago * DT)
            yield particles.SPARKLE.at(2 * ago), x - dx, y - dy
        yield NEST_EGG.at(boss.age * (3 if egg.returning else 1), 1 if egg.vx > 0 else -1), x, y
    _, x, y = body
    if name == "winded":
        fall = boss.age % 24
        yield particles.SWEAT.at(0), x - boss.facing * (8 + fall // 2), y - 32 + fall // 2
    elif name == "ruffle":
        yield EGG.at(boss.age), x - boss.facing * 14, y - 4


_FLUTE = Instrument(Wave.TRIANGLE, 0.4)
_COO = Effect(
    lambda: join(_FLUTE.play((low, low * 1.3, low * 0.9), 0.2) for low in (330, 370, 294)),
    "harmony",
)
_WHISTLE = Effect(
    lambda: join([_FLUTE.play(("C6", "C7"), 0.16), _FLUTE.play(("G6", "C6", "E7"), 0.36)]) * 0.6,
    "harmony",
)

ART = BossArt(
    poses={
        "waiting": PERCHED,
        "intro": CROW,
        "perched": PERCHED,
        "glare": GLARE,
        "swoop": SWOOP,
        "ruffle": RUFFLE,
        "bomb": FLY,
        "stall": STALL,
        "winded": WINDED,
        "tumble": Animation((HURT.at(0), *STALL.frames), 6),
        "floored": WINDED,
        "dust_off": DUST_OFF,
        "fly_home": FLY,
        "whistle": WHISTLE,
        "call_goons": CROW,
        "hit": HURT,
        "dying": Animation((HURT.at(0), BEATEN.at(0)), 70, loops=False),
    },
    portrait=centered(_COOL),
    missiles={"egg": EGG, "blast": BLAST},
    stage=_stage,
    sounds={
        "intro": _COO,
        "glare": sounds.WARNING,
        "swoop": sounds.SLIDE,
        "ruffle": sounds.WARNING,
        "winded": sounds.CRUMBLE,
        "tumble": sounds.POP,
        "floored": sounds.CRUMBLE,
        "dust_off": _COO,
        "whistle": _WHISTLE,
        "call_goons": sounds.CHUCKLE,
    },
    quakes=frozenset({"winded", "tumble", "floored"}),
)
