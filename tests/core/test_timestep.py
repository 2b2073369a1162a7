from itertools import pairwise
from random import Random

import pytest

from arcade_suite.core.timestep import DT, FixedStep, Pacer


def watch(rate, speed=1.0, jitter=0.001, seconds=20):
    """Where each frame shows something that moves one unit a tick, by a clock that jitters."""
    random, pacer, clock = Random(1), Pacer(1 / rate), FixedStep()
    readings = [n / rate + random.uniform(-jitter, jitter) for n in range(int(seconds * rate))]
    ticks, shown = 0, []
    for before, after in pairwise(readings):
        ticks += clock.advance(pacer.even_out(after - before) * speed)
        shown.append(ticks - 1 + clock.blend)
    return shown


@pytest.mark.parametrize("rate", [59.94, 60, 75, 120, 144, 240])
@pytest.mark.parametrize("speed", [1, 0.8, 0.5])
def test_motion_is_even_on_any_display_at_any_game_speed(rate, speed):
    shown = watch(rate, speed)
    wanted = 60 * speed / rate
    steps = [after - before for before, after in pairwise(shown)]
    assert max(abs(step - wanted) for step in steps) < 0.04 * wanted
    assert shown[-1] == pytest.approx(20 * 60 * speed, abs=3)


def test_a_display_that_is_slower_than_it_claimed_loses_no_time():
    pacer = Pacer(1 / 144)
    paid = [pacer.even_out(DT) for _ in range(600)]
    assert sum(paid) == pytest.approx(10, abs=DT)
    assert paid[-1] == pytest.approx(DT, rel=0.01)


def test_after_a_stall_the_excess_is_dropped():
    pacer, clock = Pacer(), FixedStep()
    due = [clock.advance(pacer.even_out(seconds)) for seconds in (DT, 5, *[DT] * 60)]
    assert due[:2] == [1, 5]
    assert sum(due[2:]) == pytest.approx(60, abs=1)
