"""pyglet players that are kept and reused, and the streams that they play."""

import numpy as np
from numpy.typing import NDArray
from pyglet.media import Player, StreamingSource
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer

from arcade_suite.audio.synth import RATE, Samples, low_pass

Pcm = NDArray[np.int16]

_FORMAT = AudioFormat(channels=1, sample_size=16, sample_rate=RATE)
_MUFFLED_ABOVE = 700  # hertz
_FILTER_MARGIN = RATE // _MUFFLED_ABOVE

# pyglet drops and repeats samples to keep sound in step with video. Music only stutters from it.
AbstractAudioPlayer.audio_desync_time_minor = 1e6
AbstractAudioPlayer.audio_desync_time_critical = 1e6


def to_pcm(samples: Samples) -> Pcm:
    return (np.clip(samples, -1, 1) * 32767).astype(np.int16)


class Stream(StreamingSource):
    """Samples that end, or that loop inside the stream. `Player.loop` would leave a gap."""

    def __init__(self, pcm: Pcm, loop_start: int | None = None, *, muffled: bool = False) -> None:
        self.audio_format = _FORMAT  # type: ignore[assignment]
        self._pcm, self._loop_start, self._muffled = pcm, loop_start, muffled
        self._position = 0

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        self._position = round(timestamp * RATE)

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData | None:
        start, end = self._position, self._position + num_bytes // 2
        if self._loop_start is None:
            end = min(end, len(self._pcm))
        if end <= start:
            return None
        self._position = end
        if self._muffled:
            wider = self._samples(start - _FILTER_MARGIN, end + _FILTER_MARGIN).astype(np.float32)
            chunk = low_pass(wider, _MUFFLED_ABOVE)[_FILTER_MARGIN:-_FILTER_MARGIN].astype(np.int16)
        else:
            chunk = self._samples(start, end)
        return AudioData(chunk.tobytes(), chunk.nbytes)

    def _samples(self, start: int, end: int) -> Pcm:
        at = np.arange(start, end)
        if (loop := self._loop_start) is not None:
            at = np.where(at < loop, at, loop + (at - loop) % (len(self._pcm) - loop))
        return self._pcm.take(at, mode="clip")


class Voice(Player):
    """A player that holds on to its place in the sound driver when its stream ends."""

    def load(self, stream: Stream) -> None:
        self.pause()
        replacing = self.source is not None
        self.queue(stream)
        if replacing:
            self.next_source()

    def on_eos(self) -> None:
        """Do nothing: this arrives late, and by then the voice may be playing something new."""
