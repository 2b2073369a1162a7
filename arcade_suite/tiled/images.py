"""Opens the images that a map names. One that is missing, damaged or vast is simply None."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image

MAX_IMAGE_PIXELS = 4096 * 4096
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TGA", "TIFF")
_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError)


def exists(path: Path) -> bool:
    """Whether it is an ordinary file. A name in a map may be too long to ask about, or a pipe."""
    try:
        return path.is_file()
    except OSError:
        return False


def image_size(path: Path) -> tuple[int, int] | None:
    with suppress(*_UNREADABLE), _opened(path) as image:
        return image.size
    return None


def open_image(path: Path) -> Image.Image | None:
    with suppress(*_UNREADABLE), _opened(path) as image:
        return image.convert("RGBA")
    return None


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    if not exists(path):
        raise FileNotFoundError(path)
    with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
        if image.width * image.height > MAX_IMAGE_PIXELS:
            raise ValueError(f"{path} is too large")
        yield image
