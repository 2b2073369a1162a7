"""In a large window, rough art stands in until the sharp art has been made beside the game."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from arcade_suite.graphics.renderer import in_background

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
        self._waiting: deque[tuple[Future[None], Callable[[], object]]] = deque()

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

    def afterwards(self, action: Callable[..., object], *arguments: object) -> None:
        """Once all that has been ordered so far has arrived."""
        self._waiting.append((in_background(lambda: None), partial(action, *arguments)))

    def arrived(self) -> Iterator[Callable[[], object]]:
        """The actions whose time has come."""
        while self._waiting and self._waiting[0][0].done():
            yield self._waiting.popleft()[1]

    def cancel(self) -> None:
        for order in self._orders.values():
            order.cancel()
        self._orders.clear()
        self._waiting.clear()
