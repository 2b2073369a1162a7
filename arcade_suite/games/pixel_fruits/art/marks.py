"""What is drawn round enemies and quest givers."""

from arcade_suite.games.pixel_fruits.art.shapes import (
    NAVY,
    RED,
    SHADOW,
    WHITE,
    box,
    is_dark,
    lighter,
    shape,
    sprite,
)
from arcade_suite.games.pixel_fruits.levels.catalogue import Fruit
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

EXCLAMATION = sprite(
    -9, -28, 9, 3, shape("M-5.5-25H5.5L3-10H-3Z", RED), box(-3.4, -6, 6.8, 6.8, RED, 2)
)
GROUND_SHADOW = sprite(-20, -7, 20, 7, svg.ellipse(0, 0, 19, 6, SHADOW))
TARGET_RING = sprite(
    -28, -12, 28, 12, svg.ellipse(0, 0, 25, 9.5, "none", stroke=WHITE, stroke_width=3)
)
BAR_FRAME = sprite(-19, -5, 19, 5, svg.rect(-18, -4, 36, 8, NAVY, 3))
BAR_FILL = Drawing(32, 4, svg.rect(0, 0, 32, 4, WHITE, 1), (0, 2))
LEVEL_BADGE = sprite(-12, -7, 12, 7, svg.rect(-11, -6.5, 22, 13, NAVY, 5))

PICTURES = (
    EXCLAMATION,
    GROUND_SHADOW,
    TARGET_RING,
    BAR_FRAME,
    BAR_FILL,
    LEVEL_BADGE,
)


def glow(fruit: Fruit) -> str:
    """A fruit's colour, lightened if it would be lost against navy."""
    return lighter(fruit.color, 0.62 if is_dark(fruit.color) else 0.4)
