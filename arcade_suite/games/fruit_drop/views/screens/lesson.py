"""The card that explains something in a sentence, the first time that a board has it."""

import math
from collections.abc import Iterator, Sequence

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.levels.board import Fruit, Overlay, Tile
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.views import style
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.layout import row
from arcade_suite.games.fruit_drop.views.pieces import paint_tile
from arcade_suite.games.fruit_drop.views.screens.card import Card
from arcade_suite.graphics.canvas import Canvas


def lessons_of(level: Level) -> Iterator[tuple[str, tuple[Tile, ...]]]:
    """Each by its name, with the tiles that show it."""
    tiles = level.layout.values()
    for tile in tiles:
        sample = Tile(None if tile.blocker else Fruit.APPLE)
        if kind := tile.overlay or tile.blocker:
            cover = sample._replace(overlay=tile.overlay, blocker=tile.blocker, hits=tile.hits)
            yield kind.value, (cover,)
            if tile.hits > 1 and kind is not Overlay.CHAIN:
                yield f"hard-{kind}", (cover, cover._replace(hits=1))
        if tile.fuse:
            yield "fuse", (sample._replace(fuse=tile.fuse),)
        if tile.star:
            yield "star", (sample._replace(star=True),)
        if tile.holds:
            yield "holds", (tile, Tile(tile.holds))
        if tile.power and tile.overlay:
            yield "locked", (tile, Tile(power=tile.power))
    if len(powers := [Tile(power=tile.power) for tile in tiles if tile.power]) > 1:
        yield "fusion", tuple(powers[:2])
    for fruit in (fruit for fruit in level.targets if fruit not in level.fruits):
        yield "rare", (Tile(fruit),)


class Lesson(Card):
    height = 426

    def __init__(self, context: FruitDropContext, name: str, samples: Sequence[Tile]) -> None:
        super().__init__(context, {"lesson.close": self._close})
        self.menu.back = self._close
        self._name, self._samples = name, samples

    def places(self, sheet: Rect) -> list[Rect]:
        return [row(sheet, 330, 68, margin=150)]

    def paint_face(self, canvas: Canvas, strings: Strings, sheet: Rect, time: float) -> None:
        x, room = sheet.center_x, sheet.width - 40
        title, line = (strings(f"lesson.{self._name}.{part}") for part in ("title", "line"))
        canvas.text(title, x, sheet.top + 56, style.HEADING, max_width=room)
        count = len(self._samples)
        canvas.panel(style.WELL, Rect.around(x, sheet.top + 176, 16 + 140 * count, 152))
        with canvas.moved(x, sheet.top + 176, 1.25):
            for n, tile in enumerate(self._samples):
                angle = 4 * math.sin(time * 2.2) if tile.swappable else 0
                paint_tile(canvas, strings, tile, 112 * (n - (count - 1) / 2), 0, angle=angle)
        if (length := canvas.measure(line, style.BODY)) > room:
            room = min(room, 0.6 * length)  # For two lines of about one length.
        lines = canvas.wrap(line, style.BODY, room)
        for n, part in enumerate(lines):
            canvas.text(part, x, sheet.top + 288 + 25 * (n - (len(lines) - 1) / 2), style.BODY)
        self.paint_button(canvas, "lesson.close")

    def _close(self) -> None:
        self.context.campaign.learn(self._name)
        self.context.screens.pop()
