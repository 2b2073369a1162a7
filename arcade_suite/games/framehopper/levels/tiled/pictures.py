"""Holds a level's own art to the limit, and names each picture that cannot be drawn."""

import math
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from arcade_suite.games.framehopper.levels.model import Decoration, Mosaic
from arcade_suite.games.framehopper.levels.painter import as_sprite, sprite_pixels
from arcade_suite.games.framehopper.levels.problems import Problem, Severity
from arcade_suite.tiled.images import exists, image_fault, image_size
from arcade_suite.tiled.limits import MAX_ART_PIXELS, MAX_IMAGE_PIXELS, Allowance
from arcade_suite.tiled.links import tidy


class Pictures:
    """The pictures that a level's decoration is drawn from."""

    def __init__(self) -> None:
        self._layers: dict[Path, str] = {}
        """The first that uses each."""
        self._sprites: dict[Path, set[Decoration]] = defaultdict(set)

    def used(self) -> set[Path]:
        return set(map(tidy, self._layers))

    def add(self, decoration: Decoration | Mosaic, layer: str) -> None:
        for piece in decoration.pieces if isinstance(decoration, Mosaic) else [decoration]:
            self._layers.setdefault(piece.image, layer)
            self._sprites[piece.image].add(as_sprite(piece))

    def problems(self) -> Iterator[Problem]:
        """Raises a `Refusal`, before anything is decoded, if there is too much art."""
        art = Allowance("pixels of art in its pictures together", MAX_ART_PIXELS)
        stretched = set()
        for path, sprites in self._sprites.items():
            if size := image_size(path):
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
