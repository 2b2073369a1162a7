"""Copper pipes that join up whichever way they are laid."""

from functools import cache

from PIL import Image

from arcade_suite.games.framehopper.art.kit import columns, stack, tile
from arcade_suite.games.framehopper.art.terrain import ABOVE, BELOW, HERE, LEFT, RIGHT, Around
from arcade_suite.graphics.pictures import PixelArt

_BORE, _COLLARED, _JOINT, _FLANGE = map(
    tile,
    columns("""
    ................  ......KKKK......  .KKKKKKKKKKKKKK.  KKKK
    KKKKKKKKKKKKKKKK  KKKKKKwwEKKKKKKK  KWWWWWWWWWWWWWwK  KwwK
    oooooooooooooooo  ooooooKWwKhooooo  KWeEwwwwwwwweEEK  KWWK
    OOOOOOOOOOOOOOOO  OOOOOOKWWKoOOOOO  KWwwwKKKKKKwwwEK  KWWK
    FFFFFFFFFFFFFFFF  FFFFFFKWWKOFFFFF  KWwwKRRRRRRKwwEK  KWWK
    OOOOOOOOOOOOOOOO  OOOOOOKWwKoOOOOO  KWwKRrKRRKrRKwEK  KWwK
    OOOOOOOOOOOOOOOO  OOOOOOKweKoOOOOO  KWwKRKKRRKKRKwEK  KweK
    oOoOoOoOoOoOoOoO  oOoOoOKwwKhOoOoO  KWwKRRRYYRRRKwEK  KwwK
    oooooooooooooooo  ooooooKwwKhooooo  KWwKRRRYyRRrKwEK  KwwK
    oooooooooooooooo  ooooooKwEKhooooo  KWwKRKKRRKKrKwEK  KwEK
    oooooooooooooooo  ooooooKEeKhooooo  KWwKRrKRrKrrKwEK  KEeK
    hohohohohohohoho  hohohoKEEKNohoho  KWwwKrrrrrrKwwEK  KEEK
    hhhhhhhhhhhhhhhh  hhhhhhKEEKNhhhhh  KWwwwKKKKKKwwwEK  KEEK
    hhhhhhhhhhhhhhhh  hhhhhhKeeKNhhhhh  KWeEwwwwwwwweEEK  KeeK
    KKKKKKKKKKKKKKKK  KKKKKKeeeKKKKKKK  KwEEEEEEEEEEEEeK  KeeK
    ................  ......KKKK......  .KKKKKKKKKKKKKK.  KKKK
    """),
)
_DUCK = tile("""
.KKKKKKKKKK.
KYYYYYYYYYyK
KYYYYKKYYYyK
KYYYYKKYYYyK
KYYYYKKYYYyK
KYKKKKKKKKyK
KYYKKKKKKYyK
KYYYKKKKYYyK
KYYYYKKYYYyK
KyyyyyyyyyyK
.KKKKKKKKKK.
""")
_SIGNED_JOINT = stack((_JOINT, 0, 0), (_DUCK, 2, 2))


class Pipes:
    """A run has a flange at each open end, a valve at each bend, and a sign that says to duck."""

    def piece(self, around: Around, column: int, row: int) -> PixelArt:
        up, left, right, down = (around[n] is around[HERE] for n in (ABOVE, LEFT, RIGHT, BELOW))
        if (up or down) and (left or right):
            return _SIGNED_JOINT if up and right else _JOINT
        if up or down:
            return _upright(_length(up, down, collared=row % 3 == 0, signed=False))
        is_first = right and not left
        return _length(left, right, collared=column % 3 == 0, signed=is_first)


@cache
def _length(from_pipe: bool, to_pipe: bool, *, collared: bool, signed: bool) -> PixelArt:
    body = _COLLARED if collared and from_pipe and to_pipe else _BORE
    flanges = [(_FLANGE, x, 0) for x, joined in ((0, from_pipe), (12, to_pipe)) if not joined]
    return stack((body, 0, 0), *flanges, *[(_DUCK, 4, 2)] * signed)


@cache
def _upright(length: PixelArt) -> PixelArt:
    return PixelArt(length.image.transpose(Image.Transpose.TRANSPOSE))
