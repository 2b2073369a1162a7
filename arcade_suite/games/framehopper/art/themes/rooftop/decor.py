"""Water towers, aerials, chimney pots, washing and cans.

It is all outlined in dusk violet, which leaves black to what the hero can touch.
"""

from arcade_suite.games.framehopper.art.decor import Decor, Prop
from arcade_suite.games.framehopper.art.kit import mirrored, outlined, shape, stack
from arcade_suite.graphics.pictures import PixelArt

_SHADE = {"1": "#483068", "2": "#c87868", "3": "#a05860", "4": "#e8a080"}


def _prop(grid: str) -> PixelArt:
    return outlined(shape(grid, _SHADE), _SHADE["1"])


_TANK = _prop("""
.............Y..............
.............m..............
...........MMmmm............
........MMMMMmmmmmm.........
.....MMMMMMMMmmmmmmmmm......
..MMMMMMMMMMMmmmmmmmmmmmm...
MMMMMMMMMMMMMmmmmmmmmmmmmmm.
.1111111111111111111111111..
.3333333333333333333333333..
.2442442342223222323323333..
.2442442342223222323323333..
.wwwwwwwwwEEEEEEEEEEeeeeee..
.2442442342223222323323333..
.2442442342223222323323333..
.2442442342223222323323333..
.2442442342223222323323333..
.2442442342223222323323333..
.2442442342223222323323333..
.wwwwwwwwwEEEEEEEEEEeeeeee..
.2442442342223222323323333..
.2442442342223222323323333..
.2442442342223222323323333..
.wwwwwwwwwEEEEEEEEEEeeeeee..
.2442442342223222323323333..
..33333333333333333333333...
""")
_TRESTLE = _prop("""
EEEEEEEEEEEEEEEEEEEEEEEEEEe.
..Ee.e.......Ee......e.Ee...
..Ee..e......Ee.....e..Ee...
..Ee...e.....Ee....e...Ee...
..Ee....e....Ee...e....Ee...
..Ee.....e...Ee..e.....Ee...
..Ee......e..Ee.e......Ee...
..EeeeeeeeeeeEeeeeeeeeeEe...
..Ee......e..Ee.e......Ee...
.Ee......e...Ee..e......Ee..
.Ee.....e....Ee...e.....Ee..
.Ee....e.....Ee....e....Ee..
.Ee...e......Ee.....e...Ee..
.Ee..e.......Ee......e..Ee..
EEee........EEee.......EEee.
""")
WATER_TOWER = stack((_TRESTLE, 0, 0), (_TANK, 0, -16))

_BILLBOARD = _prop("""
wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwE
wFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFE
wFFFFCCFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFE
wFFFCWCCFFFCFFFiiiFFiiiFFiiiFFiiiiFFFFFE
wFFFCCCAFFCWCFiiFFFiiFiiiiFiiFiiFiiFFCFE
wFCFFAAFFFFCFFFiiFFiiFiiiiiiiFiiFiiFCWCE
wFFFFFFFFFFFFFFFiiFiiFiiiiFiiFiiiiFFFCFE
wFFFIIIIIIIIFFiiiFFFiiiFiiFiiFiiFFFFFFFE
wFFIWWWIIIIIiFFFFFFFFFFFFFFFFFFFFFFFFFFE
wFFIWIIIIIIIiFFAAAAAAAFAAAAFAAAAAAAAFFFE
wFFIIIIIIIIiiFFFFFFFFFFFFFFFFFFFFFFFFFFE
wFFFiiiiiiiiFFFFFAAAAFAAAAAAAAFAAAFFFFFE
wFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFE
EEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEE
""")
_LEG = _prop(" ".join(["Ee"] * 18 + ["ee"]))
BILLBOARD = stack((_LEG, -13, 0), (_LEG, 13, 0), (_BILLBOARD, 0, -18))

_AERIAL = shape(
    """
    ..............1
    ...........1..1
    ........1..1111
    .....1..1111..1
    ..1..1111..1...
    ..1111.11......
    ..1..1.1.......
    ..1....1.......
    .......1.......
    ...111111111...
    ...1...1...1...
    """
    + " .......1" * 15
    + " ......111 .....1.1.1 ....1..1..1 ...1...1...1",
    _SHADE,
)

_POTS = _prop("""
.......4442...
.......3333...
4442....42....
3333....42....
.42.....42....
.42.....42..EE
.423...4423.we
4423...4423.we
4423...4423.we
3333333333333e
""")
_VENT = _prop("""
...444444.
.44FF44421
.4F4444421
4F44422231
4F4423333.
4F423.....
4F423.....
4F423.....
33333.....
44423.....
""")
_SKYLIGHT = _prop("""
......wwwwwwwwwwwwww......
.....wCCAwACCAAwAAAAw.....
....wCCAAwCCAAAwAAAAAw....
...wCCAAwCCAAAAAwAAAAAw...
..wCAAAAwCAAAAAAwAAAAAAw..
.wAAAAAwAAAAAAAAAwAAAAAAw.
wwwwwwwwwwwwwwwwwwwwwwwwww
EEEEEEEEEEEEEEEEEEEEEEEEEe
""")
_AIRER = _prop("""
423.......................423
.2wwww.................wwww3.
.2...wwwwwwwwwwwwwwwwwww...3.
.2...WWWWWWW..III.CCCCC....3.
.2...WWWWWWw..III.CCCCC....3.
.2...WWWWWWw..IIi.CC.CA....3.
.2...WWWWWWw..IIi.CC.CA....3.
.2...WWWWWww......CC.CA....3.
.2...WWWWWww......AA.AA....3.
.2...wwWWww................3.
.2.........................3.
.2.........................3.
.2.........................3.
.2.........................3.
.2.........................3.
423.......................423
""")
_CANS = _prop("""
...wwwE......
...MMMm......
...MFMm......
...wwwE......
wwwE1wwwE....
AAAB1IIIi....
AFAB1IFIi1wyw
wwwE1wwwE1EyE
""")
_GERANIUM = _prop("""
.I...I.
IiI.IiI
.I.G.I.
.gGgGg.
4444223
.44223.
.42233.
""")
_BRICKS = _prop("...4442... ...2223... 444214442. 222312223.")

DECOR = Decor(
    (
        (Prop(WATER_TOWER, 0.07, 2), Prop(BILLBOARD, 0.04, 3), Prop(_AERIAL, 0.1)),
        (Prop(_AIRER, 0.04, 2), Prop(_SKYLIGHT, 0.06, 2), Prop(_POTS, 0.1), Prop(_VENT, 0.04)),
        (
            Prop(_CANS, 0.04),
            Prop(mirrored(_CANS), 0.02),
            Prop(_GERANIUM, 0.06),
            Prop(_BRICKS, 0.04),
        ),
    )
)
