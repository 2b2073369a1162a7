"""Each game's cover, painted by the game itself and kept as a picture."""

from dataclasses import dataclass
from pkgutil import resolve_name

from PIL import Image

from arcade_suite.backend.surface import Surface
from arcade_suite.core.game import Game
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.composition import Steps
from arcade_suite.graphics.pictures import Drawing, Raster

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
        image = self.image.resize(mask.size, Image.Resampling.LANCZOS, reducing_gap=2)
        image.putalpha(mask.getchannel("A"))
        return Raster(image, (0, 0))


def photograph(canvas: Canvas, game: Game, width: float) -> Steps[Surface]:
    """The cover with as many pixels as `width` units of the canvas have.

    From the cache, it spares the launcher loading the game's art at all.
    """
    scale = canvas.scale * width / COVER.width
    return canvas.composing(
        lambda on: resolve_name(game.cover)(on), COVER, scale, keep_as=game.cover
    )
