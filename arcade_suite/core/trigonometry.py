"""Sines that are the same to the last bit on every machine, which the C library's are not.

An angle is in turns. The rules use these; a view may use `math`.
"""

from math import factorial, tau

_SERIES = tuple((-1) ** n / factorial(2 * n + 1) for n in reversed(range(11)))


def sine(turns: float) -> float:
    halves, rest = divmod(turns, 0.5)
    angle, total = min(rest, 0.5 - rest) * tau, 0.0
    for term in _SERIES:
        total = total * angle * angle + term
    return min(total * angle, 1) * (-1 if halves % 2 else 1)


def cosine(turns: float) -> float:
    return sine(turns + 0.25)
