"""Keeps images that were slow to make on disk, so that the next start is quick."""

import hashlib
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import zstandard
from PIL import Image

from arcade_suite.core.paths import PACKAGE, RESOURCES

MAX_BYTES = 64 * 2**20
_WORTH_KEEPING = 0.001  # seconds


class ArtCache:
    """It keeps nothing until it is given a folder. Any of its files can be deleted at any time."""

    def __init__(self) -> None:
        self._folder: Path | None = None

    def keep_in(self, folder: Path) -> None:
        """It also forgets what has gone unused the longest, until the folder is small enough."""
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            self._folder, total = folder, 0
            for path in sorted(folder.glob("*.rgba"), key=os.path.getmtime, reverse=True):
                total += path.stat().st_size
                if total > MAX_BYTES:
                    path.unlink()

    def get(
        self, recipe: str, size: tuple[int, int], make: Callable[[], Image.Image]
    ) -> Image.Image:
        """An RGBA image. `recipe` must hold all that shapes it, so that none is ever stale."""
        if (image := self.find(recipe, size)) is None:
            started = time.perf_counter()
            image = make()
            if time.perf_counter() - started > _WORTH_KEEPING:
                self.keep(recipe, image)
        return image

    def holds(self, recipe: str, size: tuple[int, int]) -> bool:
        return (path := self._path(recipe, size)) is not None and os.access(path, os.R_OK)

    def find(self, recipe: str, size: tuple[int, int]) -> Image.Image | None:
        if path := self._path(recipe, size):
            with suppress(OSError, ValueError, zstandard.ZstdError):  # Then it is made again.
                with zstandard.open(path, "rb") as file:
                    image = Image.frombytes("RGBA", size, file.read(4 * size[0] * size[1] + 1))
                os.utime(path)
                return image
        return None

    def keep(self, recipe: str, image: Image.Image) -> None:
        if path := self._path(recipe, image.size):
            with suppress(OSError):
                packer = zstandard.ZstdCompressor(level=1, write_checksum=True)
                path.write_bytes(packer.compress(image.convert("RGBA").tobytes()))

    def _path(self, recipe: str, size: tuple[int, int]) -> Path | None:
        digest = hashlib.sha256(f"{size} {recipe}".encode(errors="backslashreplace")).hexdigest()
        return self._folder and self._folder / f"{digest[:32]}.rgba"


ART_CACHE = ArtCache()


@cache
def edition() -> str:
    """For the recipe of what code paints. An edit, an upgrade or a new build changes it."""
    # pathlib's walk takes twice as long, and the first frame waits for this.
    names = (f"{folder}/{name}" for folder, _, names in os.walk(PACKAGE) for name in names)
    sources = [name for name in names if name.endswith(".py")]
    files = [*sources, *map(str, RESOURCES.glob("text/*")), sys.executable]
    return f"{PACKAGE} {sum(map(os.path.getmtime, files))}"
