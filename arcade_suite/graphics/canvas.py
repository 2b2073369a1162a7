"""What a view paints on: it draws a brush's sprites, and composes what stands still."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from arcade_suite.backend.layer import Layer
from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.timestep import DT
from arcade_suite.graphics.brush import Brush
from arcade_suite.graphics.composition import Composition, Steps
from arcade_suite.graphics.drafts import SHARP_AT_ONCE, Drafts
from arcade_suite.graphics.textures import Key, Prepared, Textures

Painter = Callable[["Canvas"], None]

_FIRST_ATLAS = 2048, 2048
"""A far larger one is slow to make. It is the first chore, when play has hardly begun."""


class Canvas(Brush):
    """A view describes each frame, back to front, and the canvas keeps the SpriteLists.

    Pictures are rasterised once, for the real pixels that they cover, so a canvas serves one
    window size and is replaced when that changes. Everything painted between two calls of `flush`
    is a single draw call.
    """

    def __init__(
        self,
        surface: Surface,
        scale: float,
        *,
        pixelated: bool = False,
        atlas_size: tuple[int, int] | None = None,
        lasting: bool = True,
    ) -> None:
        """`scale` is in pixels to a unit. The atlas suits a small game unless it is given.

        One that is not `lasting` has few textures, and needs the room for them at once.
        """
        across, down = size = atlas_size or atlas_for(scale)
        waits = lasting and across * down > 3 * math.prod(_FIRST_ATLAS)
        textures = Textures(surface, _FIRST_ATLAS if waits else size, capacity=2 if lasting else 1)
        super().__init__(textures, scale, surface.size[1], pixelated=pixelated)
        if waits:
            textures.atlas.least_growth = size
            self.chores.append(textures.atlas.grow)
        self.surface = surface
        self.width, self.height = (pixels / scale for pixels in surface.size)
        self.rect = Rect(0, 0, self.width, self.height)
        self.blend = 1.0
        """How far the frame being painted lies from the last tick but one to the last."""
        self.time = 0.0
        """Seconds on screen, for idle animation. It stands still during a pause."""
        self._clip: Rect | None = None
        self._layers: list[Layer] = []
        self._layers_drawn = 0
        self._smooths = not pixelated
        self.is_rough = False
        """Whether something has been pasted on it that is yet to be sharpened."""
        self._backdrops: dict[Painter, Surface] = {}
        self.revision = 0
        """It rises when art is composed or sharpened, which outdates what was painted before."""

    @property
    def lag(self) -> float:
        """Seconds by which the frame being painted lies before the last tick."""
        return (1 - self.blend) * DT

    @property
    def is_finished(self) -> bool:
        """Whether all of its art has been made, and made sharp."""
        return not (self.chores or (self.textures.drafts and self.textures.drafts.is_waiting))

    def allow_drafts(self) -> None:
        """If it is large, show rough art at first. Its owner must then `collect` the sharp art."""
        if self.scale > SHARP_AT_ONCE:
            self.textures.drafts = drafts = Drafts[Prepared](self.scale)
            self.textures.on_order = lambda key: drafts.after(key, partial(self._sharpen, key))
            self.textures.on_draft = drafts.hurry

    def again_when_sharp(self, source: Surface, steps: Steps[None]) -> None:
        """For what was made from a composed surface, if that is still rough."""
        if (drafts := self.textures.drafts) and source in drafts.rough:
            drafts.afterwards(partial(self.carry_on, steps))

    def collect(self) -> bool:
        """Make chores of the sharp art that has arrived. Say if any has."""
        arrived = self.textures.drafts.arrived() if self.textures.drafts else []
        self.chores += arrived
        return bool(arrived)

    def carry_on(self, steps: Steps[None]) -> None:
        """A long chore: take one of its steps, and make the rest the next chore."""
        if next(steps, True) is None:
            self.chores.appendleft(partial(self.carry_on, steps))

    def do_chores(self, seconds: float = math.inf) -> None:
        """Do at least one, and begin no more once `seconds` have passed."""
        deadline = time.perf_counter() + seconds
        while self.chores:
            self.chores.popleft()()
            if time.perf_counter() > deadline:
                break

    def clear(self, color: str) -> None:
        """Start the frame with one colour. Needless under a `backdrop` that covers it all."""
        self.surface.clear(color, self._clip)

    def backdrop(self, paint: Painter, area: Rect | None = None, *, keep_as: str = "") -> None:
        """Cover `area`, or everything, with scenery that `paint` is asked for only once.

        It is opaque, and far cheaper than large sprites. It follows `moved`, so an area larger
        than the window can shake or scroll.
        """
        area = area or self.rect
        if paint not in self._backdrops:
            self._backdrops[paint] = self.compose(paint, area, self.scale, keep_as=keep_as)
        self.paste(self._backdrops[paint], area.left, area.top)

    def paste(self, source: Surface, x: float, y: float) -> None:
        """Copy what `compose` made, with its top left at (x, y)."""
        self.flush()
        self.is_rough |= bool((drafts := self.textures.drafts) and source in drafts.rough)
        self.surface.copy(source, Rect(*self._pixel(x, y), *source.size), self._clip)

    def compose(self, paint: Painter, area: Rect, scale: float, *, keep_as: str = "") -> Surface:
        """Paint `area` on a new surface.

        What is always painted the same can have a name to be kept under, for the next start.
        """
        self.revision += 1
        return Composition(self, paint, area, scale, keep_as).at_once()

    def composing(
        self, paint: Painter, area: Rect, scale: float, *, keep_as: str = ""
    ) -> Steps[Surface]:
        """`compose` for a chore, in steps that are too short to hold up play."""
        surface = yield from Composition(self, paint, area, scale, keep_as).gradually()
        self.revision += 1
        return surface

    def another(self, surface: Surface, scale: float, atlas_size: tuple[int, int]) -> "Canvas":
        """One in the same style, for a few textures."""
        pixelated = self._pixelated
        return Canvas(surface, scale, pixelated=pixelated, atlas_size=atlas_size, lasting=False)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Show only what falls inside `rect`. It costs up to two more draw calls."""
        self.flush()
        before, self._clip = self._clip, self._pixels(rect)
        try:
            yield
            self.flush()
        finally:
            self._clip = before

    @contextmanager
    def redirected(self, surface: Surface, area: Rect) -> Iterator[None]:
        """Paint `area` on another surface meanwhile, with this canvas's textures."""
        self.flush()
        before = self.surface, self._bottom, self._origin, self._clip
        self.surface, self._bottom, self._clip = surface, surface.size[1], None
        self._origin, surface.draw_calls = (0, 0), 0
        left, top = self._pixel(area.left, area.top)
        self._origin = -left, -top
        try:
            yield
            self.flush()
        finally:
            self.surface, self._bottom, self._origin, self._clip = before
            self.surface.draw_calls += surface.draw_calls

    @contextmanager
    def aligned(self) -> Iterator[None]:
        """For much that is neither turned nor scaled, and so looks the same without smoothing.

        A software renderer draws that in half the time, which is worth two more draw calls.
        """
        if not self.surface.is_software:
            yield
            return
        self.flush()
        before, self._smooths = self._smooths, False
        try:
            yield
            self.flush()
        finally:
            self._smooths = before

    def flush(self, *, pixelated: bool = False) -> None:
        """Draw what has been painted so far and begin another SpriteList."""
        if not self._sprites:
            return
        if self._layers_drawn == len(self._layers):
            self._layers.append(Layer(self.textures.atlas))
        self.surface.use(self._clip)
        layer = self._layers[self._layers_drawn]
        layer.draw(self._sprites, self.surface.projection, pixelated=pixelated or not self._smooths)
        self.surface.draw_calls += 1
        self._layers_drawn += 1
        self._sprites = bytearray()

    def finish(self) -> None:
        """End the frame."""
        self.flush()
        self._layers_drawn = 0

    def release(self) -> None:
        """Give back its video memory now. It cannot be painted on again."""
        self.textures.atlas.release()
        if self.textures.drafts:
            self.textures.drafts.cancel()
        self._backdrops.clear()
        self.chores.clear()

    def locate(self, x: float, y: float) -> Point:
        """Where a pixel of the window lies, in units."""
        return x / self.scale, y / self.scale

    def _sharpen(self, key: Key) -> None:
        assert self.textures.drafts is not None
        if key in self.textures:  # Its draft has been shown.
            self._kept.clear()
            self.revision += 1
        self.textures.sharpen(key, self.textures.drafts)


def ui_scale(size: tuple[int, int]) -> float:
    """The scale that gives at least 1280x720 units in a wide window and 720x1280 in a tall one."""
    return min(max(size) / 1280, min(size) / 720)


def atlas_for(scale: float, units: Point = (1800, 1200)) -> tuple[int, int]:
    """An atlas's size: growing it costs a frame, and too large a one wastes memory."""
    return round(units[0] * max(scale, 0.6)), round(units[1] * max(scale, 0.6))
