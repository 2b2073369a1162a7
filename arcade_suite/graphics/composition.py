"""What stands still, painted once on a surface of its own, and again if it was first a draft."""

import math
from collections.abc import Generator
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from arcade_suite.backend.surface import Surface, as_image
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics.art_cache import ART_CACHE, edition
from arcade_suite.graphics.drafts import Drafts
from arcade_suite.graphics.pictures import pixel_size
from arcade_suite.graphics.renderer import in_background
from arcade_suite.graphics.textures import Key, Prepared

if TYPE_CHECKING:
    from arcade_suite.graphics.canvas import Canvas, Painter

T = TypeVar("T")
Steps = Generator[None, None, T]
"""Work that yields wherever a frame may be shown."""

_BAND = 750_000
"""So many pixels are sharpened in one step."""


class Composition:
    """It is painted with an atlas of its own, which is thrown away afterwards."""

    def __init__(
        self, owner: "Canvas", paint: "Painter", area: Rect, scale: float, keep_as: str
    ) -> None:
        self._owner, self._paint, self._area, self._scale = owner, paint, area, scale
        self._size = pixel_size(area.width, area.height, scale)
        self._recipe = keep_as and f"{keep_as} {area} {scale} {edition()}"
        self._ordered: list[Key] = []

    def at_once(self) -> Surface:
        return self._from_cache() or self._draft(self._begin())

    def gradually(self) -> Steps[Surface]:
        """A texture at each step."""
        if surface := self._from_cache():
            return surface
        canvas = self._begin()
        yield
        with canvas.rehearsal():
            self._cover(canvas, Rect(0, 0, 0, 0))
        yield
        while canvas.chores:
            canvas.do_chores(0)
            yield
        return self._draft(canvas)

    def _from_cache(self) -> Surface | None:
        image = ART_CACHE.find(self._recipe, self._size) if self._recipe else None
        return Surface.showing(self._owner.surface.window, image) if image else None

    def _begin(self) -> "Canvas":
        width, height = self._size
        surface = Surface(self._owner.surface.window, self._size, offscreen=True)
        for_drafts = 1024, max(height * 5 // 4, 1024)  # A panel or a gradient is never a draft.
        canvas = self._owner.another(surface, self._scale, for_drafts)
        textures = canvas.textures
        textures.atlas.least_growth = width + 256, 2 * height + 256
        textures.drafts, textures.on_order = self._owner.textures.drafts, self._ordered.append
        return canvas

    def _draft(self, canvas: "Canvas") -> Surface:
        """If that leaves it rough, it is sharpened when its art has arrived."""
        surface, textures = canvas.surface, canvas.textures
        self._cover(canvas, canvas.rect)
        textures.atlas.release()
        if (drafts := textures.drafts) and (self._ordered or canvas.is_rough):
            drafts.rough.add(surface)
            self._ordered.sort(key=lambda key: -textures.stamp(*key[1:]).width)  # To pack well.
            keys = list(dict.fromkeys((*self._ordered, *textures)))
            steps = self._sharpen(surface, drafts, keys, textures.room)
            drafts.afterwards(partial(self._owner.carry_on, steps))
        else:
            self._keep(surface)
        return surface

    def _sharpen(
        self, surface: Surface, drafts: Drafts[Prepared], keys: list[Key], room: tuple[int, int]
    ) -> Steps[None]:
        canvas = self._owner.another(surface, self._scale, room)
        for key in keys:
            yield
            canvas.textures.sharpen(key, drafts)
        rows = math.ceil(_BAND / surface.size[0])
        for top in range(0, surface.size[1], rows):
            yield
            self._cover(canvas, Rect(0, top / canvas.scale, canvas.width, rows / canvas.scale))
            surface.wait()
        canvas.textures.atlas.release()
        drafts.rough.remove(surface)
        self._owner.revision += 1
        yield
        self._keep(surface)

    def _keep(self, surface: Surface) -> None:
        if self._recipe:
            pixels = surface.read()
            in_background(lambda: ART_CACHE.keep(self._recipe, as_image(pixels)))

    def _cover(self, canvas: "Canvas", part: Rect) -> None:
        with canvas.clipped(part), canvas.moved(-self._area.left, -self._area.top):
            canvas.clear("#000000")
            self._paint(canvas)
        canvas.finish()
