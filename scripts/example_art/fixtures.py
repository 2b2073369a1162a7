"""The terrain that is not plain ground: ladders, ledges, spikes, water and blocks."""

import numpy as np
from PIL import Image

from example_art.pixels import CELL, blank, color, flat
from example_art.tilesets import Tile

CLIMBING = """
    .KTHK......KTHK. .KKKKKKKKKKKKKK. KKKKKKKKKKKKKKKK ................
    .KTHKKKKKKKKTHK. KWWWWWWWWWWWWWWK WWWWWWWWWWWWWWWW ................
    .KTHTTTTTTTTTHK. KwWWwwWWWwwwWWwK WWwwWWWWWwwWWWWw ................
    .KTjHHHHHHHHjHK. .KwwHHwwwHHHwwK. wwTTwwWwwTTwwwwT ................
    .KTHKKKKKKKKTHK. .KTHKKKKKKKKTHK. HHHHHHwHHHHHHHHj ................
    .KTHK......KTHK. .KTHK......KTHK. HjHHHHHHHHHHHjHj ...K............
    .KTHK......KTHK. .KTHK......KTHK. hhhhhhhhhhhhhhhj ..KWK.......K...
    .KHhK......KHhK. .KHhK......KHhK. KKKKKKKKKKKKKKKK ..KWK......KWK..
    .KTHK......KTHK. .KTHK......KTHK. ...KCK.....KCK.. ..KWCK..K..KWK..
    .KTHKKKKKKKKTHK. .KTHKKKKKKKKTHK. ...KCK......K... .KWWAK.KWK.KWAK.
    .KTHTTTTTTTTTHK. .KTHTTTTTTTTTHK. ....K........... .KWCAK.KWKKWCAK.
    .KTjHHHHHHHHjHK. .KTjHHHHHHHHjHK. ................ .KWCABKWCAKWCAK.
    .KTHKKKKKKKKTHK. .KTHKKKKKKKKTHK. ................ KWWCABKWCAKWCABK
    .KTHK......KTHK. .KTHK......KTHK. ................ KWCCABKWCBKWCABK
    .KTHK......KTHK. .KTHK......KTHK. ................ KWCAABKCABKCAABK
    .KHhK......KHhK. .KHhK......KHhK. ................ KCAABBKCABKCABBK
"""

BLOCKS = """
    KKKKKKKKKKKKKKKK .KKKKKKKKKKKKKK. .KKKKKKKKKKKKKK. KKKKKKKKKKKKKKKK .KKKKKKKKKKKKKK.
    KFFYYYYYYYYYYYyK K33333333333332K K33333333333332K KTTTTTTTTTTTTTHK KWWWWWWbWWWWWWCK
    KFjyyyyyyyyyyjoK K3WW22222222221K K3WW22222222221K KTjHHHHHHHHHHjhK KWCCCCCbCCCCCCAK
    KYyyyyYYYYyyyyoK K3W222211222221K K3W222222222221K KTHjjjjjjjjjjHhK KWCWWCbWCCCCCbAK
    KYyyyYjKKjYyyyoK K32222133122221K K32221111112221K KTHjhhhhhhTTHHhK KWCWCCbCCCCCbCAK
    KYyyyjKKKKjyyyoK K32221333312221K K32213333331221K KTHjhHHhHTTHjHhK KWCCCCCbCCbbWCAK
    KYyyyjKKKKjyyyoK K32213333331221K K32213222231221K KTHjhHHhTTHjjHhK KbbCCCCbbbWCCCAK
    KYyyyyjKKjyyyyoK K3213333333W121K K32213222231221K KTHjhHHTTHjHjHhK KWWbbCbWWCCCCCAK
    KYyyyyyKKyyyyyoK K321333333WW121K K32213222231221K KTHjhHTTHjHHjHhK KWCCWbbCCCCCCCAK
    KYyyyyjKKjyyyyoK K32213333WW1221K K32213222231221K KTHjhTTHjhHHjHhK KWCCCCbCCCCCCCAK
    KYyyyyKKKKyyyyoK K322213WWW12221K K32213333331221K KTHjTTHjHhHHjHhK KWCCCCWbbCCCAAAK
    KYyyyyYYYYyyyyoK K322221WW122221K K32221111112221K KTHTTHjjjjjjjHhK KWCCCCbWWbCAAAAK
    KYyyyyyyyyyyyyoK K32222211222221K K32222222222221K KTHTTTTTTTTTTThK KWCCCbWCCAbbAAAK
    KYjyyyyyyyyyyjoK K32222222222211K K32222222222211K KTjHHHHHHHHHHjhK KWCCAbAAAAAAbAAK
    KyoooooooooooooK K21111111111111K K21111111111111K KHhhhhhhhhhhhhhK KCAAAbAAAAAAAABK
    KKKKKKKKKKKKKKKK .KKKKKKKKKKKKKK. .KKKKKKKKKKKKKK. KKKKKKKKKKKKKKKK .KKKKKKKKKKKKKK.
"""


def tiles() -> list[Tile]:
    ladder, ladder_top, ledge, spikes = flat(CLIMBING)
    lock, red, _, crate, cracked = flat(BLOCKS, **{"1": "r", "2": "R", "3": "#fca890"})
    blue = flat(BLOCKS, **{"1": "b", "2": "B", "3": "C"})[2]
    return [
        Tile("ladder", [ladder], "ladder"),
        Tile("ladder-top", [ladder_top], "ladder"),
        Tile("ledge", [ledge], "one-way"),
        Tile("spikes", [spikes], "spikes"),
        Tile("surface", [_water(shift) for shift in range(0, CELL, 4)], "water"),
        Tile("water", [_water(None)], "water"),
        Tile("lock", [lock], "lock"),
        Tile("red-block", [red], "red-block"),
        Tile("blue-block", [blue], "blue-block"),
        Tile("cracked", [cracked], "cracked"),
        Tile("crate", [crate], properties={"collides": True}),
    ]


def _water(shift: int | None) -> Image.Image:
    """Deep water, or the surface with its ripple moved along."""
    pixels = blank(CELL, CELL)
    pixels[:] = color("#1898bcb4")
    if shift is not None:
        crest = np.roll([0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 1, 1, 1], shift)
        depth = np.arange(CELL)[:, None] - crest
        for name, reach in (("#48c8d8e0", 6), ("C", 2), ("W", 1), ("#00000000", 0)):
            pixels[depth < reach] = color(name)
    return Image.fromarray(pixels)
