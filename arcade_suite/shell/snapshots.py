"""Pictures of the screen, as PNG files."""

import io
from pathlib import Path

from PIL import Image

from arcade_suite.core.files import dated_path
from arcade_suite.core.outputs import Written, write_output
from arcade_suite.core.paths import data_folder


def write_png(image: Image.Image, path: Path) -> Written:
    png = io.BytesIO()
    image.save(png, "PNG")
    return write_output(path, png.getvalue())


def save_snapshot(image: Image.Image, name: str) -> Path:
    """Keep a picture in the player's data folder, and say where."""
    path = dated_path(data_folder() / "screenshots", name, ".png")
    write_png(image, path)
    return path
