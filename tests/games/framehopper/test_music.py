"""What every song must be. A new one in resources/songs is covered as soon as it is there."""

from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest

from arcade_suite.audio.notation import parse_score
from arcade_suite.audio.synth import RATE, Effect, Wave, frequency, mix
from arcade_suite.audio.tracker import render
from arcade_suite.core.paths import RESOURCES
from arcade_suite.games.framehopper import sounds

FILES = {
    path.stem.removeprefix("framehopper-"): path
    for path in sorted((RESOURCES / "songs").glob("framehopper-*.song"))
}
JINGLES = {"clear", "game-over"}
EFFECTS = {name: value for name, value in vars(sounds).items() if isinstance(value, Effect)}
PHRASE = 10


@cache
def score_of(name):
    return parse_score(FILES[name].read_text(), name)


def phrases(name):
    """Each run of notes in the lead, as intervals and lengths, so that a new key hides nothing."""
    score = score_of(name)
    notes = [note for part in score.order for note in score.patterns[part].get("lead", ())]
    tune = [(12 * np.log2(frequency(note.name)), note.steps) for note in notes if note.name]
    steps = [(round(b - a), length) for (a, length), (b, _) in pairwise(tune)]
    runs = (tuple(steps[start : start + PHRASE]) for start in range(len(steps) - PHRASE))
    return {run for run in runs if len(set(run)) > 4}


@pytest.mark.parametrize("name", FILES)
def test_a_song_fits_the_console_and_runs_half_a_minute_before_it_loops(name):
    score = score_of(name)
    song = render(score)
    assert {channel: instrument.wave for channel, instrument in score.channels.items()} == {
        "lead": Wave.PULSE,
        "harmony": Wave.PULSE,
        "bass": Wave.TRIANGLE,
        "drums": Wave.NOISE,
    }
    assert 0.2 < np.abs(mix(*song.stems.values())).max() <= 1
    if name in JINGLES:
        assert song.loop_start is None
    else:
        assert song.seconds - song.loop_start / RATE >= 30


def test_each_song_has_its_own_melody():
    for one, other in combinations(sorted(FILES.keys() - JINGLES), 2):
        assert phrases(one) and not phrases(one) & phrases(other), f"{one} and {other}"


def test_each_effect_is_audible_different_and_steals_a_channel():
    for name, effect in EFFECTS.items():
        assert 0.05 < np.abs(effect.samples).max() <= 1, name
        assert effect.steals in score_of("title").channels, name
    assert len({effect.samples.tobytes() for effect in EFFECTS.values()}) == len(EFFECTS) >= 17
