"""The rules' random stream. Python may change how `Random` chooses, so this does its own."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int | str) -> None:
        self._stream = Random(seed)

    def random(self) -> float:
        return self._stream.random()

    def choice(self, choices: Sequence[T]) -> T:
        return choices[self._below(len(choices))]

    def sample(self, choices: Sequence[T], count: int) -> list[T]:
        """So many different ones, in a random order."""
        left, taken = list(choices), []
        for _ in range(count):
            taken.append(left[place := self._below(len(left))])
            left[place] = left[-1]
            left.pop()
        return taken

    def copy(self) -> "Dice":
        twin = Dice(0)
        twin._stream.setstate(self._stream.getstate())
        return twin

    def _below(self, limit: int) -> int:
        if not limit:
            raise IndexError("there is nothing to choose from")
        while (number := self._stream.getrandbits(limit.bit_length())) >= limit:
            pass
        return number
