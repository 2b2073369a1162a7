"""In a large window, rough art stands in until the sharp art has been made beside the game."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from arcade_suite.graphics.renderer import hurry, in_background

T = TypeVar("T")

SHARP_AT_ONCE = 1.25
"""Up to so many pixels to a unit, a draft would save little."""
_DRAFT_SCALE = 0.6


class Drafts(Generic[T]):
    """What one canvas has ordered, and what it will do as that arrives."""

    def __init__(self, scale: float) -> None:
        self.share = _DRAFT_SCALE / scale
        """A draft's size against the real one's."""
        self.rough: set[object] = set()
        """The surfaces that were composed from drafts."""
        self._orders: dict[object, Future[T]] = {}
        self._waiting: list[tuple[Future[Any], Callable[[], object]]] = []

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting)

    def order(self, key: object, make: Callable[[], T]) -> None:
        if key not in self._orders:
            self._orders[key] = in_background(make)

    def take(self, key: object) -> T | None:
        """None if it was not ordered, or if the second process has failed."""
        order = self._orders.pop(key, None)
        return None if order is None or order.exception() else order.result()

    def hurry(self, key: object) -> None:
        if key in self._orders:
            hurry(self._orders[key])

    def after(self, key: object, action: Callable[[], object]) -> None:
        self._waiting.append((self._orders[key], action))

    def afterwards(self, action: Callable[[], object]) -> None:
        """Once all that has been ordered so far has arrived."""
        self._waiting.append((in_background(lambda: None), action))

    def arrived(self) -> list[Callable[[], object]]:
        """The actions whose time has come, in the order in which they were given."""
        # From the last, or one might be taken without an earlier one that ended meanwhile.
        due = [entry for entry in reversed(self._waiting) if entry[0].done()]
        for entry in due:
            self._waiting.remove(entry)
        return [action for _, action in reversed(due)]

    def cancel(self) -> None:
        for order in self._orders.values():
            order.cancel()
        self._orders.clear()
        self._waiting.clear()
