"""Shows a level's backdrop and terrain through a fixed ring of textures."""

from collections.abc import Iterator
from functools import lru_cache

from PIL import Image

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art.scenery import CHUNK, Chunk, Scenery
from arcade_suite.games.framehopper.levels.model import TILE, Level
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.layout import VIEWPORT
from arcade_suite.games.framehopper.views.pen import put_all
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import PixelArt

_ACROSS, _DOWN = 6, 5
"""A square more each way than a screen can show at once."""


class Ring:
    """Each square of a level has a slot that it shares with squares a screen or more away."""

    def __init__(self) -> None:
        self._slots = [PixelArt(Image.new("RGBA", (CHUNK, CHUNK))) for _ in range(_ACROSS * _DOWN)]
        self._holds: dict[PixelArt, Chunk] = {}

    def put(self, canvas: Canvas, chunk: Chunk, across: int, down: int) -> None:
        slot = self._slots[down % _DOWN * _ACROSS + across % _ACROSS]
        if self._holds.get(slot) is not chunk:
            self._holds[slot] = chunk
            slot.image.paste(chunk.image)
            canvas.textures.refresh(slot, canvas.scale)
        canvas.put(slot, across * CHUNK, down * CHUNK)


class Landscape:
    def __init__(self, level: Level, ring: Ring) -> None:
        self.scenery = Scenery(level)
        self._ring = ring
        self._coming: list[tuple[int, int]] = []
        self._chunk = lru_cache(maxsize=256)(self.scenery.chunk)

    def paint_backdrop(self, canvas: Canvas, area: Rect, tick: int) -> None:
        backdrop = self.scenery.theme.backdrop
        climb = self.scenery.level.height * TILE - area.bottom
        canvas.clear(backdrop.sky)
        put_all(canvas, backdrop.placed(area.left, max(climb, 0), tick, int(VIEWPORT.width)))

    def paint_terrain(self, canvas: Canvas, area: Rect, world: World, tick: int) -> None:
        visible = self._visible(area)
        for chunk, across, down in visible:
            if not chunk.is_blank:
                self._ring.put(canvas, chunk, across, down)
        for chunk, _, _ in visible:
            put_all(canvas, self.scenery.flowing(chunk, tick))
            for art, x, y in chunk.cracked:
                if (x // TILE, y // TILE) not in world.terrain.broken:
                    canvas.put(art, x, y)

    def paint_false_walls(self, canvas: Canvas, area: Rect) -> None:
        for chunk, _, _ in self._visible(area):
            put_all(canvas, chunk.false_walls)

    def look_ahead(self, area: Rect) -> None:
        """Paint one square near the screen, so that a column of them never comes at once."""
        if not self._coming:
            self._coming = list(set(_squares(area.inset(-CHUNK))).difference(_squares(area)))
        self._chunk(*self._coming.pop())

    def _visible(self, area: Rect) -> list[tuple[Chunk, int, int]]:
        return [(self._chunk(across, down), across, down) for across, down in _squares(area)]


def _squares(area: Rect) -> Iterator[tuple[int, int]]:
    for down in range(int(area.top // CHUNK), int((area.bottom - 1) // CHUNK) + 1):
        for across in range(int(area.left // CHUNK), int((area.right - 1) // CHUNK) + 1):
            yield across, down


def is_exploring(world: World) -> bool:
    """Whether the hero has stepped into a false wall, which shows what all of them hide."""
    hero = world.hero
    return any(
        world.level.tile(int(x // TILE), int(y // TILE)) is Tile.FALSE_WALL
        for x in (hero.x - 3, hero.x + 3)
        for y in (hero.y - 2, hero.y - hero.height + 2)
    )
