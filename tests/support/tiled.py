"""The real Tiled program and its rasteriser, run with settings of their own."""

import os
import subprocess

from PIL import Image

from tests.support.tools import require


def tiled_environment(folder):
    """Variables for a Tiled that keeps its settings in `folder` and makes no network request."""
    settings = folder / "config/mapeditor.org/tiled.conf"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    places = {"XDG_CONFIG_HOME": "config", "XDG_DATA_HOME": "data", "XDG_CACHE_HOME": "cache"}
    variables = {name: str(folder / place) for name, place in places.items()}
    return variables | {"XDG_RUNTIME_DIR": str(folder), "LANGUAGE": "en"}


def run_offscreen(folder, program, *arguments):
    require(program)
    variables = os.environ | tiled_environment(folder) | {"QT_QPA_PLATFORM": "offscreen"}
    command = [program, *map(str, arguments)]
    done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


def rasterise(path, folder=None):
    """The map as `tmxrasterizer` draws it."""
    folder = folder or path.parent
    run_offscreen(folder, "tmxrasterizer", "--no-smoothing", path, folder / "rasterised.png")
    with Image.open(folder / "rasterised.png") as image:
        return image.convert("RGBA")
