"""What stands on the islands. Each is anchored where it meets the ground."""

from arcade_suite.games.pixel_fruits.art.shapes import (
    BARK,
    CREAM,
    GOLD,
    LIME,
    NAVY,
    RED,
    STONE,
    WHITE,
    WOOD,
    at,
    ball,
    both_sides,
    box,
    cloud,
    darker,
    ink,
    lighter,
    oval,
    rope,
    shaded,
    shape,
    sprite,
)
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

_DOOR = "M-9 0V-13Q-9-22 0-22T9-13V0Z"
_LAVA = "#ffa12b"


def _prop(half_width: float, height: float, *elements: str) -> Drawing:
    return sprite(-half_width, -height, half_width, 10, *elements)


def _tree(leaves: str, fruit: str) -> Drawing:
    return _prop(
        29,
        68,
        shaded("M-6 0L-4-26H4L6 0Q0 3-6 0Z", BARK, depth=2),
        cloud(leaves, (-12, -35, 13), (12, -35, 13), (0, -47, 17), (0, -32, 12)),
        svg.line("M-10-50Q-8-57-1-58", lighter(leaves, 0.55), 3),
        *(svg.circle(x, y, 2.6, fruit) for x, y in ((-13, -35), (7, -46), (12, -33))),
    )


def _tent(color: str) -> Drawing:
    stripes = both_sides(svg.path("M0-50L14 2H26Z", CREAM))
    return _prop(
        42,
        70,
        ink("M0-46V-66", 2.6) + shape("M0-66L16-61L0-55Z", GOLD),
        shaded("M-37 0Q-16-22 0-48Q16-22 37 0Z", color, stripes),
        svg.path("M-10 0L0-25L10 0Z", NAVY),
    )


def _roof(y: float, half: float) -> str:
    eaves = f"M{-half} {y - 6}Q{-half + 4} {y} {-half + 10} {y}H{half - 10}Q{half - 4} {y} {half}"
    return shape(
        f"{eaves} {y - 6}Q{half - 16} {y - 8} {half - 24} {y - 17}H{24 - half}"
        f"Q{16 - half} {y - 8} {-half} {y - 6}Z",
        "#3c4f8f",
    )


def _tower(x: float, height: float, half: float) -> str:
    return at(
        x,
        0,
        box(-half, -height, 2 * half, height, "#5d4a94"),
        shaded(f"M{-half - 5} {-height}L0 {-height - 2.4 * half}L{half + 5} {-height}Z", "#d8478f"),
        svg.rect(-3, 9 - height, 6, 11, LIME, 3),
    )


TREE = _tree(LIME, "#ff8a3d")
JUNGLE_TREE = _tree("#27a04f", GOLD)
BANDIT_TENT = _tent(RED)
EXPLORER_TENT = _tent("#ff9a3d")
BARREL = _prop(
    17,
    30,
    shaded("M-10 0Q-15-11-10-22H10Q15-11 10 0Q0 4-10 0Z", WOOD, ink("M-13-7Q0-3 13-7"), depth=2),
    oval(0, -22, 10, 4, lighter(WOOD, 0.3)),
)
CRATE = _prop(18, 30, box(-13, -26, 26, 26, "#dba25f"), ink("M-8-21H8V-5H-8ZM-8-5L8-21", 1.6))
ROCK = _prop(21, 25, shaded("M-17 0L-13-14L-2-21L11-16L17 0Q0 4-17 0Z", STONE))
FLAG = _prop(
    44,
    78,
    rope("M0 0V-70", WOOD, 2.6),
    shape("M3-70Q13-75 22-70T40-69V-44Q31-40 22-45T3-45Z", "#2b2b45"),
    svg.line("M13-64L30-50M30-64L13-50", WHITE, 2),
    svg.circle(21.5, -58, 5.6, WHITE, stroke="#2b2b45", stroke_width=1),
    svg.path("M18-60h2.6v3H18ZM22.4-60H25v3h-2.6Z", NAVY),
)
IDOL = _prop(
    36,
    78,
    box(-30, -12, 60, 12, darker("#9db5a6")),
    shaded(
        "M-22-12V-62Q-22-73-10-73H10Q22-73 22-62V-12Z",
        "#9db5a6",
        svg.path("M-23-74H23V-62Q14-54 8-63Q0-56-6-64Q-16-50-23-58Z", "#27a04f"),
    ),
    both_sides(box(6, -50, 10, 9, GOLD, 1)),
    ink("M-3-44L-5-33H5L3-44") + box(-11, -27, 22, 7, NAVY),
)
PYRAMID = _prop(
    72,
    90,
    shape("M-66 0L0-84L66 0Z", "#f9dc92"),
    svg.path("M0-84L66 0H24Z", "#d19a4e"),
    svg.line("M-48-21H48M-32-42H32M-30-21V-2M-14-42V-22", "#b07c3c", 1.6),
    shape("M-16-63L0-84L16-63Z", GOLD) + shape("M-66 0L0-84L66 0Z", "none"),
    at(-4, 0, svg.path(_DOOR, NAVY), size=0.8),
)
IGLOO = _prop(
    58,
    88,
    ink("M14-52V-84", 2.6) + shape("M14-84L34-78L14-71Z", RED),
    shaded(
        "M-52 0Q-50-58 0-58T52 0Z",
        WHITE,
        svg.line("M-52-18H52M-44-38H44M-20-38V-18M22-38V-18M0-58V-38M36-18V0", "#8fc4e8", 2),
    ),
    at(-8, 3, shape(_DOOR, "#e4f6ff"), size=1.7) + at(-8, 3, svg.path(_DOOR, NAVY)),
)
ICE = _prop(
    25,
    50,
    shaded("M4 0L12-28L21-18L18 0Z", "#9be1fa", depth=2),
    shaded("M-15 0L-16-26L-4-45L7-27L7 0Z", "#b9efff", svg.line("M-5-36V-8", WHITE, 2.4)),
)
TEMPLE = _prop(
    70,
    100,
    *(box(x - 6, -58, 12, 48, WHITE) for x in (-39, -13, 13, 39)),
    box(-54, -13, 108, 13, "#e9e3f7") + box(-52, -67, 104, 10, "#e9e3f7"),
    shaded("M-58-67L0-95L58-67Z", GOLD) + ball(0, -77, 5, WHITE),
    both_sides(cloud(WHITE, (54, -6, 11), (42, -2, 8))),
)
CLOUD = _prop(32, 34, cloud(WHITE, (-16, -10, 10), (0, -16, 14), (16, -10, 10)))
VOLCANO = _prop(
    80,
    128,
    cloud("#ded6dd", (6, -96, 9), (18, -108, 13), (33, -104, 9)),
    shaded(
        "M-74 0Q-40-30-24-76H24Q40-30 74 0Q0 12-74 0Z",
        "#7d4a4f",
        svg.path("M-30-78H30L32-54Q24-44 20-58Q16-22 6-40Q2-64-6-52Q-14-36-18-58L-32-54Z", _LAVA),
        depth=7,
    ),
    oval(0, -76, 24, 7, GOLD),
)
WRECK = _prop(
    78,
    104,
    rope("M-6-30L10-96M-18-84L36-72", BARK, 4),
    shape("M-15-81L33-70L28-46L20-54L12-44L4-56L-6-50L-20-56Z", "#e9e4d4"),
    rope("M30 0Q48-12 46-36M48 0Q66-10 64-30", BARK, 4),
    shaded(
        "M-72-52L-44-40L20-30L12-22L26-16L16-9L28 0H-44Q-66-16-72-52Z",
        WOOD,
        ink("M-66-32L14-17M-58-15L18-5", 1.5),
    ),
    svg.circle(-38, -31, 4, NAVY) + svg.circle(-16, -27, 4, NAVY),
)
HEADSTONE = _prop(
    17, 34, shaded("M-12 0V-19Q-12-30 0-30T12-19V0Z", "#dfe3ea", depth=2), ink("M0-23V-8M-5-18H5")
)
CLAM = _prop(
    58,
    82,
    shaded(
        "M-22-12L-50-38Q-52-54-38-56Q-34-72-17-69Q0-84 17-69Q34-72 38-56Q52-54 50-38L22-12Z",
        "#ffb3c4",
        both_sides(svg.line("M5-16L17-68M12-16L38-55", "#d9748f", 2)),
    ),
    shaded("M-46-18Q0-30 46-18Q40 4 0 4T-46-18Z", "#ff8fab"),
    ball(0, -26, 14, WHITE) + svg.line("M-7-29Q-5-34 0-35", "#9be1fa", 2.6),
)
CORAL = _prop(23, 44, rope("M0 0V-36M0-10Q-14-10-14-26M0-17Q14-17 14-31", "#ff7a66", 6))
CASTLE = _prop(
    68,
    132,
    _tower(0, 84, 17),
    shape("M-40 0V-50H-30V-43H-20V-50H-6V-43H6V-50H20V-43H30V-50H40V0Z", "#7260ad"),
    _tower(-46, 60, 13) + _tower(46, 60, 13),
    at(0, 0, svg.path(_DOOR, NAVY), size=1.4),
)
PAGODA = _prop(
    64,
    122,
    rope("M0-98V-115", GOLD, 2),
    *(
        box(-half + 20, y, 2 * half - 40, 26, CREAM, 0)
        + both_sides(box(half - 25, y, 5, 26, RED, 0))
        + _roof(y, half)
        for y, half in ((-26, 60), (-56, 49), (-84, 38))
    ),
    box(-8, -17, 16, 17, RED, 0),
)
GATE = _prop(
    36,
    56,
    both_sides(box(14, -42, 7, 42, RED, 0)),
    box(-26, -33, 52, 6, RED, 0),
    shape("M-32-51Q0-44 32-51L29-42Q0-38-29-42Z", RED),
)

LOOKS = {
    "tree": TREE,
    "jungle-tree": JUNGLE_TREE,
    "bandit-tent": BANDIT_TENT,
    "explorer-tent": EXPLORER_TENT,
    "barrel": BARREL,
    "crate": CRATE,
    "rock": ROCK,
    "flag": FLAG,
    "idol": IDOL,
    "pyramid": PYRAMID,
    "igloo": IGLOO,
    "ice": ICE,
    "temple": TEMPLE,
    "cloud": CLOUD,
    "volcano": VOLCANO,
    "wreck": WRECK,
    "headstone": HEADSTONE,
    "clam": CLAM,
    "coral": CORAL,
    "castle": CASTLE,
    "pagoda": PAGODA,
    "gate": GATE,
}
"""By the class that each has in Tiled."""
