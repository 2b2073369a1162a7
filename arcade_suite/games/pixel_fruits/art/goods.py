"""The fruits and swords of the catalogue."""

from functools import cache

from arcade_suite.games.pixel_fruits.art.shapes import (
    BARK,
    GOLD,
    GREEN,
    NAVY,
    PEACH,
    RED,
    WHITE,
    at,
    ball,
    box,
    circle_path,
    darker,
    lighter,
    rope,
    shaded,
    shape,
    sprite,
    square,
    star_path,
)
from arcade_suite.games.pixel_fruits.levels.catalogue import Fruit, Sword
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

# No two share an outline, so that each is known without its colour.
_OUTLINES = {
    "Stretch Fruit": "M0-9Q6-9 10-12C28-16 28 22 10 17Q0 13-10 17C-28 22-28-16-10-12Q-6-9 0-9Z",
    "Flame Fruit": "M-14-12L-7-6L0-16L7-6L14-12C24 6 16 22 0 22S-24 6-14-12Z",
    "Frost Fruit": "M0-14L17-6V12L12 22L7 15L0 25L-7 15L-12 22L-17 12V-6Z",
    "Light Fruit": star_path(5, 22, 14),
    "Tremor Fruit": "M-13-13H5L8-6L13-10L20-3L18 7L21 13L11 21H-12L-20 12L-16 5L-20-2Z",
    "Storm Fruit": "M-11-6C-9-17 9-17 11-6C25-7 25 13 11 13L2 25L3 14H-11C-25 14-25-7-11-6Z",
    "Sand Fruit": "M0-14C9-14 7-5 13 2C21 13 11 22 0 22S-21 13-13 2C-7-5-9-14 0-14Z",
    "Shadow Fruit": "M10-13C-22-20-30 22 2 23Q17 22 21 9C6 15 1-4 10-13Z",
    "Crystal Fruit": "M-9-12H9L19 0L0 23L-19 0Z",
    "Vine Fruit": "M0-13C20-13 18 10 7 16Q5 21 14 23C-22 26-24-13 0-13Z",
    "Magnet Fruit": "M0-13Q19-13 19 6V22H7V16Q0 11-7 16V22H-19V6Q-19-13 0-13Z",
    "Poison Fruit": "M0-13Q20-12 22 9Q17 13 9 12Q14 23 0 23T-9 12Q-17 13-22 9Q-20-12 0-13Z",
    "Gravity Fruit": circle_path(0, 4, 17),
    "Portal Fruit": "M0-12C22-16 22 8 0 23C-22 8-22-16 0-12Z",
    "Beast Fruit": star_path(9, 22, 16),
}

_BLADES = {
    "Rusty Cutlass": "M4-3Q18-2 27-7L35-9Q32 5 4 3Z",
    "Coral Saber": "M4-3L12-3L14-7L18-4L22-9L25-5L38-10Q32 5 4 3Z",
    "Wano Katana": "M4-3Q24-2 42-7Q38 3 4 3Z",
    "Soul Cane": "M4-2.5H36L42 0L36 2.5H4Z",
    "Storm Trident": "M4-2H24Q24-10 39-9L30-5V-2L44 0L30 2V5L39 9Q24 10 24 2H4Z",
    "Dark Blade": "M4-5H34L44 0L34 5H4Z",
    "Dragon Fang": "M4-5L12-8L15-4L22-9L25-5L43-11Q36 8 4 5Z",
}


@cache
def icon(goods: Fruit | Sword) -> Drawing:
    """About 52 units square."""
    if isinstance(goods, Sword):
        return square(27, at(-9, 12, _sword(goods), angle=-42))
    swirl = svg.line("M1 5Q-3 5-2 2T4 1T3 10T-8 6T-2-5", lighter(goods.color, 0.62), 2.4)
    return square(
        27,
        rope("M0-11Q0-18 4-21", BARK, 2),
        shaded(_OUTLINES[goods.name], goods.color, swirl),
        shape("M-1-14Q-5-24-16-21Q-13-11-1-14Z", GREEN),
    )


@cache
def held(sword: Sword) -> Drawing:
    """Pointing right, with the hand that holds it at the anchor."""
    return sprite(-12, -14, 47, 14, _sword(sword), ball(-1.5, 0, 3.8, PEACH))


def _sword(sword: Sword) -> str:
    blade = _BLADES[sword.name]
    edge = svg.clipped(svg.path(blade, WHITE), svg.rect(0, 0.4, 46, 12, darker(sword.color, 0.14)))
    return (
        box(-9, -2.4, 13, 4.8, RED if sword.power >= 20 else BARK)
        + svg.path(blade, sword.color, stroke=NAVY, stroke_width=4.4)
        + svg.path(blade, sword.color)
        + edge
        + box(2, -7, 4.6, 14, GOLD)
    )
