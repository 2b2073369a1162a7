"""Easing curves. Each takes progress, held to 0..1, and runs from 0 to 1."""

from arcade_suite.core.geometry import clamp


def ease_out(progress: float) -> float:
    """Start fast and settle."""
    return 1 - (1 - clamp(progress, 0, 1)) ** 3


def ease_in_out(progress: float) -> float:
    t = clamp(progress, 0, 1)
    return t * t * (3 - 2 * t)


def overshoot(progress: float) -> float:
    """Pass the end by a tenth and come back, like something that pops into place."""
    t = clamp(progress, 0, 1) - 1
    return 1 + t * t * (2.7 * t + 1.7)
