"""The islands and their labels. They never change, so each is painted once and then copied."""

import math
import time
from collections.abc import Iterable
from functools import partial

from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.pixel_fruits.art import islands
from arcade_suite.games.pixel_fruits.art.shapes import CREAM, GOLD, NAVY, WHITE
from arcade_suite.games.pixel_fruits.levels.model import Sea
from arcade_suite.games.pixel_fruits.views.scenery.camera import Camera
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.composition import Steps
from arcade_suite.graphics.text import Font, TextStyle

_NAME = TextStyle(20, CREAM, Font.ROUND_BLACK, NAVY, 2.6, NAVY, (1.5, 2))
_LEVEL = TextStyle(14, GOLD, Font.ROUND_BLACK, NAVY, 2.4)
_GIVER = _LEVEL._replace(color=WHITE)
_PATIENCE = 0.05  # seconds, which is ample for all that the art cache holds


class Ground:
    def __init__(self, canvas: Canvas, sea: Sea, camera: Camera, words: Words) -> None:
        """An island is composed as a chore of the canvas, unless the first frame shows it."""
        self._sea, self._words = sea, words
        # Neighbours overlap, and would show a seam if they were not cut along the same pixels.
        areas = [
            Rect(*camera.snap(left, top), *camera.snap(width, height))
            for left, top, width, height in islands.patches(sea)
        ]
        self._canvas, self._scale = canvas, canvas.scale * camera.zoom
        self._patches: dict[Rect, Surface | None] = dict.fromkeys(areas)
        self._middle: Point | None = None
        canvas.chores.append(partial(canvas.carry_on, self._make_the_rest()))

    def paint(self, canvas: Canvas, view: Rect) -> None:
        """If islands are slow to compose, the first frame has the nearest and chores the rest."""
        in_view = [area for area in self._patches if area.overlaps(view)]
        is_first, self._middle = self._middle is None, view.center
        deadline = time.perf_counter() + _PATIENCE
        while is_first and time.perf_counter() < deadline and (area := self._nearest(in_view)):
            paint = partial(self._paint_patch, area)
            self._patches[area] = self._canvas.compose(paint, area, self._scale, keep_as=__name__)
        for area in in_view:  # Always in one order, or where two overlap their edges would shimmer.
            if patch := self._patches[area]:
                canvas.paste(patch, area.left, area.top)

    def _make_the_rest(self) -> Steps[None]:
        while area := self._nearest(self._patches):
            paint = partial(self._paint_patch, area)
            steps = self._canvas.composing(paint, area, self._scale, keep_as=__name__)
            self._patches[area] = yield from steps
            yield

    def _nearest(self, areas: Iterable[Rect]) -> Rect | None:
        """Of those that are yet to be composed."""
        middle = self._middle or self._sea.spawn
        unmade = (area for area in areas if self._patches[area] is None)
        return min(unmade, key=lambda area: math.dist(area.center, middle), default=None)

    def _paint_patch(self, area: Rect, canvas: Canvas) -> None:
        words = self._words
        canvas.put(islands.ground(self._sea, area), 0, 0)
        for island in self._sea.islands:
            if islands.label_area(island).overlaps(area):
                y, room = island.y + island.radii[1] + 31, 2 * island.radii[0]
                canvas.text(words.name(island.name), island.x, y, _NAME, max_width=room)
                canvas.text(words("world.level", level=island.level), island.x, y + 20, _LEVEL)
        for giver in self._sea.givers:
            x, y = giver.position
            if area.overlaps(Rect.around(x, y + 35, 170, 26)):
                canvas.text(words.name(giver.name), x, y + 35, _GIVER, max_width=160)


def is_water(sea: Sea, position: Point) -> bool:
    """Whether someone at this position has their feet in the sea."""
    x, y = position[0], position[1] + 16
    return not (sea.island_at(x, y) or sea.dock_at(x, y))
