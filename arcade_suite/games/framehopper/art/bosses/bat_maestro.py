"""Crystal Bat Maestro: a bat with a conductor's mane, a tailcoat, a baton and wings of crystal."""

from collections.abc import Iterator

from arcade_suite.audio.synth import Effect, Instrument, Wave, mix
from arcade_suite.core.geometry import lerp
from arcade_suite.games.framehopper import sounds
from arcade_suite.games.framehopper.art import particles
from arcade_suite.games.framehopper.art.boss import BossArt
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
    tile,
    upside_down,
)
from arcade_suite.games.framehopper.rules.bosses import bat_maestro as rules
from arcade_suite.graphics.pictures import PixelArt

_FUR = {"1": "#b888f0", "2": "#8458c8"}

_EAR = sprite(
    """
    1......
    11.....
    1I1....
    1II1...
    1IiI1..
    1IiiI1.
    1IiiI11
    .1IiI11
    .11I111
    ..1111.
    """,
    _FUR,
)
_MANE = sprite("""
.........WWWWW..W.........
.......WWWWWWWWWW.........
..W..WWWWwWWWWWWWWW..W....
.WWWWWWWwWWWWwWWWWWWWWWW..
WWWWWWWWWWWWWWWWWWWWWWWWWW
.WWwWWWWWWWWWWWWWWWWWWwWW.
WWWWwWWWWWWWWWWWWWWWWwWWWW
.wWWWWWWWWWWWWWWWWWWWWWWw.
WWWwWWWWWWWWWWWWWWWWWWwWWW
.wwWWWWWWWWWWWWWWWWWWWWww.
..wwww..............wwww..
""")
_HEAD = sprite(
    """
    ..11111....11111..
    .1111111..1111111.
    111111111111111111
    111111111111111111
    111111111111111111
    111111111111111111
    111111111111111111
    11111111IIII111111
    21111111iKKi111112
    211111111111111112
    .2111111111111112.
    ..22111111111122..
    ....2222222222....
    """,
    _FUR,
)
_GLARE, _RAPT, _SHOCK, _DIZZY = map(
    shape,
    columns("""
    KKK........KKK  ..............  .KKKK....KKKK.  ..............
    .KKKK....KKKK.  ..............  KWWWWK..KWWWWK  .K..K....K..K.
    .YYYKKK.KKYYY.  K....K..K....K  KWWWWK..KWWWWK  ..KK......KK..
    .YYYKK...YKKY.  .KKKK....KKKK.  KWWKWK..KWKWWK  ..KK......KK..
    ..YYKK...YKK..  ..............  .KKKK....KKKK.  .K..K....K..K.
    """),
)
_SMIRK, _ARIA, _PURSED = map(
    shape,
    columns("""
    KKKKKKKKKK  .KKKKKKKK.  ...KKKK...
    .KWK..KWK.  KWWrrrrWWK  ..KWrrWK..
    .KWK..KWK.  KrWrrrrWrK  ...KKKK...
    ..K....K..  KrrrRRrrrK  ..........
    ..........  .KrRIIRrK.  ..........
    ..........  ..KKKKKK..  ..........
    """),
)
_COAT = sprite("""
...RRKYYKKYYKRR...
.RRIRKYyYYyYKRRRr.
RRIRRRKKWWKKRRRRrr
RRRRRRKWWWWKRRRRrr
RRRRRRKWKWWKRRRrrr
rRRRRRRKWWKRRRRrrr
.rRRRRYRKKRYRRrrr.
.rRRRRRKwwKRRRrrr.
.rRRrrKNNNNKrrRrr.
.RRr.KNNKKNNK.rRr.
.Rr...NN..NN...rr.
.r...YYY..YYY...r.
""")
_WING_UP, _WING_OUT = strip("""
W.....................  ......................
CPP...................  ......................
CWCPPP................  ......................
.CWCCAPPP.............  .........W............
.ACCAAAAPPPW..........  ........PPPP..........
..ACAAAAAPPPP.........  .....PPPPPPPPPP.......
..AAAAAPPPPPPP........  ...PPPCCPPCPCCPPPP....
..BAPPPCCPPCPPP.......  .PPCWCCPPCCPCWCCPPPPP.
.PPPCWCCPPCCCPPP......  PCWCCAPPCWCPCCCAAPPPPP
PCWCCCAPPCWCCCPPP.....  CCCAAAPCWCAPCCAAAAAPPP
.ACCAAAPCWCCAACPPP....  CAAAAPPCCAAPCAAAAAAAAP
...AAAPPCCAAAAACPPP...  AAB.BPCCAAAPAAAAAAAABB
....BAPCCAAAAAAAAPPPP.  AB...PAAB.BPAAAB.BBBBB
....BPPAAAAAAAAAAAPPPP  B....PAB...PAAB.....BB
....PPB...BAAAAAAAABPP  .....PB....PAB........
....P.......BBAAABBBB.  .....P.....PB.........
...............BBBBB..  ...........P..........
""")
_WING_DOWN = PixelArt(upside_down(_WING_UP).image, _WING_UP.anchor)
_CLOAK = sprite("""
..PPPPPPKYYKKYYKPPPP..
.PPCCCPPPKyYYyKPPCCPP.
PPCWCCCAPPKKKKPPCWCAPP
PCWCCPAAAPPPKPPCCCAAAP
PCCCAPAAAAAPPKCCPAAAAP
PCCAAPAAAPAAPPKAPAAABP
PCAAAPAAAPAAAPPKPAABBP
.PAAAPAAAPAAABPKPABBP.
.PAABPAABPAABBPKPBBBP.
..PABPABBPABBPPKBBBP..
...PBPBBBPBBBPKBBBP...
....PPPBBPBBPKBPPP....
......KYYYKKYYYK......
.......Y.Y..Y.Y.......
""")
_BATON_UP, _BATON_OUT = strip("""
.......Y...  ..............
......YWY..  ..............
.......Y...  ..............
......F....  ..............
......F....  ..............
.....F.....  ..............
.....F.....  ............Y.
....F......  ...........YWY
....F......  .........FF.Y.
...F.......  .......FF.....
.WWKW......  .WW..FF.......
WWWWw......  WWKFF.........
WWKww......  WWWww.........
.www.......  .www..........
""")


def _face(eyes: PixelArt, mouth: PixelArt, fright: int = 0) -> PixelArt:
    ears = (_EAR, -9, -14 - fright), (mirrored(_EAR), 9, -14 - fright)
    return stack(*ears, (_MANE, 0, -7 - fright), (_HEAD, 0, 0), (eyes, 1, -6), (mouth, 1, 3))


def _maestro(face: Placed, wing: PixelArt, lift: int, *baton: Placed) -> PixelArt:
    return stack((wing, -18, -lift), (mirrored(wing), 18, -lift), (_COAT, 0, 0), face, *baton)


def _inverted(art: PixelArt) -> PixelArt:
    """Head down, standing on its ears."""
    return PixelArt(upside_down(art).image, (art.anchor[0], art.image.height - 5))


_STERN, _SINGING = _face(_GLARE, _SMIRK), _face(_RAPT, _ARIA)
_RAISED, _POINTED = (_BATON_UP, 18, -10), (_BATON_OUT, 17, -4)
_BEATS = (_WING_UP, 8), (_WING_OUT, 2), (_WING_DOWN, -5), (_WING_OUT, 2)


def _flapping(face: PixelArt, *batons: Placed, ticks: int = 6) -> Animation:
    """The baton keeps time with the wings."""
    return Animation(
        [
            _maestro((face, 0, -12 - (n == 2)), wing, lift, batons[n // 2 % len(batons)])
            for n, (wing, lift) in enumerate(_BEATS)
        ],
        ticks,
    )


FLY = _flapping(_STERN, _POINTED)
BOW = _flapping(_face(_RAPT, _SMIRK), _POINTED, ticks=8)
CUE = _flapping(_STERN, (_BATON_UP, 19, -19), (_BATON_UP, 19, -16), ticks=3)
CONDUCT = _flapping(_face(_RAPT, _SMIRK), _RAISED, _POINTED, ticks=5)
INHALE = _flapping(_face(_SHOCK, _PURSED, 1), _RAISED, ticks=4)
SING = Animation([_maestro((_SINGING, 2, -11 - n), _WING_OUT, 3 + n, _RAISED) for n in (0, 1)], 5)
SPREAD = Animation(
    [_maestro((_face(_GLARE, _ARIA, n), 0, -12), _WING_UP, 10 + n) for n in (0, 2)], 3
)
SWOOP = Animation(
    [_maestro((_face(_GLARE, _ARIA), 5, -7), _WING_UP, 5 + n, (_BATON_OUT, 20, 0)) for n in (0, 1)],
    4,
)
HANG = Animation(
    [
        _inverted(stack((_CLOAK, 0, 0), (_face(_RAPT, mouth), 0, -14)))
        for mouth in (_SMIRK, _PURSED)
    ],
    30,
)
HURT = still(_maestro((_face(_SHOCK, _ARIA, 3), 0, -11), _WING_UP, 8, (_BATON_OUT, 24, -28)))
BEATEN = still(_maestro((_face(_DIZZY, _PURSED, -1), 0, -6), _WING_OUT, 0))

SHARD = Animation(
    [
        centered(shard)
        for shard in strip("""
        .IWIRr.  .IIRRr.
        IWWIRRr  IIIRRRr
        IWIIRRr  IIWRRRr
        IWIRRrr  IWWRRrr
        IIIRRrr  IWIRRrr
        .IIRRr.  .WIRRr.
        .IIRrr.  .WIRrr.
        .IIRrr.  .IIRrr.
        ..IRr..  ..IRr..
        ..IRr..  ..IRr..
        ..IRr..  ..WRr..
        ...R...  ...W...
        ...W...  ...W...
        """)
    ],
    4,
)
_RING = """
..........111...
.....2...11.11..
....2...11...11.
....2...1.....1.
.3.2...11.....11
3..2...11.....11
3..2...11.....11
3..2...11.....11
3..2...11.....11
3..2...11.....11
3..2...11.....11
.3.2...11.....11
....2...1.....1.
....2...11...11.
.....2...11.11..
..........111...
"""
RING = Animation(
    [
        PixelArt(ring.image, (11, 9))
        for ring in (
            sprite(_RING, dict(zip("123", tones, strict=True))) for tones in ("IiP", "WIi")
        )
    ],
    5,
)

_LINK = tile("""
.KKK.
KYFyK
KYKyK
KYKyK
KyyoK
.KyK.
.KyK.
.KoK.
""")
_BELL = sprite("""
......YYyy......
....YYFFYYyy....
...YFWFYYYYyy...
...YFFYYYYYyy...
..YYFYYYYYYYyo..
..YFFYYYYYYyyo..
..YFYYYYYYYyyo..
..YFYYYYYYYyyo..
..yyyyyyyyyyoo..
.YYFYYYYYYYYyyo.
YYFYYYYYYYYYYyyo
yyyyyyyyyyyyyooo
......KyoK......
.......yo.......
""")
_NOTE = "...YY. ...YYY ...Y.Y ...Y.. .YYY.. YFYY.. .Yy..."
_PEAL = Animation([centered(sprite(_NOTE, {"Y": tone})) for tone in "YW"], 4)
_SPOT = "..11111111.. 112222222211 ..11111111.."
MARK = Animation([sprite(_SPOT, {"1": ring, "2": spot}) for ring, spot in ("RW", "YR")], 8)
_HANGING_HEIGHT = HANG.at(0).anchor[1]


def _stage(boss: rules.BatMaestro, body: Placed | None) -> Iterator[Placed]:
    floor, name = round(boss.arena.floor), boss.state.name
    ceiling = floor - rules.CEILING
    yield from _chain(boss, ceiling)
    for x in map(round, boss.drops):
        out = min(boss.age // 3, 8) if name == "cue" else 8
        yield SHARD.at(boss.age), x + (boss.age // 2 + x // 16) % 2, ceiling - 2 + out
    for x in map(round, boss.marks):
        yield MARK.at(boss.age), x, floor + 4
    if body is None:
        return
    yield body
    _, x, y = body
    if name == "hang":
        yield particles.SNORE.at(boss.age), x + 18, y - 10
    elif name == "inhale":
        for dy in (-7, 0, 7):
            near = 12 - (boss.age + dy) % 12
            yield particles.DUST.at(0), x + boss.facing * (10 + 2 * near), y - 14 + dy * near // 8


def _chain(boss: rules.BatMaestro, ceiling: int) -> Iterator[Placed]:
    """The bell's. It pays out under his weight, and winds back up while he reels from a hit."""
    (x, end), name, middle = map(round, boss.bell), boss.state.name, round(boss.arena.middle)
    if name in ("sink", "hang", "hit") and boss.y < boss.arena.floor:
        lowest = max(round(boss.y) - _HANGING_HEIGHT + 3, end)
        end = round(lerp(lowest, end, boss.progress)) if name == "hit" else lowest
    top = end - rules.BELL_SIZE
    for y in range(top - 6, ceiling - 8, -8 if x == middle else -6):
        yield _LINK, round(lerp(x, middle, (top - y) / (top - ceiling + 8))) - 2, y
    yield _BELL, x, end
    if name == "deafened":
        for note in range(3):
            along = min(max(boss.progress * 2 - note / 3, 0), 1)
            at = lerp(x, boss.x + 14 * (note - 1), along), lerp(top, boss.y - 38, along)
            yield _PEAL.at(boss.age), round(at[0]), round(at[1])


_GLASS = Instrument(Wave.PULSE, 0.2, duty=0.125, decay=0.06)
_FANFARE = Effect(lambda: _GLASS.melody("E5 G5 B5 E6 . D#6 E6", 0.08), "harmony")
_TAPS = Effect(lambda: _GLASS.melody("B6 . . B6 . . B6", 0.05), "harmony")
_GLISSANDO = Effect(lambda: _GLASS.melody("E7 B6 G6 E6 B6 G6 E6 B5 G6 E6 B5 G5", 0.06), "harmony")
_BRONZE = Instrument(Wave.PULSE, 0.14, duty=0.5, decay=0.3)
_TOLL = Effect(lambda: mix(*(_BRONZE.play(note, 0.9) for note in ("E4", "A#4", "F5"))), "harmony")
_BREATH = Effect(lambda: Instrument(Wave.NOISE, 0.14).play((3000, 16000), 0.7), "drums")

ART = BossArt(
    poses={
        "waiting": BOW,
        "intro": CONDUCT,
        "soar": FLY,
        "cue": CUE,
        "shower": CONDUCT,
        "inhale": INHALE,
        "sing": SING,
        "spread": SPREAD,
        "swoop": SWOOP,
        "bow": BOW,
        "retire": FLY,
        "sink": HANG,
        "hang": HANG,
        "deafened": Animation((HURT.at(0), mirrored(HURT.at(0))), 8),
        "tumble": HURT,
        "floored": BEATEN,
        "hit": HURT,
        "dying": Animation((HURT.at(0), BEATEN.at(0)), 70, loops=False),
    },
    portrait=centered(_STERN),
    missiles={"shard": SHARD, "ring": RING},
    stage=_stage,
    sounds={
        "intro": _FANFARE,
        "cue": _TAPS,
        "shower": _GLISSANDO,
        "inhale": _BREATH,
        "spread": sounds.WARNING,
        "swoop": sounds.SLIDE,
        "sink": sounds.RUMBLE,
        "hang": sounds.CLANG,
        "deafened": _TOLL,
        "tumble": sounds.SLIDE,
        "floored": sounds.CRUMBLE,
    },
    quakes=frozenset({"cue", "deafened", "floored"}),
)
