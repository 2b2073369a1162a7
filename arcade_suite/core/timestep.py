"""The fixed step at which all rules run."""

TICK_RATE = 60
DT = 1 / TICK_RATE

# After a stall the game carries on from where it was instead of racing to catch up.
MAX_TICKS_PER_FRAME = 5


def ticks(seconds: float) -> int:
    """The nearest whole number of ticks."""
    return round(seconds * TICK_RATE)


class Pacer:
    """Takes the clock's jitter out of the time between frames, which a display shows evenly."""

    def __init__(self, interval: float = DT) -> None:
        self._usual = interval
        self._lag = 0.0

    def even_out(self, seconds: float) -> float:
        """No time is lost: what is held back is paid over the next frames."""
        self._lag += seconds
        surprise = self._lag - self._usual
        is_jitter = abs(surprise) < 0.6 * self._usual
        paid = self._usual + surprise * 0.05 if is_jitter else max(self._lag, 0)
        self._lag -= paid
        self._usual += (min(paid, 2 * self._usual) - self._usual) * 0.02
        return paid


class FixedStep:
    """Turns the uneven time between frames into whole ticks."""

    def __init__(self) -> None:
        self._owed = 0.0

    @property
    def blend(self) -> float:
        """How far this frame lies between the last tick and the next, from 0 to 1."""
        return min(max(self._owed, 0.0), 1.0)

    def advance(self, seconds: float) -> int:
        """Let time pass and return how many ticks to run."""
        passed = seconds * TICK_RATE
        self._owed += passed
        # At 60 Hz, jitter in the clock must not give one frame two ticks and the next none.
        steady = abs(passed - 1) < 0.03 and 0.5 <= self._owed < 2.5
        due = 1 if steady else int(self._owed + 1e-9)
        self._owed -= due
        return min(due, MAX_TICKS_PER_FRAME)
