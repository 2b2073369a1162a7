"""What the story's pictures have that no level does."""

from arcade_suite.games.framehopper.art.kit import (
    Animation,
    centered,
    columns,
    mirrored,
    shape,
    sprite,
    stack,
    strip,
    tile,
    upside_down,
)

_REELS = [
    centered(reel)
    for reel in strip("""
    ...wwwww...  ...wwwww...
    ..WWKKKww..  ..WWwwwww..
    .WWwKKKwwE.  .WKKwwwKKE.
    wWwwwKwwwwE  wWKKKwKKKwE
    wKKwwwwwKKE  wwwKwwwKwwE
    wKKKwRwKKKE  wwwwwRwwwwE
    wKKwwwwwKKE  wwwKwwwKwwE
    wwwwwKwwwEE  wwKKKwKKKEE
    .wwwKKKwEE.  .wKKwwwKKE.
    ..wEKKKEE..  ..wEwwwEE..
    ...EEEEE...  ...EEEEE...
    """)
]
_LAMP_HOUSE = sprite("""
...e..........e.........
....e........e..........
.RRRRRRRRRRRRRRRRR......
RIIIIIIIIIIIIIIRRRr...yY
RIRRRRRRRRRRRRRRRRrKyYYW
RRKRKRKRRRRYYYRRRRrKYYYW
RRKRKRKRRRYWYYyRRRrKyyYW
RRKRKRKRRRRyyyRRRRrKoyyW
RRRRRRRRRRRRRRRRRRr...oy
.rrrrrrrrrrrrrrrrr......
.......eeee.............
......H.HH.H............
......H.Hh.H............
.....H..Hh..H...........
.....H..Hh..H...........
....H...Hh...H..........
....H...Hh...H..........
...H....Hh....H.........
...H....Hh....H.........
..H.....Hh.....H........
..H.....Hh.....H........
.hh.....hh.....hh.......
""")
PROJECTOR = Animation([stack((_LAMP_HOUSE, 0, 0), (r, -10, -27), (r, 3, -28)) for r in _REELS], 7)

AUDIENCE = [
    sprite(back, {"1": "#1c1c48", "2": "B"})
    for back in columns("""
    ...22..22.....  ..............  ..............  ......22......  ..............
    ..2112.212....  ..............  ..............  .....2112.....  ..............
    ..2111.211....  ..............  .222......222.  ......11......  ...2..2..2....
    ..2111.211....  ..22......22..  21112....21112  ....222222....  ...21.21.21.2.
    ...111.111....  .2112....2112.  21111222211111  ...21111112...  .2.211211111..
    ...2112111....  .211122221111.  .111111111111.  ..2111111112..  .2111111111122
    ..211111112...  ..1111111111..  ..2111111111..  ..2111111111..  ..21111111111.
    .21111111111..  .211111111111.  .211111111111.  .222222222222.  2211111111111.
    .21111111111..  .211111111111.  .211111111111.  ..1111111111..  .2111111111112
    .21111111111..  .211111111111.  ..1111111111..  .211111111111.  ..11111111111.
    ..111111111...  ..1111111111..  ..1111111111..  ..1111111111..  2211111111111.
    ...1111111....  ...11111111...  ....111111....  ...11111111...  .111111111111.
    ..221111122...  .222111111222.  ..2221111222..  .222111111222.  .2111111111112
    .21111111112..  21111111111112  .211111111112.  21111111111112  21111111111111
    .21111111111..  21111111111111  .211111111111.  21111111111111  21111111111111
    .11111111111..  11111111111111  .111111111111.  11111111111111  11111111111111
    """)
]
"""Seen from behind, with the screen's light on their edges."""

_SHUT, _OPEN = (
    sprite(half)
    for half in columns("""
    ..................................  ..........................RRRRR...
    ..................................  WW......................RRIIIRRRR.
    ..................................  .WWWW..................RRIR...RRRr
    .........................RRRRRR...  ..wWWWWW...............RRR.....RRr
    .......................RRIIIRRRRR.  ....wwWWWWW............RRR....RRrr
    ......................RRIR....RRRr  ......wwwWWWWW........RRRRRRRRRrr.
    ......................RRR......RRr  ........EwwwWWWWW...wRRRrrrrrrr...
    ........WWWWWWWWWWW...RRR.....RRrr  ..........EEwwwwWWwwwRr...........
    ...WWWWWWWwwwwwwwwwwwRRRRRRRRRRrr.  .............EEwwwwwE.............
    WWwwwwwwwwwwwwwwwwwwwRrrrrrrrrr...  ...............wwwwE..............
    """)
)
_RIVET = centered(sprite("Yy yo"))
SCISSORS = Animation(
    [
        stack((upside_down(half), 0, half.image.height - 2), (half, 0, 0), (_RIVET, 0, -1))
        for half in (_OPEN, _SHUT)
    ],
    16,
)
"""They point left, and are anchored at the rivet."""

SEAT = sprite("""
....RRRRRRRRRRRRRR....
..RRIIIIIIIIIIIIRRRR..
.RIIRRRRRRRRRRRRRRRRr.
.RIRRRRRRRRRRRRRRRRRr.
RRRRRRyRRRRRRRRyRRRRrr
RRRRRRRRRRRRRRRRRRRRrr
RRRRRRRRRRRRRRRRRRRRrr
RRRRRRRRRRyyRRRRRRRRrr
RRRRRRRRRRRRRRRRRRRRrr
RRRRRRRRRRRRRRRRRRRRrr
RRRRRRyRRRRRRRRyRRRRrr
rRRRRRRRRRRRRRRRRRRrrr
rrRRRRRRRRRRRRRRRRrrrr
rrrrrrrrrrrrrrrrrrrrrr
rrrrrrrrrrrrrrrrrrrrrr
""")

_SWAG = """
rRRRRRRRRRRRRRRR
rrRRRRRRRRRRRRRR
rRrRRRRRRRRRRRRR
rRRrrRRRRRRRRRRR
rRRRRrrrRRRRRRRR
rrRRRRRRrrrrrrrr
yrrRRRRRRRRRRRRR
YyrrRRRRRRRRRRRR
KYyrrrRRRRRRRRRR
.KYyyrrrrRRRRRRR
..KYYyyyrrrrrrrr
...KKYYYyyyyyyyy
.....KKKYyYyYyYy
........KKKKKKKK
"""
_HALF = tile(" ".join(["rRRRRRRRRRRRRRRR"] * 22) + _SWAG)
VALANCE = stack((_HALF, 0, 0), (mirrored(_HALF), 32, 0))
"""One swag of the curtain above a stage, anchored at its top left."""

SUN = shape("""
.......YYYYYYYY.......
.....YYFFFFFYYYYY.....
...YYFFFFYYYYYYYYYY...
..YYFFFYYYYYYYYYYYYY..
.YYFFYYYYYYYYYYYYYYYY.
.YYFYYYYYYYYYYYYYYYYY.
YYYYYYYYYYYYYYYYYYYYYY
YYYYYYYYYYYYYYYYYYYYYY
......................
YYYYYYYYYYYYYYYYYYYYYY
YYYYYYYYYYYYYYYYYYYYYY
......................
YYYYYYYYYYYYYYYYYYYYYY
""")

TWINKLE = Animation(
    [centered(shape(star)) for star in ("C", "C", "W", ".C. CWC .C.", "W", "C", "A")], 14
)
BULBS = [sprite(".N. 111 1W1 111 .1.", {"1": color}) for color in "RYMI"]
FIREWORKS = [
    Animation(
        [
            centered(shape(burst, {"1": color}))
            for burst in columns("""
            .............  .............  ......1......  ......W......
            .............  .............  ..1...1...1..  .1.........1.
            .............  ......1......  ...1..W..1...  .............
            .............  ...1..W..1...  ....W...W....  .............
            ......1......  ....W...W....  .............  .............
            .....1W1.....  .............  .............  .............
            ....1WWW1....  ..1W..1..W1..  11W.......W11  W...........W
            .....1W1.....  .............  .............  .............
            ......1......  ....W...W....  .............  .............
            .............  ...1..W..1...  ....W...W....  .............
            .............  ......1......  ...1..W..1...  .............
            .............  .............  ..1...1...1..  .1.........1.
            .............  .............  ......1......  ......W......
            """)
        ],
        9,
    )
    for color in "YIM"
]
