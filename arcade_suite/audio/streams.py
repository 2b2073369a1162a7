"""Tracks and effects as a voice plays them."""

from functools import lru_cache
from io import BytesIO

import numpy as np

from arcade_suite.audio.synth import RATE, Effect, Samples, low_pass
from arcade_suite.audio.tracker import Track
from arcade_suite.backend.voices import Source

_MUFFLED_ABOVE = 700  # hertz
_FILTER_MARGIN = RATE // _MUFFLED_ABOVE


class Stream(Source):
    """Tracks mixed as they play. They loop inside the stream: `Player.loop` would leave a gap."""

    def __init__(
        self, *tracks: Track, loop_start: int | None = None, muffled: bool = False
    ) -> None:
        super().__init__(RATE)
        self._tracks, self._loop_start, self._muffled = tracks, loop_start, muffled
        self._length, self._position = len(tracks[0]), 0

    def seek(self, timestamp: float) -> None:
        self._position = round(timestamp * RATE)

    def read(self, count: int) -> bytes:
        start, end = self._position, self._position + count
        if self._loop_start is None:
            end = min(end, self._length)
        if end <= start:
            return b""
        self._position = end
        if self._muffled:
            wider = self._samples(start - _FILTER_MARGIN, end + _FILTER_MARGIN)
            chunk = low_pass(wider, _MUFFLED_ABOVE)[_FILTER_MARGIN:-_FILTER_MARGIN]
        else:
            chunk = self._samples(start, end)
        return bytes((np.clip(chunk, -1, 1) * 32767).astype(np.int16))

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


class Shot(Source):
    """An effect, once through."""

    def __init__(self, effect: Effect, *, muffled: bool) -> None:
        super().__init__(RATE)
        self._data = BytesIO(_encoded(effect, muffled))

    def seek(self, timestamp: float) -> None:
        self._data.seek(2 * round(timestamp * RATE))

    def read(self, count: int) -> bytes:
        return self._data.read(2 * count)


@lru_cache(maxsize=32)
def _encoded(effect: Effect, muffled: bool) -> bytes:
    return Stream(Track([effect.samples]), muffled=muffled).read(len(effect.samples))
