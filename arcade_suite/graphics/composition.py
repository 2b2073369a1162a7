"""What stands still, painted once on a surface of its own, and again if it was first a draft."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics.art_cache import ART_CACHE
from arcade_suite.graphics.drafts import Drafts
from arcade_suite.graphics.renderer import in_background
from arcade_suite.graphics.textures import Key, Prepared, Textures

if TYPE_CHECKING:
    from arcade_suite.graphics.canvas import Canvas, Painter

_BAND = 1_500_000
"""So many pixels are sharpened between two frames."""


class Composition:
    def __init__(
        self,
        surface: Surface,
        paint: "Painter",
        area: Rect,
        make_canvas: Callable[[Textures], "Canvas"],
        recipe: str,
    ) -> None:
        """With a `recipe`, the sharp picture goes to the art cache."""
        self._surface, self._paint, self._area = surface, paint, area
        self._make_canvas, self._recipe = make_canvas, recipe

    def draft(self, drafts: Drafts[Prepared] | None) -> Iterator[None] | None:
        """Paint it now. If that left it rough, give the steps that will sharpen it."""
        width, height = self._surface.size
        for_drafts = 1024, max(height + 64, 1024)  # A gradient's strip is never a draft.
        textures = Textures(self._surface, for_drafts, (width + 256, 2 * height + 256), capacity=1)
        ordered: list[Key] = []
        textures.drafts, textures.on_order = drafts, ordered.append
        canvas = self._make_canvas(textures)
        self._cover(canvas, canvas.rect)
        textures.atlas.release()
        if drafts and (ordered or canvas.is_rough):
            drafts.rough.add(self._surface)
            ordered.sort(key=lambda key: -textures.stamp(*key[1:]).width)  # So they pack best.
            return self._sharpen(drafts, ordered, textures.room)
        if self._recipe:
            ART_CACHE.keep(self._recipe, self._surface.image())
        return None

    def _sharpen(
        self, drafts: Drafts[Prepared], ordered: list[Key], room: tuple[int, int]
    ) -> Iterator[None]:
        canvas = self._make_canvas(Textures(self._surface, room, room, capacity=1))
        for key in ordered:
            yield
            canvas.textures.sharpen(key, drafts)
        rows = math.ceil(_BAND / self._surface.size[0])
        for top in range(0, self._surface.size[1], rows):
            yield
            self._cover(canvas, Rect(0, top / canvas.scale, canvas.width, rows / canvas.scale))
            self._surface.wait()
        canvas.textures.atlas.release()
        drafts.rough.remove(self._surface)
        if self._recipe:
            yield
            in_background(partial(ART_CACHE.keep, self._recipe, self._surface.image()))

    def _cover(self, canvas: "Canvas", part: Rect) -> None:
        with canvas.clipped(part), canvas.moved(-self._area.left, -self._area.top):
            canvas.clear("#000000")
            self._paint(canvas)
        canvas.finish()
