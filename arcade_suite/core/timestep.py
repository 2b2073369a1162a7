"""The fixed step at which all rules run."""

TICK_RATE = 60
DT = 1 / TICK_RATE

# After a stall the game carries on from where it was instead of racing to catch up.
MAX_TICKS_PER_FRAME = 5


def ticks(seconds: float) -> int:
    """The nearest whole number of ticks."""
    return round(seconds * TICK_RATE)


class FixedStep:
    """Turns the uneven time between frames into whole ticks."""

    def __init__(self) -> None:
        self._owed = 0.0

    @property
    def blend(self) -> float:
        """How far this frame lies between the last tick and the next, from 0 to 1."""
        return max(self._owed, 0.0)

    def advance(self, seconds: float) -> int:
        """Let time pass and return how many ticks to run."""
        self._owed += seconds * TICK_RATE
        due = int(self._owed + 1e-9)  # sixty sixtieths must add up to sixty ticks
        self._owed -= due
        return min(due, MAX_TICKS_PER_FRAME)
