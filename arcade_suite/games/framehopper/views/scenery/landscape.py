"""Shows a level's backdrop and terrain through a fixed ring of textures."""

from dataclasses import dataclass, field
from functools import lru_cache

from PIL import Image

from arcade_suite.core.geometry import Point, Rect, clamp
from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.art.scenery import CHUNK, Chunk, Plane, Scenery, squares
from arcade_suite.games.framehopper.levels.flags import SOLID
from arcade_suite.games.framehopper.levels.model import TILE, Level
from arcade_suite.games.framehopper.levels.sprites import frame_at
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.layout import VIEWPORT
from arcade_suite.games.framehopper.views.pen import put_all
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import PixelArt

_ACROSS, _DOWN = 6, 5
"""A square more each way than a screen can show at once."""
_TALLEST = 28
"""The rows that a backdrop is drawn for. Behind more, it sinks more slowly."""


class Ring:
    """Each square of a level has a slot that it shares with squares a screen or more away."""

    def __init__(self) -> None:
        self._slots: dict[tuple[int, int, int], PixelArt] = {}
        self._holds: dict[PixelArt, Chunk] = {}

    def slot(self, canvas: Canvas, chunk: Chunk, plane: int, across: int, down: int) -> PixelArt:
        key = plane, across % _ACROSS, down % _DOWN
        if (slot := self._slots.get(key)) is None:
            slot = self._slots[key] = PixelArt(Image.new("RGBA", (CHUNK, CHUNK)))
        if self._holds.get(slot) is not chunk:
            self._holds[slot] = chunk
            slot.image.paste(chunk.image)
            canvas.textures.refresh(slot, canvas.scale)
        return slot


@dataclass(frozen=True)
class _Moment:
    """Ticks at which a square's animations show the same frames are equal."""

    frames: tuple[int, ...]
    tick: int = field(compare=False)


class _Squares:
    """Those of one plane, each painted once for every way that it looks."""

    def __init__(self, plane: Plane) -> None:
        self.source = plane
        self.first = lru_cache(maxsize=256)(lambda across, down: plane.chunk(across, down, 0))
        self._later = lru_cache(maxsize=512)(lambda x, y, moment: plane.chunk(x, y, moment.tick))

    def at(self, across: int, down: int, tick: int) -> Chunk:
        if not (chunk := self.first(across, down)).animations:
            return chunk
        frames = tuple(frame_at(animation, tick) for animation in chunk.animations)
        return self._later(across, down, _Moment(frames, tick)) if any(frames) else chunk


class Landscape:
    def __init__(self, level: Level, ring: Ring) -> None:
        self.scenery = Scenery(level)
        self._ring = ring
        self._planes = [_Squares(plane) for plane in self.scenery.planes]
        self._coming: list[tuple[_Squares, int, int]] = []
        self._last: Point = 0, 0
        self._lettering = lru_cache(maxsize=256)(lambda caption: tuple(font.lettering(caption)))

    def paint_backdrop(self, canvas: Canvas, area: Rect, tick: int) -> None:
        level, backdrop = self.scenery.level, self.scenery.theme.backdrop
        canvas.clear(level.sky or backdrop.sky)
        if not level.sky:
            climb = max(level.height * TILE - area.bottom, 0) * min(_TALLEST / level.height, 1)
            put_all(canvas, backdrop.placed(area.left, climb, tick, int(VIEWPORT.width)))

    def paint_terrain(self, canvas: Canvas, area: Rect, world: World, tick: int) -> None:
        """With every plane of decoration. False walls hide what they hold until he is in one."""
        scenery = self.scenery
        for number, plane in enumerate(self._planes):
            seen, chunks = scenery.seen(plane.source, area), []
            dx, dy = area.left - seen.left, area.top - seen.top
            for across, down in squares(seen):
                chunks.append(chunk := plane.at(across, down, tick))
                if not chunk.is_blank:
                    slot = self._ring.slot(canvas, chunk, number, across, down)
                    canvas.put(slot, across * CHUNK + dx, down * CHUNK + dy)
            for chunk in chunks:
                if chunk.flows:
                    put_all(canvas, scenery.flowing(chunk, tick))
                if chunk.blocks:
                    put_all(canvas, scenery.blocks(chunk, tick, world))
            walls = [wall for chunk in chunks for wall in chunk.false_walls]
            if walls and not is_exploring(world):
                put_all(canvas, walls)
        if world.index.tides:
            self._paint_tides(canvas, area, world, tick)
        for caption in scenery.level.captions:
            if caption.place.overlaps(area.inset(-VIEWPORT.height)):
                put_all(canvas, self._lettering(caption))

    def _paint_tides(self, canvas: Canvas, area: Rect, world: World, tick: int) -> None:
        water = self.scenery.water
        color = "#{:02x}{:02x}{:02x}".format(*water.depths[0].image.tobytes()[:3])
        for column in range(int(area.left // TILE), int(area.right // TILE) + 1):
            if (tide := world.index.tides.get(column)) is None:
                continue
            x, surface = column * TILE, round(tide.surface(world.tick))
            first, last = max(tide.top, surface, area.top), min(tide.bottom, area.bottom)
            for y in range(int(first // TILE) * TILE, int(last), TILE):
                top = max(y, surface + 4)
                if top < y + TILE and not world.terrain.at(x, y) & SOLID:
                    tile = world.level.tile(column, y // TILE)
                    for part in _open_parts(Rect(x, top, TILE, y + TILE - top), tile):
                        canvas.fill(part, color, 0.72)
            is_seen = tide.top <= surface and not world.terrain.at(x, surface + 2) & SOLID
            if is_seen and surface <= tide.bottom:
                canvas.put(water.surface.at(tick), x, surface)

    def look_ahead(self, area: Rect) -> None:
        """Paint a square a plane where the screen is heading, so that no column comes at once."""
        if not self._coming:
            dx, dy = (
                clamp(now - then, -1, 1) for now, then in zip(area[:2], self._last, strict=True)
            )
            self._last = area.left, area.top
            for plane in self._planes:
                seen = self.scenery.seen(plane.source, area)
                ahead = set(squares(seen.moved(dx * CHUNK, dy * CHUNK))).difference(squares(seen))
                self._coming += [(plane, *square) for square in ahead]
        for _ in range(min(len(self._planes), len(self._coming))):
            plane, across, down = self._coming.pop()
            plane.first(across, down)


def is_exploring(world: World) -> bool:
    """Whether the hero has stepped into a false wall, which shows what all of them hide."""
    hero = world.hero
    return any(
        world.level.tile(int(x // TILE), int(y // TILE)) is Tile.FALSE_WALL
        for x in (hero.x - 3, hero.x + 3)
        for y in (hero.y - 2, hero.y - hero.height + 2)
    )


def _open_parts(box: Rect, tile: Tile) -> list[Rect]:
    """Of the lower part of a cell, what is not under a slope."""
    if tile not in (Tile.SLOPE_UP, Tile.SLOPE_DOWN):
        return [box]
    return [
        Rect(box.left if tile is Tile.SLOPE_UP else box.right - width, box.bottom - width, width, 1)
        for width in range(1, int(box.height) + 1)
    ]
