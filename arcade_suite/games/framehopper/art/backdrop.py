"""The sky and the layers of distance that slide past behind a level."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from arcade_suite.games.framehopper.art.kit import Placed, stamp
from arcade_suite.games.framehopper.art.palette import PALETTE
from arcade_suite.graphics.pictures import PixelArt

_SCREEN, _HORIZON = 192, 96


@dataclass(frozen=True)
class Layer:
    art: PixelArt
    """Repeats sideways. It is anchored at the top left."""
    top: int
    """Where it is on the screen when the camera is at the bottom of the level."""
    parallax: float
    """How far it moves for each pixel that the camera does."""
    drift: float = 0.0
    """Pixels a tick that it moves to the left by itself."""

    @cached_property
    def deepened(self) -> PixelArt:
        """Land goes on down, for a camera so high that nearer layers sink past its foot."""
        image = self.art.image
        foot = image.crop((0, image.height - 1, image.width, image.height))
        if self.drift or foot.getchannel("A").histogram()[0] or self.top + image.height < _HORIZON:
            return self.art
        deep = foot.resize((image.width, max(_SCREEN - self.top, image.height)))
        deep.paste(image)
        return PixelArt(deep)


@dataclass(frozen=True)
class Backdrop:
    sky: str
    """A CSS colour."""
    layers: Sequence[Layer]
    """From far to near."""

    def placed(self, scroll: float, climb: float, tick: int, width: int) -> Iterator[Placed]:
        """What covers a screen when the camera is `scroll` along and `climb` above the bottom."""
        for layer in self.layers:
            period = layer.art.image.width
            shift = int(scroll * layer.parallax + tick * layer.drift) % period
            for x in range(-shift, width, period):
                yield (
                    layer.deepened if climb else layer.art,
                    x,
                    layer.top + int(climb * layer.parallax),
                )


def pattern(width: int, height: int, color: str | None, *placed: Placed) -> PixelArt:
    """Pictures on a plain or clear ground. What leaves one side comes back on the other."""
    image = Image.new("RGBA", (width, height), PALETTE.get(color, color) if color else 0)
    for art, x, y in placed:
        for wrap in (-width, 0, width):
            stamp(image, art, x + wrap, y)
    return PixelArt(image)


def ridge(heights: Sequence[int], spacing: int, face: PixelArt, *, smooth: bool) -> PixelArt:
    """Hills or peaks through heights `spacing` apart, and back round to the first.

    `face` is hung from the skyline, and its last row goes on down to the bottom.
    """
    image = Image.new("RGBA", (len(heights) * spacing, max(heights)))
    columns = face.image.crop((0, 0, face.image.width, image.height))
    for y in range(face.image.height, image.height):
        columns.paste(columns.crop((0, y - 1, columns.width, y)), (0, y))
    for x in range(image.width):
        index, along = x // spacing, x % spacing / spacing
        along = along * along * (3 - 2 * along) if smooth else along
        start, end = heights[index], heights[(index + 1) % len(heights)]
        column = columns.crop((x % columns.width, 0, x % columns.width + 1, image.height))
        image.paste(column, (x, image.height - round(start + (end - start) * along)))
    return PixelArt(image)
