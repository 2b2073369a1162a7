from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_suite import SuiteError
from arcade_suite.audio.notation import parse_score
from arcade_suite.audio.synth import RATE, Instrument, Wave, mix
from arcade_suite.audio.tracker import load_song, render
from arcade_suite.core.paths import RESOURCES

TUNE = """
tempo 120
steps 1 4
channel lead sine
channel drums noise
pattern intro
lead . . . A4   # A sharp is no comment: C#5
pattern verse
lead A4:2 C#5 - | E5:4
drums k h s h
play intro loop verse
"""


def loudest_pitch(samples):
    return np.argmax(np.abs(np.fft.rfft(samples))) * RATE / len(samples)


@pytest.mark.parametrize("wave", [wave for wave in Wave if wave is not Wave.NOISE])
def test_each_wave_is_in_tune_and_starts_and_ends_without_a_click(wave):
    samples = Instrument(wave).play("A4", 1)
    assert loudest_pitch(samples) == 440
    assert abs(samples[0]) < 0.01 and abs(samples[-1]) < 0.01


def test_a_score_is_played_in_time_and_loops_past_its_intro():
    song = render(parse_score(TUNE, "tune"))
    assert (song.seconds, song.loop_start) == (6, 2 * RATE)
    seconds = song.stems["lead"].reshape(6, RATE)
    assert not seconds[0].any()
    assert [round(loudest_pitch(second)) for second in seconds[2:5]] == [440, 554, 659]
    assert all(beat.any() for beat in song.stems["drums"][2 * RATE :].reshape(8, -1))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("E5:4", "E5:3", "line 9: the bar 'E5:3' has 3 steps, not 4"),
        ("E5:4", "H5:4", "line 9"),
        ("k h", "x h", "line 10: unknown drum 'x'"),
        ("loop verse", "loop vers", "did you mean 'verse'"),
    ],
)
def test_a_mistake_names_its_line(old, new, cause):
    with pytest.raises(SuiteError, match=cause):
        parse_score(TUNE.replace(old, new), "tune")


@given(st.integers(0, len(TUNE)), st.integers(0, 9), st.text("0123456789:|-.+ \nA#kx=", max_size=3))
def test_any_edit_is_a_score_or_one_plain_error(at, cut, text):
    with suppress(SuiteError):
        assert parse_score(TUNE[:at] + text + TUNE[at + cut :], "tune").order


@pytest.mark.parametrize("name", sorted(path.stem for path in (RESOURCES / "songs").iterdir()))
def test_every_song_is_audible_and_all_but_never_clips(name):
    samples = np.abs(mix(*load_song(name).stems.values()))
    assert samples.mean() > 0.02 and np.mean(samples > 1) < 0.001
