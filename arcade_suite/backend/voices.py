"""pyglet's sound: players that are kept and reused, and a device that can be opened again."""

import math
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

from pyglet.media import Player, StreamingSource, drivers
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.player_worker_thread import PlayerWorkerThread

from arcade_suite.backend.startup import hushed_libraries

_SILENCE = -10_000

# pyglet drops and repeats samples to keep sound in step with video. Music only stutters from it.
AbstractAudioPlayer.audio_desync_time_minor = 1e6
AbstractAudioPlayer.audio_desync_time_critical = 1e6
# Its buffers hold 0.9 s, and it would look at each of them 50 times a second.
PlayerWorkerThread._nap_time = 0.08


def hundredths_of_decibels(gain: float) -> int:
    """pyglet's takes 10 dB off for each halving, where its other drivers take 6."""
    return max(round(2000 * math.log10(min(gain, 1))), _SILENCE) if gain > 0 else _SILENCE


if directsound := sys.modules.get("pyglet.media.drivers.directsound.adaptation"):
    vars(directsound)["_gain2db"] = hundredths_of_decibels


class Source(StreamingSource):
    """Mono sound of 16 bits, made as it plays."""

    def __init__(self, rate: int) -> None:
        self.audio_format = AudioFormat(1, 16, rate)  # type: ignore[assignment]

    def read(self, count: int) -> bytes:
        """The next samples: fewer at its end, and then none."""
        raise NotImplementedError

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData | None:
        data = self.read(num_bytes // 2)
        return AudioData(data, len(data)) if data else None


class Voice(Player):
    """A player that holds on to its place in the sound driver when its source ends."""

    def load(self, source: Source) -> None:
        self.pause()
        replacing = self.source is not None
        self.queue(source)
        if replacing:
            self.next_source()

    def on_eos(self) -> None:
        """Do nothing: this arrives late, and by then the voice may be playing something new."""

    def discard(self) -> None:
        """Even if its device has gone."""
        with suppress(Exception):
            self.delete()
        self._audio_player = None


def driver_name() -> str | None:
    """None if there is no sound."""
    name = type(drivers.get_audio_driver()).__name__.removesuffix("Driver")
    return None if name in ("Silent", "NoneType") else name


def device_has_failed() -> bool:
    """An error ends the thread in which pyglet feeds the device, and it tells nobody."""
    worker = getattr(drivers.get_audio_driver(), "worker", None)
    return worker is not None and not worker.is_alive()


def reopen_device() -> None:
    """Once every voice is discarded. While there is still no device, it raises some error."""
    old: Any = drivers.get_audio_driver()
    package = import_module(type(old).__module__.rpartition(".")[0])
    with hushed_libraries():
        with suppress(Exception):
            old.delete()
        vars(drivers)["_audio_driver"] = package.create_audio_driver()
