"""Plays songs and effects on a fixed pool of voices."""

import logging
import math
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

from arcade_suite.audio.streams import Shot, Stream
from arcade_suite.audio.synth import RATE, Effect
from arcade_suite.audio.tracker import load_song
from arcade_suite.backend.voices import Voice, device_has_failed, reopen_device
from arcade_suite.core.settings import MAX_VOLUME, Settings

log = logging.getLogger(__name__)

EFFECT_VOICES = 12
MUSIC_VOICES = 8
"""Enough for a console's four channels, each both clear and muffled."""

_SOFTENED = 0.35
_RETRY_SECONDS = 3


class _Part(NamedTuple):
    """What one music voice plays."""

    channel: str | None
    muffled: bool
    stream: Stream


class Mixer:
    """If the sound device fails it falls silent until there is one again, and the game goes on."""

    def __init__(self, settings: Settings, *, silent: bool = False) -> None:
        self.song: str | None = None
        self.muffled = False
        """A low-pass over effects and a console song, as under water."""
        self.softened = False
        """Quieter music, as behind the pause menu."""
        self._settings = settings
        self._effect_voices: list[Voice] = []
        self._music_voices: list[Voice] = []
        self._composer = ThreadPoolExecutor(max_workers=1)
        self._coming: Future[list[_Part]] | None = None
        self._playing: list[tuple[Voice, _Part]] = []
        self._busy_until: dict[Voice, float] = {}
        self._stolen_until: dict[str | None, float] = {}
        self._now = 0.0
        self._suspended = self._console = self._has_warned = False
        self._retry_at = math.inf
        if not silent:
            self._make_voices()

    def play(self, effect: Effect, volume: float = 1) -> None:
        """Play an effect. When every voice is busy, the one nearest its end makes way."""
        if not self._effect_voices or self._suspended:
            return
        ends = self._now + len(effect.samples) / RATE
        voice = min(self._effect_voices, key=self._busy_until.__getitem__)
        self._busy_until[voice] = ends
        if effect.steals is not None and self._settings.effects_volume:
            self._stolen_until[effect.steals] = max(ends, self._stolen_until.get(effect.steals, 0))
        with self._falling_silent_on_failure():
            voice.load(Shot(effect, muffled=self.muffled))
            voice.volume = volume * _gain(self._settings.effects_volume)
            voice.play()

    def preload(self, *effects: Effect) -> None:
        """Synthesise effects beside the game, so that the first of each does not stutter."""
        for effect in effects if self._effect_voices else ():
            self._composer.submit(getattr, effect, "samples")

    def music(self, song: str | None, *, console: bool = False) -> None:
        """Change to a song of `resources/songs`, unless it is playing already. None stops it.

        In a `console` song each channel has its own voices, so that it can be stolen or muffled at
        once instead of when the device's buffer runs out.
        """
        if song == self.song:
            return
        self.song, self._console = song, console
        with self._falling_silent_on_failure():
            for voice, _ in self._playing:
                voice.pause()
        self._playing = []
        if self._coming is not None:
            self._coming.cancel()
        # Synthesis takes a few frames' time, so it happens beside the game.
        wanted = song is not None and self._music_voices
        self._coming = self._composer.submit(_prepare, str(song), console) if wanted else None

    def suspend(self, suspended: bool) -> None:
        """Hold all sound, as while the window is hidden."""
        self._suspended = suspended
        with self._falling_silent_on_failure():
            for voice in self._effect_voices:
                voice.pause()
            for voice, _ in self._playing:
                voice.pause() if suspended else voice.play()

    def update(self, seconds: float) -> None:
        """Call once a frame."""
        self._now += seconds
        if self._now >= self._retry_at:
            self._try_again()
        elif self._effect_voices and device_has_failed():
            self._fall_silent("it stopped")
        if self._coming is not None and self._coming.done() and not self._suspended:
            parts, self._coming = self._coming.result(), None
            self._start(parts)
        for voice, part in self._playing:
            if voice.volume != (volume := self._volume(part)):
                with self._falling_silent_on_failure():
                    voice.volume = volume

    def close(self) -> None:
        self._composer.shutdown(wait=False, cancel_futures=True)
        self._drop_voices()
        self._retry_at = math.inf

    def _start(self, parts: list[_Part]) -> None:
        self._playing = list(zip(self._music_voices, parts, strict=False))
        with self._falling_silent_on_failure():
            for voice, part in self._playing:
                voice.load(part.stream)
                voice.volume = self._volume(part)
            for voice, _ in self._playing:
                voice.play()

    def _make_voices(self) -> None:
        self._effect_voices = [Voice() for _ in range(EFFECT_VOICES)]
        self._music_voices = [Voice() for _ in range(MUSIC_VOICES)]
        self._busy_until = dict.fromkeys(self._effect_voices, 0.0)

    def _drop_voices(self) -> None:
        for voice in self._effect_voices + self._music_voices:
            voice.discard()
        self._effect_voices, self._music_voices, self._playing, self._coming = [], [], [], None

    def _fall_silent(self, cause: object) -> None:
        if not self._has_warned:
            log.warning("the sound device failed, so the game goes on without sound: %s", cause)
        self._drop_voices()
        self._retry_at, self._has_warned = self._now + _RETRY_SECONDS, True

    def _try_again(self) -> None:
        with self._falling_silent_on_failure():
            reopen_device()
            self._make_voices()
            song, self.song, self._retry_at = self.song, None, math.inf
            self.music(song, console=self._console)

    def _volume(self, part: _Part) -> float:
        stolen = self._stolen_until.get(part.channel, 0) > self._now
        if stolen or (part.channel is not None and part.muffled != self.muffled):
            return 0
        return _gain(self._settings.music_volume) * (_SOFTENED if self.softened else 1)

    @contextmanager
    def _falling_silent_on_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Each of pyglet's sound drivers has errors of its own.
            self._fall_silent(error)


def _prepare(name: str, console: bool) -> list[_Part]:
    song = load_song(name)
    if not console:
        return [_Part(None, False, Stream(*song.tracks.values(), loop_start=song.loop_start))]
    return [
        _Part(channel, muffled, Stream(track, loop_start=song.loop_start, muffled=muffled))
        for muffled in (False, True)
        for channel, track in song.tracks.items()
    ]


def _gain(volume: int) -> float:
    """Steps that sound even: the ear hears loudness by ratios."""
    return float((volume / MAX_VOLUME) ** 1.6)
