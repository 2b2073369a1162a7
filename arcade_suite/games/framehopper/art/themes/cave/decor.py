"""Glowing crystal clusters, toadstools, dripstone and what the miners left.

None of it is red or outlined in black, so that none of it is taken for spikes.
"""

from arcade_suite.games.framehopper.art.decor import Decor, Prop
from arcade_suite.games.framehopper.art.kit import (
    Colors,
    outlined,
    shape,
    stack,
    tile,
    upside_down,
)
from arcade_suite.games.framehopper.art.themes.cave.crystals import cluster, prism
from arcade_suite.graphics.pictures import PixelArt

_ICE = {"1": "C", "2": "A", "3": "B", "4": "b"}
_JADE = {"1": "#88f0d0", "2": "#28b8a4", "3": "m", "4": "#106070"}
_AMETHYST = {"1": "#d8a8fc", "2": "P", "3": "#8440c4", "4": "#4c2488"}
_STONE = {"1": "#9c70cc", "2": "#70489c", "3": "#54307c"}
_EDGE = "#28143c"
_TWINKLE = tile(".C. CWC .C.")


def _glowing(art: PixelArt, color: str) -> PixelArt:
    """With a ring of light, and a dotted one round that."""
    lit = outlined(art, color)
    halo = outlined(outlined(lit, color), color)
    for x in range(halo.image.width):
        for y in range(x % 2, halo.image.height, 2):
            halo.image.putpixel((x, y), 0)
    return stack((halo, 0, 0), (lit, 0, 0))


def _lamp(height: int, tones: Colors, light: str) -> PixelArt:
    glow = _glowing(cluster(height, tones), light)
    return stack((glow, 0, 2), (_TWINKLE, 9, 3 - height), (_TWINKLE, -15, -height * 3 // 4))


def _hung(art: PixelArt) -> PixelArt:
    x, y = art.anchor
    return PixelArt(upside_down(art).image, (x, art.image.height - y))


CLUSTERS = [
    _lamp(26, _ICE, "#2858c0"),
    _lamp(20, _JADE, "#186488"),
    _lamp(23, _AMETHYST, "#5040a8"),
]
_SPROUTS = [
    stack((prism(7, tones, slim=True), 4, 3), (prism(10, tones, slim=True), -1, 2))
    for tones in (_ICE, _JADE, _AMETHYST)
]

_STALACTITE = _hung(
    outlined(
        shape(
            """
            .....12.....
            .....12.....
            .....123....
            ....1123....
            ....1223....
            ....1223....
            ....12233...
            ...112233...
            ...133333...
            ...122233...
            ...1222333..
            ..11222333..
            ..12222333..
            ..13333333..
            ..122223333.
            .1122223333.
            112222233333
            """,
            _STONE,
        ),
        _EDGE,
    )
)
_DRIPS = stack((_STALACTITE, -4, -9), (_STALACTITE, 3, -4))
_GLOW_WORMS = _hung(
    shape("""
    ..L.........
    .LFL........
    ..L.........
    ..m.......L.
    ..m......LFL
    ..M.......L.
    ..m.......m.
    ..m...L...m.
    ..m..LFL..M.
    ..M...L...m.
    ..m...m...m.
    ..m...m...m.
    ..m...M...M.
    ..m...m...m.
    ..m...m...m.
    """)
)

_TOADSTOOLS = outlined(
    shape("""
    ..MMMM.......
    .MWMMMm......
    MMMMWMmm.....
    mmmmmmmm.MMM.
    ...Cw...MWMMm
    ...Cw...mmmmm
    ...Cw.....C..
    ..CCw.....C..
    """),
    "#106070",
)
_RUBBLE = outlined(shape("..1112..... .112223.... 1122233.112 1222333.123", _STONE), _EDGE)
_PIT_PROP = outlined(
    shape(
        """
        HHHHHHHHHHHHHHHH
        hhhhhhhhhhhhhhhh
        .Hh..h.......E..
        .Hh.h........E..
        .Hhh........EEE.
        .Hh........EYFYE
        .Hh........EFWFE
        .Hh........EYFYE
        .Hh.........EEE.
        """
        + " .Hh" * 19
        + " HHhh"
    ),
    "j",
)
_PICK = outlined(
    shape("""
    ...wwww.....
    .wwEEEEww...
    wE...H..Ew..
    .....H....w.
    .....Hh.....
    ......H.....
    ......Hh....
    ....yYYHy...
    ..yYYFYyYyy.
    .yYYyYYYyYyy
    """),
    "j",
)

DECOR = Decor(
    (
        (
            *(Prop(art, 0.06, 3) for art in CLUSTERS),
            Prop(_PIT_PROP, 0.04, 3),
        ),
        (
            *(Prop(_hung(art), 0.025, 2, hangs=True) for art in CLUSTERS[:2]),
            Prop(_STALACTITE, 0.14, hangs=True),
            Prop(_DRIPS, 0.14, hangs=True),
            Prop(_GLOW_WORMS, 0.12, hangs=True),
        ),
        (
            Prop(_TOADSTOOLS, 0.09),
            Prop(_RUBBLE, 0.08),
            Prop(_PICK, 0.015),
            *(Prop(art, 0.12, submerged=True) for art in _SPROUTS),
        ),
    )
)
