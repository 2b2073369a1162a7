"""A tree or a tower is part of the ground, and shown again, see-through, over whoever it hides."""

from collections.abc import Iterable
from itertools import product

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.pixel_fruits.art import islands
from arcade_suite.games.pixel_fruits.art.pirate import FEET
from arcade_suite.games.pixel_fruits.levels.model import Sea
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing

_SQUARE = 64


class Props:
    def __init__(self, sea: Sea) -> None:
        self.all = list(islands.props_of(sea))
        self._by_square: dict[Point, list[tuple[int, Rect]]] = {}
        for number, prop in enumerate(self.all):
            left, top, width, _ = prop.rect
            behind = Rect(left - 14, top - FEET, width + 28, prop.y - top)
            across, down = _squares(behind.left, behind.right), _squares(behind.top, behind.bottom)
            for square in product(across, down):
                self._by_square.setdefault(square, []).append((number, behind))

    def hiding(self, places: Iterable[Point]) -> list[islands.Placed]:
        numbers = {
            number
            for x, y in places
            for number, behind in self._by_square.get((x // _SQUARE, y // _SQUARE), ())
            if behind.contains(x, y)
        }
        return [self.all[number] for number in sorted(numbers)]


def paint_again(picture: Drawing, canvas: Canvas, x: float, y: float, _time: float) -> None:
    canvas.put(picture, x, y, alpha=0.7, snap=False)


def _squares(start: float, end: float) -> range:
    return range(int(start // _SQUARE), int(end // _SQUARE) + 1)
