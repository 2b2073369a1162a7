"""Paints a chapter's backdrop."""

from arcade_suite.games.fruit_drop.art.scenery import PLACES, View
from arcade_suite.games.fruit_drop.art.scenery.view import Prop
from arcade_suite.graphics.canvas import Canvas


def paint_scenery(canvas: Canvas, palms: float, chapter: int = 1) -> None:
    """`palms` is how large they, and all else, are drawn. Chapters count from 1."""
    view = View(canvas.width / palms, canvas.height / palms)
    # From the bottom left, and a little past it, so that rounding leaves no bare edge.
    with canvas.moved(-1, canvas.height + 1, palms):
        sky, *props = PLACES[chapter - 1](view)
        with canvas.aligned():  # It is stretched only the way in which it is all alike.
            _put(canvas, sky)
        for prop in props:
            _put(canvas, prop)


def _put(canvas: Canvas, prop: Prop) -> None:
    canvas.put(prop.drawing, prop.x, prop.y, scale=prop.scale, flip=prop.flip)
