"""pyglet players that are kept and reused, and the streams that they play."""

import numpy as np
from pyglet.media import Player, StreamingSource
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer

from arcade_suite.audio.synth import RATE, Samples, low_pass
from arcade_suite.audio.tracker import Track

_FORMAT = AudioFormat(channels=1, sample_size=16, sample_rate=RATE)
_MUFFLED_ABOVE = 700  # hertz
_FILTER_MARGIN = RATE // _MUFFLED_ABOVE

# pyglet drops and repeats samples to keep sound in step with video. Music only stutters from it.
AbstractAudioPlayer.audio_desync_time_minor = 1e6
AbstractAudioPlayer.audio_desync_time_critical = 1e6


class Stream(StreamingSource):
    """Tracks mixed as they play. They loop inside the stream: `Player.loop` would leave a gap."""

    def __init__(
        self, *tracks: Track, loop_start: int | None = None, muffled: bool = False
    ) -> None:
        self.audio_format = _FORMAT  # type: ignore[assignment]
        self._tracks, self._loop_start, self._muffled = tracks, loop_start, muffled
        self._length, self._position = len(tracks[0]), 0

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        self._position = round(timestamp * RATE)

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData | None:
        start, end = self._position, self._position + num_bytes // 2
        if self._loop_start is None:
            end = min(end, self._length)
        if end <= start:
            return None
        self._position = end
        if self._muffled:
            wider = self._samples(start - _FILTER_MARGIN, end + _FILTER_MARGIN)
            chunk = low_pass(wider, _MUFFLED_ABOVE)[_FILTER_MARGIN:-_FILTER_MARGIN]
        else:
            chunk = self._samples(start, end)
        data = (np.clip(chunk, -1, 1) * 32767).astype(np.int16).tobytes()
        return AudioData(data, len(data))

    def _samples(self, start: int, end: int) -> Samples:
        """With silence before the beginning, and after the end of what does not loop."""
        samples, at, loop = np.zeros(end - start, np.float32), max(start, 0), self._loop_start
        while at < end and (at < self._length or loop is not None):
            inside = at if loop is None or at < loop else loop + (at - loop) % (self._length - loop)
            count = min(end - at, self._length - inside)
            for track in self._tracks:
                samples[at - start : at - start + count] += track.read(inside, inside + count)
            at += count
        return samples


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
