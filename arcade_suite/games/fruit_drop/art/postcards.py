"""Each chapter's scenery in small, on a card with room for a caption under it."""

from functools import cache

from arcade_suite.games.fruit_drop.art.scenery import PLACES, View
from arcade_suite.games.fruit_drop.art.scenery.view import HEIGHT, WIDTH, Prop
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

SIZE = 206, 164
_BORDER, _SHARE = 7, 0.15


@cache
def postcard(chapter: int) -> Drawing:
    width, height = SIZE
    window = svg.rect(_BORDER, _BORDER, WIDTH * _SHARE, HEIGHT * _SHARE, "#fff", 10)
    scenery = svg.group(
        *map(_placed, PLACES[chapter - 1](View(WIDTH, HEIGHT))),
        transform=f"translate({_BORDER - 0.3} {_BORDER + HEIGHT * _SHARE}) scale({_SHARE})",
    )
    shadow = svg.rect(0, 4, width, height - 4, "#0a4f8866", 16)
    paper = svg.rect(0, 0, width, height - 4, svg.linear("#fff", (0.7, "#fff"), "#e9f8ff"), 16)
    return Drawing(width, height, shadow + paper + svg.clipped(window, scenery))


def _placed(prop: Prop) -> str:
    drawing, x, y, scale, flip = prop
    across, down = scale if isinstance(scale, tuple) else (scale, scale)
    left, top = drawing.anchor or (drawing.width / 2, drawing.height / 2)
    stretch = f"scale({-across if flip else across} {down})"
    return svg.group(
        svg.clipped(svg.rect(0, 0, drawing.width, drawing.height, "#fff"), drawing.markup),
        transform=f"translate({x} {y}) {stretch} translate({-left} {-top})",
    )
