"""Each game's cover, painted by the game itself and kept as a picture."""

import math
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

import numpy as np
from PIL import Image

from arcade_suite.core.game import Game
from arcade_suite.core.geometry import Rect
from arcade_suite.core.paths import PACKAGE, RESOURCES
from arcade_suite.graphics import svg
from arcade_suite.graphics.art_cache import ART_CACHE
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing, Raster
from arcade_suite.graphics.surface import Surface

COVER = Rect(0, 0, 640, 360)
ASPECT = COVER.width / COVER.height


@dataclass(frozen=True, eq=False)
class Thumbnail:
    """A cover `width` units wide with rounded corners, anchored at its top left."""

    image: Image.Image
    width: float
    radius: float

    def rasterise(self, scale: float) -> Raster:
        size = self.width, self.width / ASPECT
        mask = Drawing(*size, svg.rect(0, 0, *size, "#fff", self.radius)).rasterise(scale).image
        image = self.image.resize(mask.size, Image.Resampling.LANCZOS)
        image.putalpha(mask.getchannel("A"))
        return Raster(image, (0, 0))


def photograph(canvas: Canvas, game: Game, width: float) -> Surface:
    """The cover with as many pixels as `width` units of the canvas have.

    From the cache, it spares the launcher loading the game's art at all.
    """
    scale = canvas.scale * width / COVER.width
    size = math.ceil(COVER.width * scale - 1e-6), math.ceil(COVER.height * scale - 1e-6)
    image = ART_CACHE.get(
        f"{game.cover} {scale} {_edition()}",
        size,
        lambda: canvas.compose(resolve_name(game.cover), COVER, scale).image().convert("RGBA"),
    )
    surface = Surface(canvas.surface.window, size, offscreen=True)
    surface.write(np.frombuffer(image.tobytes("raw", "BGRA"), np.uint32).reshape(size[::-1]), 0, 0)
    return surface


@cache
def _edition() -> str:
    """It changes whenever the program does: by an edit, an upgrade or a new stand-alone build."""
    files = [*PACKAGE.rglob("*.py"), *RESOURCES.glob("text/*"), Path(sys.executable)]
    return f"{PACKAGE} {sum(path.stat().st_mtime_ns for path in files)}"
