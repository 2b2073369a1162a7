"""Holds a level's own art to the limit, and names each picture that cannot be drawn."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from arcade_suite.core.problems import Problem, Severity
from arcade_suite.games.framehopper.levels.own_art import Decoration
from arcade_suite.games.framehopper.levels.sprites import sprite_pixels, stills
from arcade_suite.games.framehopper.levels.tiled.shapes import RAMPS, Outline
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.tiled.images import exists, image_fault, image_size, open_image
from arcade_suite.tiled.limits import MAX_ART_PIXELS, MAX_IMAGE_PIXELS, Allowance
from arcade_suite.tiled.links import tidy
from arcade_suite.tiled.model import Cutout

_MOST_FRAMES = 100_000
_RAMP_NINTHS = {Tile.SLOPE_UP: ([0, 1, 3], [5, 7, 8]), Tile.SLOPE_DOWN: ([1, 2, 5], [3, 6, 7])}
"""Which ninths of a tile, in reading order, are clear and which are filled."""
_CLEAR, _FILLED = 80, 175


class Pictures:
    """The pictures that a level's decoration is drawn from."""

    def __init__(self) -> None:
        self._layers: dict[Path, str] = {}
        """The first that uses each."""
        self._sprites: dict[Path, set[Decoration]] = defaultdict(set)
        self._ramps: dict[Cutout, tuple[Outline, ...]] = {}
        self._open, self._decoded = cache(self._alpha), 0
        self._size = cache(image_size)
        self._frames = Allowance("frames in all its animated tiles and objects", _MOST_FRAMES)

    def used(self) -> set[Path]:
        return set(map(tidy, self._layers))

    def is_readable(self, path: Path) -> bool:
        """As far as its header tells."""
        return self._size(path) is not None

    def ramp_in(self, picture: Cutout) -> tuple[Outline, ...]:
        """The shape of a tile that has none, if its picture is plainly that of a slope."""
        if picture not in self._ramps:
            image = self._open(picture.path)
            alpha = image and image.crop(picture.box).resize((3, 3), Image.Resampling.BOX)
            seen = np.asarray(alpha).ravel() if alpha else np.zeros(9)
            self._ramps[picture] = tuple(
                RAMPS[tile]
                for tile, (clear, filled) in _RAMP_NINTHS.items()
                if seen[clear].max() < _CLEAR and seen[filled].min() > _FILLED
            )
        return self._ramps[picture]

    def _alpha(self, path: Path) -> Image.Image | None:
        size = self._size(path)
        if size is None or math.prod(size) > MAX_ART_PIXELS // 2 - self._decoded:
            return None
        self._decoded += math.prod(size)
        image = open_image(path)
        return image and image.getchannel("A")

    def add(self, piece: Decoration, layer: str) -> None:
        self._frames.spend(len(piece.frames))
        for sprite in stills(piece):
            self._layers.setdefault(sprite.image, layer)
            self._sprites[sprite.image].add(sprite)

    def problems(self) -> Iterator[Problem]:
        """Raises a `Refusal`, before anything is decoded, if there is too much art."""
        art = Allowance("pixels of art in its pictures together", MAX_ART_PIXELS)
        stretched = set()
        for path, sprites in self._sprites.items():
            if size := self._size(path):
                drawn = [sprite_pixels(sprite) for sprite in sprites]
                fitting = [pixels for pixels in drawn if pixels <= MAX_IMAGE_PIXELS]
                # Each size, tint and flip of a picture takes memory of its own.
                art.spend(max(math.prod(size), sum(fitting)))
                if fitting != drawn:
                    stretched.add(path)
        for path, layer in self._layers.items():
            fault = image_fault(path) if exists(path) else None
            if fault is None and path in stretched:
                fault = f"is stretched past the limit of {MAX_IMAGE_PIXELS:,} pixels"
            if fault:
                message = f"the image {tidy(path)} {fault}; the level plays without it"
                yield Problem(Severity.ERROR, message, layer)
