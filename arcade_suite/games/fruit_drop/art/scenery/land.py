"""Hills, rocks and plants. What has a foot stands on the point that it is given."""

from arcade_suite.games.fruit_drop.art.scenery.pieces import at, scatter
from arcade_suite.games.fruit_drop.art.shapes import polar
from arcade_suite.graphics import svg

LEAVES = ("#1c9a58", "#3dbd58", "#84dd5c")
"""Shade, body and light, as are all sets of three tones."""
STONE = ("#6c8a9c", "#97b1bd", "#cfe0e2")


def hills(fill: svg.Fill, *heights: float, foot: float) -> str:
    """A skyline that rolls through evenly spaced heights, from one side to the other."""
    step = 1280 / (len(heights) - 1)
    rolls = "".join(
        f"S{step * (n + 0.55):.0f} {y} {step * (n + 1):.0f} {y}" for n, y in enumerate(heights[1:])
    )
    return svg.path(f"M0 {foot}V{heights[0]}{rolls}V{foot}Z", fill)


def treeline(y: float, color: str, size: float = 30) -> str:
    """A far forest, which rises toward the sides."""
    crowns = (
        svg.circle(x, y - abs(x - 640) * 0.07 - n * 0.618 % 1 * size * 0.7, size, color)
        for n, x in enumerate(range(0, 1300, round(size * 1.2)))
    )
    return "".join(crowns) + svg.path(f"M0 {y - 45}L640 {y}L1280 {y - 45}V{y + 40}H0Z", color)


def rock(
    x: float, y: float, size: float, tones: tuple[str, str, str] = STONE, *, flip: bool = False
) -> str:
    shade, body, light = tones
    return at(
        x,
        y,
        svg.path(
            ("M-50 -8Q-54 -34 -34 -50Q-10 -66 20 -58Q46 -48 52 -14Q54 2 30 3H-30Q-48 2 -50 -8Z"),
            shade,
        ),
        svg.path("M-50 -12Q-53 -34 -34 -50Q-10 -66 20 -58Q36 -50 32 -32Q20 -6 -50 -12Z", body),
        svg.path("M-39 -38Q-22 -62 12 -55Q18 -48 4 -45Q-18 -44 -32 -33Q-40 -31 -39 -38Z", light),
        size=size,
        flip=flip,
    )


def bush(x: float, y: float, size: float) -> str:
    puffs = (
        (0, -38, 28),
        (-28, -26, 22),
        (28, -26, 23),
        (-44, -10, 15),
        (45, -10, 15),
        (-14, -12, 19),
        (17, -11, 18),
    )
    glints = (
        "M-19 -48q8 -21 28 -13q-17 0 -28 13M-43 -34q7 -16 22 -10"
        "q-13 0 -22 10M13 -34q7 -17 23 -10q-14 0 -23 10M-27 -17"
        "q6 -14 19 -9q-11 0 -19 9"
    )
    return at(
        x,
        y,
        *(svg.circle(px, py, r, LEAVES[0]) for px, py, r in puffs),
        *(svg.circle(px - 2, py - 4, round(r * 0.82), LEAVES[1]) for px, py, r in puffs),
        svg.path(glints, LEAVES[2]),
        size=size,
    )


def flower(x: float, y: float, size: float, color: str) -> str:
    petals = (svg.circle(*polar(0, 0, 7, turn), 5.4, color) for turn in range(0, 360, 72))
    return at(x, y, *petals, svg.circle(0, 0, 3.8, "#ffc526"), size=size)


def meadow(top: float) -> str:
    """Tufts and a few small flowers, from `top` down."""
    tuft = "l-6 -10l7 5l2 -12l4 12l7 -6l-4 11Z"
    return "".join(
        flower(x, y, 0.5, "#fff") if n % 4 == 0 else svg.path(f"M{x} {y}{tuft}", "#1c9a5850")
        for n, x, y in scatter(34, 120, top, 1040, 715 - top)
    )


def sapling(x: float, y: float, size: float, *, flip: bool = False) -> str:
    """A small palm in daylight."""
    blade = "M0 0Q22 -22 48 6Q24 -5 0 0Z"
    crown = (
        at(12, -70, svg.path(blade, LEAVES[n % 2]), angle=turn, flip=side)
        for side in (False, True)
        for n, turn in enumerate((40, 5, -35) if not side else (-40, -5, 35))
    )
    return at(
        x, y, svg.path("M-5 0Q-3 -42 10 -71H15Q5 -40 5 0Z", "#a9713f"), *crown, size=size, flip=flip
    )


def vine(x: float, y: float, length: int) -> str:
    """It hangs from (x, y)."""
    blade = "M0 0Q13 -5 17 9Q3 13 0 0Z"
    leaves = (
        at(x, y + down, svg.path(blade, LEAVES[1 + n % 2]), flip=n % 2 == 1)
        for n, down in enumerate(range(4, length, 12))
    )
    return svg.line(f"M{x} {y}v{length}", LEAVES[0], 3) + "".join(leaves)
