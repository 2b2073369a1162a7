"""Burrow Baron: a mole in a miner's helmet, with a monocle, a moustache and a waistcoat."""

from collections.abc import Iterator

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
    turns,
    upside_down,
)
from arcade_suite.games.framehopper.rules.bosses.burrow_baron import THROW_INTERVAL, BurrowBaron
from arcade_suite.graphics.pictures import PixelArt

_FUR = {"1": "#7c68a8", "2": "#544080", "3": "#a898d0"}

_HELMET = sprite("""
.......YYYYYYYY.........
.....YYFFFYYYYYYKKKK....
....YFFYYYYYYYYKwWWWK...
...YFYYYYYYYYYKwWWCWWK..
...YYYYYYYYYYYKwWCCCWK..
..eeeeeeeeeeeeKEwWCWwK..
..yYYYYYYYYYYYYKEwwwK...
.KyyyyyyyyyyyyyyKKKKyK..
YYYYYYYYYYYYYYYYYYYYYYYY
""")

_HEAD = sprite(
    """
    .....111111111111.....
    ...1133311111111111...
    ..113311111111111111..
    .11311111111111111111.
    .11111111111111111111.
    1111111111111111111111
    1111111111111111111111
    1111111111111111111111
    2111111111111111111111
    2111111111111111111111
    2211111111111111111111
    .22111111111111111112.
    ..222111111111111122..
    ....22222222222222....
    """,
    _FUR,
)

_GLARE, _SHUT, _DIZZY, _SHOCK = map(
    shape,
    columns("""
    KKK......YYYKK.  .........YYYY..  .........YYYY..  .KKKK....YYYY..
    .KKKK...YWKKKY.  ........YCCCCY.  .KKKK...YCKKKY.  KWWWWK..YWWWWY.
    .WWWKK..YKKWWY.  .KKK....YCKKCY.  .WWWK...YKCCKY.  KWKWWK..YWWKWY.
    .WWKK...YWWKKY.  K...K...YKCCKY.  .WKKK...YKCKCY.  KWWWWK..YWWWWY.
    ..WKK...yWWKKy.  ........yCCCCy.  .WWW....yCKCCy.  .KKKK...yWWWWy.
    .........yyyy..  .........yyyy..  .........yyyy..  .........yyyy..
    """),
)

_SNOUT = sprite("""
.......IIII.......
W.....IWWIIi.....W
WW....IIIIii....WW
WWWWWWKiiiiKWWWWWW
.wWWWWWKKKKWWWWWw.
...wwww....wwww...
""")
_TEETH, _LAUGH, _PANT = strip("""
..WKW..  rWWKWWr  .rWKWr.
..WKW..  rrrrrrr  .rIIIr.
.......  .rRRRr.  ..IiI..
.......  .......  ..IiI..
.......  .......  ...I...
""")

_BODY = sprite(
    """
    .......RRRRRWWWWWWRRR.....
    ....11RRRRRRRWWWWRRRRR....
    ..1131RRRRRRRRWWRRRRRRR...
    .1131RRIRRRRRRKKRRRRRRRR..
    .1311RIRRRRRRRKRYRRRRRRR1.
    11111RRRRRRRRRKRRRRRRRRR11
    11111RRRRYYYRRKRYRRRRRRR11
    11111RRRRRRRYYKRRRRRRRRr11
    21111rRRRRRRRRKRYRRRRRrr12
    22111rrrRRRRRK3KRRRRrrr112
    .22111KrrrrrK333KrrrrK112.
    ..222111KKKK33333KKKK122..
    ....22222222222222222.....
    """,
    _FUR,
)
_FOOT = sprite(".IIIII.. IIIIIIIW iiiKiKiW")
_CLAW = sprite("""
.W..W..W
.W.WW.WW
WW.WW.Ww
IKKIKKIK
IIIIIIII
IIIIIIIi
.IIIIii.
..iiii..
""")
_CLAW_DOWN = PixelArt(upside_down(_CLAW).image, _CLAW.anchor)
_CLAW_FORWARD = PixelArt(_CLAW.image.rotate(-90), _CLAW.anchor)

_STONE = centered(sprite(".wWww. wWwwwE wwwwEE wwwEEe EEEEee .eeee."))
PEBBLE = Animation(turns(_STONE), 5)


def _face(eyes: PixelArt, mouth: PixelArt, helmet: tuple[int, int] | None = (0, 0)) -> PixelArt:
    worn = [(_HELMET, helmet[0], helmet[1] - 12)] if helmet else []
    return stack((_HEAD, 0, 0), (eyes, 3, -6), (mouth, 4, 5), (_SNOUT, 4, -1), *worn)


def _baron(face: Placed, *claws: Placed, stride: int = 0, sink: int = 0) -> PixelArt:
    feet = (_FOOT, -6 - stride, 0), (_FOOT, 8 + stride, 0)
    return stack((_BODY, 0, sink - 2), *feet, face, *claws)


_STERN, _MERRY = _face(_GLARE, _TEETH), _face(_SHUT, _LAUGH, (0, -1))
_RESTING = (_CLAW_DOWN, -11, -3), (_CLAW_DOWN, 16, -4)
_RAISED = (mirrored(_CLAW), -16, -16), (_CLAW, 20, -16)

STAND = Animation([_baron((_STERN, 0, dip - 14), *_RESTING) for dip in (0, 1)], 16)
LAUGH = Animation(
    [_baron((_MERRY, 0, -15), *_RAISED), _baron((_MERRY, 0, -13), *_RESTING, sink=1)], 9
)
WIND_UP = still(
    _baron((_STERN, -1, -14), (mirrored(_CLAW), -16, -18), (_STONE, -16, -30), _RESTING[1])
)
THROW = still(_baron((_face(_GLARE, _LAUGH), 2, -13), _RESTING[0], (_CLAW_FORWARD, 19, -6)))
PAW = Animation(
    [
        _baron((_STERN, 3, -10), (_CLAW_DOWN, -8 + n, -n // 2), (_CLAW_DOWN, 18 - n, n // 2 - 2))
        for n in (0, 4)
    ],
    4,
)
CHARGE = Animation(
    [
        _baron(
            (_face(_GLARE, _LAUGH), 5, n // 4 - 10),
            (_CLAW_FORWARD, 16 + n, 0),
            (_CLAW_FORWARD, 2 - n, -1),
            stride=n - 1,
        )
        for n in (0, 4)
    ],
    4,
)
TIRED = Animation(
    [
        _baron(
            (_face(_DIZZY, mouth, (-3, 0)), 1, y),
            (_CLAW_DOWN, -14, 0),
            (_CLAW_DOWN, 18, 0),
            sink=2,
        )
        for mouth, y in ((_PANT, -8), (_LAUGH, -10))
    ],
    12,
)
HURT = still(_baron((_face(_SHOCK, _LAUGH, (-1, -6)), 0, -11), *_RAISED, stride=3, sink=1))
BEATEN = still(
    _baron((_face(_DIZZY, _PANT, None), 0, -9), (_CLAW_DOWN, -14, 0), (_HELMET, 24, 0), sink=2)
)

HOLE = stack(
    (
        sprite("""
        .......tTTTtHHHHHHHHHHtTTt........
        ....tTTTHHjjKKKKKKKKKKjjHHTTt.....
        ..tTTttHjKKKKKKKKKKKKKKKKjHttTt...
        .TTttTTtHHjjKKKKKKKKKKjjHHtTTttH..
        TtttHttTTTTtTTTTtTTTTtTTTTttHttHHH
        .HHhHHHttHtttHtttHHttHtttHHHhHHhh.
        """),
        0,
        2,
    )
)
_RIM = cropped(HOLE, 0, 4, 36, 4)
_PEEKING = cropped(_HELMET, 0, 0, 26, 10)
_RIDGE = sprite("....tTTt.... ..tTTttTHt.. .tTtHttHttH. tHtHHhHHhHHh")
_WAIST = 7
"""How far down he stands in a hole."""


def _stage(boss: BurrowBaron, body: Placed | None) -> Iterator[Placed]:
    floor, name = round(boss.arena.floor), boss.state.name
    for hole in map(round, boss.holes):
        shaking = name == "rumble" and abs(hole - boss.x) < 1
        yield HOLE, hole + shaking * (boss.age // 2 % 2 * 2 - 1), floor
    x = round(boss.x)
    if boss.prop:
        yield _PEEKING if boss.facing > 0 else mirrored(_PEEKING), x, floor - boss.age // 3 % 2
        yield _RIM, x, floor
    elif name == "tunnel":
        yield _RIDGE, x, floor + boss.age // 2 % 2
    if name in ("rumble", "dig", "erupt", "tunnel"):
        yield from _spray(x, floor, boss.age)
    if body is None:
        return
    art, x, y = body
    sunk = _depth(boss, art.anchor[1])
    if not sunk:
        yield body
    elif sunk < art.anchor[1]:
        yield cropped(art, 0, 0, art.image.width, art.anchor[1] - sunk), x, y + sunk
        yield _RIM, x, floor
    if name == "tired":
        side = 1 if boss.age // 24 % 2 else -1
        yield (
            particles.SWEAT.at(0),
            x + side * (14 + boss.age % 24 // 3),
            y - 28 + boss.age % 24 // 2,
        )
    elif name in ("paw", "charge"):
        puff = boss.age % 12
        yield particles.DUST.at(puff), x - boss.facing * (16 + puff), y - 3 - puff // 3


def _depth(boss: BurrowBaron, height: int) -> int:
    """How much of him is under the floor, in steps that keep the number of pictures small."""
    match boss.state.name:
        case "dig":
            return round(boss.progress * height / 4) * 4
        case "erupt":
            return max(round((1 - 2 * boss.progress) * height / 8) * 8, 0)
        case "bonked":
            return max(round((1 - boss.progress) * (height - 8) / 4) * 4, _WAIST)
        case "aim" | "throw" | "popped" | "dazed":
            return _WAIST
    return 0


def _spray(x: int, floor: int, age: int) -> Iterator[Placed]:
    for clod, speed in enumerate((-0.9, 0.5, -0.4, 1.0)):
        time = (age + clod * 6) % 24
        yield particles.CLOD.at(age), x + round(speed * time), floor - time * (24 - time) // 7


ART = BossArt(
    poses={
        "waiting": STAND,
        "intro": LAUGH,
        "dig": PAW,
        "erupt": still(LAUGH.at(0)),
        "aim": WIND_UP,
        "throw": Animation((THROW.at(0), WIND_UP.at(0)), THROW_INTERVAL // 2),
        "popped": LAUGH,
        "paw": PAW,
        "charge": CHARGE,
        "tired": TIRED,
        "bonked": still(TIRED.at(0)),
        "dazed": TIRED,
        "hit": HURT,
        "dying": Animation((HURT.at(0), BEATEN.at(0)), 70, loops=False),
    },
    portrait=centered(_STERN),
    missiles={"pebble": PEBBLE},
    stage=_stage,
    sounds={
        "intro": sounds.CHUCKLE,
        "dig": sounds.CRUMBLE,
        "rumble": sounds.RUMBLE,
        "erupt": sounds.CRUMBLE,
        "aim": sounds.WARNING,
        "popped": sounds.CHUCKLE,
        "paw": sounds.WARNING,
        "charge": sounds.RUMBLE,
        "tired": sounds.LAND,
        "tunnel": sounds.CRUMBLE,
        "bonked": sounds.UNLOCK,
        "dazed": sounds.POP,
    },
    quakes=frozenset({"erupt", "tired", "bonked"}),
)
