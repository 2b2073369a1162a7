"""The rules owe nothing to the C library's trigonometry, or to how `Random` makes its choices."""

import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_suite.core.dice import Dice
from arcade_suite.core.trigonometry import cosine, sine


@given(st.floats(-50, 50))
def test_a_sine_is_true_to_twelve_places(turns):
    assert sine(turns) == pytest.approx(math.sin(turns * math.tau), abs=1e-12)
    assert cosine(turns) == pytest.approx(math.cos(turns * math.tau), abs=1e-12)


def test_the_quarter_turns_are_exact():
    assert [sine(quarter / 4) for quarter in range(5)] == [0, 1, 0, -1, 0]


def test_the_dice_fall_as_they_did_in_the_first_release(monkeypatch):
    for name in ("choice", "sample", "shuffle", "randrange", "_randbelow"):
        monkeypatch.delattr(random.Random, name)
    dice = Dice("1/0")
    assert "".join(dice.choice("abcdefg") for _ in range(6)) == "fddadc"
    assert dice.sample(range(60), 9) == [32, 6, 7, 57, 20, 10, 59, 3, 26]
