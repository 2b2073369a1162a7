"""Each game's cover, painted once by the game itself and kept as a picture."""

from dataclasses import dataclass
from pkgutil import resolve_name

from PIL import Image

from arcade_suite.core.game import Game
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics import svg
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


_photographs: dict[str, tuple[float, Surface]] = {}
"""Each game's latest, and its scale, so that coming back to the launcher is quick."""


def photograph(canvas: Canvas, game: Game, width: float) -> Surface:
    """The cover with as many pixels as `width` units of the canvas have."""
    scale = canvas.scale * width / COVER.width
    if game.id not in _photographs or _photographs[game.id][0] != scale:
        _photographs[game.id] = scale, canvas.compose(resolve_name(game.cover), COVER, scale)
    return _photographs[game.id][1]
