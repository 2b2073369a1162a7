"""Plays a score into samples, a track for each channel."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from arcade_suite.audio.notation import Note, Score, parse_score, pattern_steps, steps_in
from arcade_suite.audio.synth import RATE, Instrument, Samples, Wave, join, mix
from arcade_suite.core.files import read_text
from arcade_suite.core.paths import RESOURCES


class Track:
    """Sounds one after another. A song holds each of its notes once, in 16 bits, to save memory."""

    def __init__(self, sounds: Sequence[Samples | NDArray[np.float16]]) -> None:
        self._sounds = sounds
        self._starts = [0, *accumulate(map(len, sounds))]

    def __len__(self) -> int:
        return self._starts[-1]

    def read(self, start: int, end: int) -> Samples:
        first, last = bisect_right(self._starts, start) - 1, bisect_left(self._starts, end)
        pieces = zip(self._sounds[first:last], self._starts[first:last], strict=True)
        return join(sound[max(start - at, 0) : end - at].astype(np.float32) for sound, at in pieces)


@dataclass(frozen=True, eq=False)
class Song:
    tracks: dict[str, Track]
    """By channel, all of one length."""
    loop_start: int | None
    """The sample that follows the last one. None in a jingle."""

    @property
    def seconds(self) -> float:
        return max(map(len, self.tracks.values())) / RATE

    @property
    def stems(self) -> dict[str, Samples]:
        """Each channel whole."""
        return {channel: track.read(0, len(track)) for channel, track in self.tracks.items()}


@lru_cache(maxsize=1)  # For a song that starts again, as after a death.
def load_song(name: str) -> Song:
    """Render `resources/songs/NAME.song`."""
    path = RESOURCES / "songs" / f"{name}.song"
    return render(parse_score(read_text(path), str(path)))


def render(score: Score) -> Song:
    step = round(RATE * 60 / score.tempo / score.steps_per_beat)
    lengths = [pattern_steps(score.patterns[name]) for name in score.order]
    tracks = {}
    for channel, instrument in score.channels.items():
        notes: list[Note] = []
        for name, length in zip(score.order, lengths, strict=True):
            part = score.patterns[name].get(channel, [Note(None, length)])
            notes += part * (length // steps_in(part))
        sounds = {
            note: _sound(instrument, note.name, note.steps * step).astype(np.float16)
            for note in set(notes)
        }
        tracks[channel] = Track([sounds[note] for note in notes])
    return Song(tracks, None if score.loop is None else sum(lengths[: score.loop]) * step)


def _sound(instrument: Instrument, name: str | None, length: int) -> Samples:
    if name is None:
        return np.zeros(length, np.float32)
    if instrument.wave is not Wave.NOISE:
        return mix(*(instrument.play(pitch, length / RATE) for pitch in name.split("+")))
    hit = mix(_drums()[name][:length], np.zeros(length, np.float32))
    return hit * np.float32(instrument.volume)


@cache
def _drums() -> dict[str, Samples]:
    def noise(pitch: float, decay: float, volume: float) -> Samples:
        return Instrument(Wave.NOISE, volume, attack=0.001, decay=decay).play(pitch, decay * 5)

    def thump(high: float, low: float, decay: float, volume: float) -> Samples:
        drum = Instrument(Wave.TRIANGLE, volume, attack=0.001, decay=decay)
        return drum.play((high, low, low * 0.8), decay * 4)

    return {
        "k": mix(thump(190, 55, 0.05, 1.4), noise(3000, 0.006, 0.4)),
        "s": mix(noise(11000, 0.04, 0.7), thump(260, 170, 0.025, 0.6)),
        "h": noise(40000, 0.012, 0.35),
        "o": noise(40000, 0.06, 0.3),
        "c": noise(26000, 0.2, 0.55),
        "t": thump(240, 120, 0.06, 1.2),
    }
