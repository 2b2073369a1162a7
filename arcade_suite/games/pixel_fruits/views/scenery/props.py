"""A tree or a tower is part of the ground, and shown again, see-through, over whoever it hides."""

from collections.abc import Iterable
from functools import cache
from itertools import product

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.pixel_fruits.art import islands
from arcade_suite.games.pixel_fruits.art.pirate import FEET
from arcade_suite.games.pixel_fruits.levels.model import Sea
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing

_SQUARE = 64
_SEE_THROUGH = 0.7


class Props:
    def __init__(self, sea: Sea) -> None:
        self.all = list(islands.props_of(sea))
        self._before = cache(self._find_before)
        self._by_square: dict[Point, list[tuple[int, Rect]]] = {}
        for number, prop in enumerate(self.all):
            left, top, width, _ = prop.rect
            behind = Rect(left - 14, top - FEET, width + 28, prop.y - top)
            across, down = _squares(behind.left, behind.right), _squares(behind.top, behind.bottom)
            for square in product(across, down):
                self._by_square.setdefault(square, []).append((number, behind))

    def hiding(self, places: Iterable[Point]) -> list[tuple[islands.Placed, float]]:
        """Each with its opacity. One that stands before such a prop comes too, and is solid."""
        numbers = {
            number
            for x, y in places
            for number, behind in self._by_square.get((x // _SQUARE, y // _SQUARE), ())
            if behind.contains(x, y)
        }
        shown = numbers.union(*map(self._before, numbers))
        return [(self.all[n], _SEE_THROUGH if n in numbers else 1) for n in sorted(shown)]

    def _find_before(self, number: int) -> set[int]:
        """Those that stand in front of a prop and overlap it, or overlap one that does."""
        found = {number: self.all[number].rect}
        for later, prop in enumerate(self.all[number + 1 :], number + 1):
            if any(map(prop.rect.overlaps, found.values())):
                found[later] = prop.rect
        return set(found)


def paint_again(
    picture: Drawing, alpha: float, canvas: Canvas, x: float, y: float, _time: float
) -> None:
    canvas.put(picture, x, y, alpha=alpha, snap=False)


def _squares(start: float, end: float) -> range:
    return range(int(start // _SQUARE), int(end // _SQUARE) + 1)
