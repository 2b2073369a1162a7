"""Oscillators, noise and envelopes. Everything is mono, from -1 to 1, and needs no device."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float32]

Pitch = float | str | Sequence[float | str]
"""Hertz, a note such as `F#4`, or several of either to slide through."""

_NOTE = re.compile(r"([A-G])([#b]?)(\d)")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Wave(Enum):
    PULSE = "pulse"
    TRIANGLE = "triangle"
    """In sixteen steps, as on the NES."""
    SINE = "sine"
    SAW = "saw"
    BELL = "bell"
    """A sine with overtones that die away: a marimba when it decays fast."""
    NOISE = "noise"
    """Its pitch is how often it changes: about 2,000 rumbles and 20,000 hisses."""


@dataclass(frozen=True)
class Instrument:
    """A wave and its envelope. Times are in seconds."""

    wave: Wave = Wave.PULSE
    volume: float = 0.3
    duty: float = 0.5
    attack: float = 0.003
    decay: float = 0.0
    """How long the level takes to fall two thirds of the way to `sustain`. 0 holds it."""
    sustain: float = 0.0
    release: float = 0.012
    """The fade at the end, which is part of the note's length."""
    vibrato: float = 0.0
    """In semitones. It sets in once a note has been held for a moment."""

    def play(self, pitch: Pitch, seconds: float) -> Samples:
        time = np.arange(samples_in(seconds), dtype=np.float32)
        time /= RATE
        steps = _slide(pitch, len(time)) / RATE
        if self.vibrato:
            depth = self.vibrato * np.clip((time - 0.12) / 0.15, 0, 1)
            steps *= np.exp2(depth * np.sin(2 * np.pi * 6 * time) / 12)
        shape = self._oscillate(np.cumsum(steps), time)
        return np.asarray(shape * self._envelope(time, seconds) * self.volume, np.float32)

    def melody(self, notes: str, seconds: float) -> Samples:
        """Notes such as `C5 E5 . G5`, each `seconds` long. A dot is a rest."""
        return join(silence(seconds) if n == "." else self.play(n, seconds) for n in notes.split())

    def _oscillate(self, cycles: NDArray[np.float64], time: Samples) -> NDArray[np.floating]:
        # Only the count of cycles needs 64 bits. numpy's sine is ten times as fast in 32.
        phase: Samples = (cycles - np.floor(cycles)).astype(np.float32)
        match self.wave:
            case Wave.PULSE:
                # Centred on zero, so that a narrow pulse does not thump as it starts and stops.
                return 2 * np.subtract(phase < self.duty, self.duty, dtype=np.float32)
            case Wave.TRIANGLE:
                return np.asarray(np.round(np.abs(2 * phase - 1) * 15) / 7.5 - 1)
            case Wave.SINE:
                return np.asarray(np.sin(2 * np.pi * phase))
            case Wave.SAW:
                return 2 * phase - 1
            case Wave.BELL:
                turn = 2 * np.pi * phase
                overtones = 0.3 * np.sin(4 * turn) + 0.2 * np.sin(2 * turn)
                return np.asarray(0.7 * (np.sin(turn) + overtones * np.exp(-time * 14)))
            case Wave.NOISE:
                return _noise().take(cycles.astype(np.int64), mode="wrap")

    def _envelope(self, time: Samples, seconds: float) -> Samples:
        edges = np.minimum(
            time / max(self.attack, 1e-4), (seconds - time) / max(self.release, 1e-4)
        )
        level: Samples = np.clip(edges, 0, 1)
        if self.decay:
            level *= self.sustain + (1 - self.sustain) * np.exp(-time / self.decay)
        return level


@dataclass(frozen=True, eq=False)
class Effect:
    """A sound effect, synthesised when it is first needed."""

    make: Callable[[], Samples]
    steals: str | None = None
    """The channel of the song that falls silent while it plays, as on a console."""

    @cached_property
    def samples(self) -> Samples:
        return self.make()


def frequency(note: str) -> float:
    """The hertz of a note such as `A4`, `F#5` or `Bb2`, or `ValueError`."""
    match = _NOTE.fullmatch(note)
    if match is None:
        raise ValueError(f"'{note}' is not a note such as C4, F#5 or Bb2")
    letter, accidental, octave = match.groups()
    semitone = 12 * int(octave) + _SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental]
    return float(440 * 2 ** ((semitone - 57) / 12))


def samples_in(seconds: float) -> int:
    return round(seconds * RATE)


def silence(seconds: float) -> Samples:
    return np.zeros(samples_in(seconds), np.float32)


def join(parts: Iterable[Samples]) -> Samples:
    """One after another."""
    return np.concatenate(list(parts))


def mix(*parts: Samples) -> Samples:
    """All at once."""
    mixed = np.zeros(max(map(len, parts)), np.float32)
    for part in parts:
        mixed[: len(part)] += part
    return mixed


def low_pass(samples: Samples, cutoff: float) -> Samples:
    """Muffle what lies above `cutoff` hertz."""
    window = np.hanning(max(3, round(RATE / cutoff) | 1))
    muffled = np.convolve(samples, window / window.sum())
    return muffled[len(window) // 2 :][: len(samples)].astype(np.float32)


def _slide(pitch: Pitch, length: int) -> NDArray[np.float64]:
    stops = [pitch] if isinstance(pitch, str | float | int) else pitch
    octaves = np.log2([frequency(stop) if isinstance(stop, str) else stop for stop in stops])
    if len(octaves) == 1:
        return np.full(length, np.exp2(octaves[0]))
    return np.exp2(np.interp(np.linspace(0, len(stops) - 1, length), range(len(stops)), octaves))


@cache
def _noise() -> Samples:
    return np.random.default_rng(0).choice([-1.0, 1.0], 1 << 15).astype(np.float32)
