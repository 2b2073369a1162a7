"""Turns SVG into pixels, and can keep the slow results on disk for the next start."""

import hashlib
import io
import os
import time
from contextlib import suppress
from pathlib import Path

import resvg_py
import zstandard
from PIL import Image

MAX_CACHE_BYTES = 64 * 2**20
_WORTH_KEEPING = 0.001  # seconds


class Rasteriser:
    """A file is named after all that shapes it, so none is ever stale, and any can be deleted."""

    def __init__(self) -> None:
        self._folder: Path | None = None

    def cache_in(self, folder: Path) -> None:
        """Keep results in `folder`, and forget those that have gone unused the longest."""
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            self._folder = folder
            files = sorted(((path.stat(), path) for path in folder.glob("*.rgba")), key=_last_use)
            excess = sum(status.st_size for status, _ in files) - MAX_CACHE_BYTES
            for status, path in files:
                if excess > 0:
                    path.unlink()
                    excess -= status.st_size

    def render(self, markup: str, size: tuple[int, int]) -> Image.Image:
        box = 'width="{}" height="{}"'.format(*size)
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{markup}</svg>'
        if self._folder is None:
            return _render(svg)
        name = hashlib.sha256(f"{resvg_py.__version__} {svg}".encode()).hexdigest()[:32]
        path = self._folder / f"{name}.rgba"
        with suppress(OSError, ValueError, zstandard.ZstdError):  # Then it is made again.
            with zstandard.open(path, "rb") as file:
                image = Image.frombytes("RGBA", size, file.read(4 * size[0] * size[1] + 1))
            os.utime(path)
            return image
        started = time.perf_counter()
        image = _render(svg)
        if time.perf_counter() - started > _WORTH_KEEPING:
            with suppress(OSError):
                packer = zstandard.ZstdCompressor(level=1, write_checksum=True)
                path.write_bytes(packer.compress(image.tobytes()))
        return image


RASTERISER = Rasteriser()


def _render(svg: str) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _last_use(file: tuple[os.stat_result, Path]) -> float:
    return file[0].st_mtime
