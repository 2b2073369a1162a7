"""Opens the images that a map names, and says what is wrong with one that cannot be drawn."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from arcade_suite.core.files import describe
from arcade_suite.tiled.limits import MAX_FILES, MAX_IMAGE_PIXELS

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TGA", "TIFF")
_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError)


def exists(path: Path) -> bool:
    """Whether it is an ordinary file. A name in a map may be too long to ask about, or a pipe."""
    try:
        return path.is_file()
    except OSError:
        return False


def image_size(path: Path) -> tuple[int, int] | None:
    """From its header alone. None if it is missing, vast or no image."""
    with suppress(*_UNREADABLE), _opened(path) as image:
        return image.size
    return None


def open_image(path: Path) -> Image.Image | None:
    with suppress(*_UNREADABLE), _opened(path) as image:
        return image.convert("RGBA")
    return None


def image_fault(path: Path) -> str | None:
    """Why a file that exists cannot be drawn. It is decoded once for each time that it changes."""
    status = path.stat()
    return _fault(path.absolute(), status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=MAX_FILES)
def _fault(path: Path, *_edition: int) -> str | None:
    try:
        with _opened(path) as image:
            image.load()
    except Image.DecompressionBombError:
        return f"has more than the limit of {MAX_IMAGE_PIXELS:,} pixels (4096 by 4096)"
    except UnidentifiedImageError:
        return f"is damaged, or is none of {', '.join(_FORMATS)}"
    except PermissionError as error:
        return f"cannot be read: {describe(error)}"
    except _UNREADABLE:
        return "is cut short or damaged"
    return None


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    if not exists(path):
        raise FileNotFoundError(path)
    with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
        if image.width * image.height > MAX_IMAGE_PIXELS:
            raise Image.DecompressionBombError(path)
        yield image
