"""Reads the tracker notation of `resources/songs`, which docs/sound.md describes."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from arcade_suite.audio.synth import Instrument, Wave, frequency
from arcade_suite.core.errors import SuiteError, unknown

DRUMS = "kshoct"
"""Kick, snare, closed hat, open hat, crash and tom: the notes of a noise channel."""

_SETTINGS = [setting.name for setting in fields(Instrument) if setting.name != "wave"]


class Note(NamedTuple):
    name: str | None
    """A pitch, a chord of pitches joined by `+`, or a drum. None is a rest."""
    steps: int


Pattern = dict[str, list[Note]]
"""The notes of each channel that plays."""


@dataclass
class Score:
    tempo: float = 120
    """Beats a minute."""
    steps_per_beat: int = 4
    steps_per_bar: int = 16
    channels: dict[str, Instrument] = field(default_factory=dict)
    patterns: dict[str, Pattern] = field(default_factory=dict)
    order: list[str] = field(default_factory=list)
    loop: int | None = None
    """Where in `order` the song goes back to. None plays it once."""


def steps_in(notes: list[Note]) -> int:
    return sum(note.steps for note in notes)


def pattern_steps(pattern: Pattern) -> int:
    """A pattern is as long as its longest channel. The others repeat to fill it."""
    return max(map(steps_in, pattern.values()), default=0)


def parse_score(text: str, source: str) -> Score:
    """Parse a song, or raise a `SuiteError` that names `source`, the line and the cause."""
    reader = _Reader()
    for number, line in enumerate(text.splitlines(), start=1):
        # A comment starts a word, since # inside one is a sharp.
        words = f" {line}".partition(" #")[0].split()
        try:
            if words:
                reader.read(words[0], words[1:])
        except ValueError as error:
            raise SuiteError(f"{source}, line {number}: {error}") from error
    if not reader.score.order:
        raise SuiteError(f"{source}: has no 'play' line")
    return reader.score


class _Reader:
    def __init__(self) -> None:
        self.score = Score()
        self._pattern: Pattern | None = None
        self._written: set[str] = set()

    def read(self, first: str, rest: list[str]) -> None:
        score = self.score
        match first, rest:
            case "tempo", [beats]:
                score.tempo = _count(beats)
            case "steps", [per_beat, per_bar]:
                score.steps_per_beat, score.steps_per_bar = _count(per_beat), _count(per_bar)
            case "channel", [name, wave, *settings]:
                score.channels[name] = _instrument(wave, settings)
            case "pattern", [name]:
                self._begin(name, {})
            case "pattern", [name, "like", other]:
                self._begin(name, dict(self._find(other)))
            case "play", [_, *_]:
                self._play(rest)
            case _ if first in score.channels and self._pattern is not None:
                self._write(self._pattern, first, " ".join(rest))
            case _:
                raise ValueError(f"cannot read '{' '.join([first, *rest])}'")

    def _begin(self, name: str, pattern: Pattern) -> None:
        self._pattern = self.score.patterns[name] = pattern
        self._written = set()

    def _find(self, name: str) -> Pattern:
        if name not in self.score.patterns:
            raise ValueError(unknown("pattern", name, self.score.patterns))
        return self.score.patterns[name]

    def _write(self, pattern: Pattern, channel: str, text: str) -> None:
        if channel not in self._written:
            self._written.add(channel)
            pattern[channel] = []
        notes = pattern[channel]
        for bar in filter(str.strip, text.split("|")):
            before = steps_in(notes)
            for word in bar.split():
                _add_note(notes, word, self.score.channels[channel])
            if (steps := steps_in(notes) - before) != self.score.steps_per_bar:
                raise ValueError(
                    f"the bar '{bar.strip()}' has {steps} steps, not {self.score.steps_per_bar}"
                )

    def _play(self, names: list[str]) -> None:
        for name in names:
            if name == "loop":
                self.score.loop = len(self.score.order)
                continue
            pattern = self._find(name)
            if not pattern_steps(pattern):
                raise ValueError(f"pattern {name} is empty")
            for channel, notes in pattern.items():
                if not notes or pattern_steps(pattern) % steps_in(notes):
                    raise ValueError(f"{channel} does not fill pattern {name} evenly")
            self.score.order.append(name)
        if self.score.loop == len(self.score.order):
            raise ValueError("'loop' needs a pattern after it")


def _add_note(notes: list[Note], word: str, instrument: Instrument) -> None:
    name, _, length = word.partition(":")
    steps = _count(length or "1")
    if name == "-":
        if not notes:
            raise ValueError("'-' has no note to hold")
        notes[-1] = Note(notes[-1].name, notes[-1].steps + steps)
        return
    if name != "." and instrument.wave is Wave.NOISE:
        if name not in tuple(DRUMS):
            raise ValueError(unknown("drum", name, DRUMS))
    elif name != ".":
        for pitch in name.split("+"):
            frequency(pitch)
    notes.append(Note(None if name == "." else name, steps))


def _instrument(wave: str, settings: list[str]) -> Instrument:
    values: dict[str, Any] = {}
    for setting in settings:
        name, _, value = setting.partition("=")
        if name not in _SETTINGS:
            raise ValueError(unknown("setting", name, _SETTINGS))
        values[name] = float(value)
    return replace(Instrument(Wave(wave)), **values)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ValueError(f"'{text}' is not a whole number above 0")
    return int(text)
