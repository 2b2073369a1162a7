"""Rectangles and small sums. Throughout the suite, y grows downward."""

from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        """The rectangle centred on a point."""
        return cls(x - width / 2, y - height / 2, width, height)

    @classmethod
    def standing(cls, x: float, y: float, width: float, height: float) -> "Rect":
        """The rectangle whose bottom centre, an actor's feet, is a point."""
        return cls(x - width / 2, y - height, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def center_x(self) -> float:
        return self.left + self.width / 2

    @property
    def center_y(self) -> float:
        return self.top + self.height / 2

    @property
    def center(self) -> Point:
        left, top, width, height = self
        return left + width / 2, top + height / 2

    def contains(self, x: float, y: float) -> bool:
        left, top, width, height = self
        return left <= x < left + width and top <= y < top + height

    def overlaps(self, other: "Rect") -> bool:
        """Whether the two share any area. Touching edges do not count."""
        (left, top, width, height), (x, y, across, down) = self, other
        return left < x + across and x < left + width and top < y + down and y < top + height

    def within(self, other: "Rect") -> "Rect":
        """The part of it that lies inside another. It may have no area."""
        (left, top, width, height), (x, y, across, down) = self, other
        right, bottom = min(left + width, x + across), min(top + height, y + down)
        left, top = max(left, x), max(top, y)
        return Rect(left, top, max(right - left, 0), max(bottom - top, 0))

    def joined(self, other: "Rect") -> "Rect":
        """The smallest that holds both."""
        left, top = min(self.left, other.left), min(self.top, other.top)
        right, bottom = max(self.right, other.right), max(self.bottom, other.bottom)
        return Rect(left, top, right - left, bottom - top)

    def inset(self, margin: float) -> "Rect":
        """Smaller by `margin` on every side, or larger if it is negative."""
        left, top, width, height = self
        return Rect(left + margin, top + margin, width - 2 * margin, height - 2 * margin)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.left + dx, self.top + dy, self.width, self.height)


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, fraction: float) -> float:
    return start + (end - start) * fraction


def approach(value: float, target: float, step: float) -> float:
    """Move `value` toward `target` by at most `step`."""
    return min(value + step, target) if value < target else max(value - step, target)
