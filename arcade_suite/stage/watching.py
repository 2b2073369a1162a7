"""`play --watch`: notices when a level, or any file that it uses, has been saved."""

import os
from pathlib import Path

from arcade_suite.core.timestep import ticks
from arcade_suite.making.kit import LevelKit

INTERVAL = ticks(0.2)

_Fingerprints = list[tuple[int, int] | None]


class Watcher:
    _seen: _Fingerprints
    _loaded: _Fingerprints

    def __init__(self, kit: LevelKit, level: str | None) -> None:
        self.holding = False
        """Whether the rules stand still because the designer is in another window."""
        self._kit, self._now = kit, 0
        self._watch(level)

    def poll(self, level: str | None) -> bool:
        """Call on every tick, with the level in play. It says whether to load that again."""
        self._now += 1
        if self._now % INTERVAL or level is None:
            return False
        if level != self._level:
            self._watch(level)
        before, self._seen = self._seen, self._fingerprints()
        # Only files that have stood still for one interval, so that half a save is never read.
        if is_saved := before == self._seen != self._loaded:
            self._watch(level, self._files)
        return is_saved

    def _watch(self, level: str | None, known: tuple[Path, ...] = ()) -> None:
        """A broken tileset hides the files that it names, so the `known` ones stay watched."""
        files = self._kit.sources(level).files if level else []
        self._level = level
        self._files = tuple({path for path in (*files, *known) if not os.path.isdir(path)})  # noqa: PTH112
        self._loaded = self._seen = self._fingerprints()

    def _fingerprints(self) -> _Fingerprints:
        return list(map(_fingerprint, self._files))


def _fingerprint(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
