"""The map of one chapter: its twenty levels along a winding path."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.fruit_drop.art import icons, marks
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_ICONS
from arcade_suite.games.fruit_drop.campaign import STARS_A_BOOSTER
from arcade_suite.games.fruit_drop.levels.chapters import numbered_level
from arcade_suite.games.fruit_drop.levels.model import CHAPTERS, levels_of
from arcade_suite.games.fruit_drop.number_format import number
from arcade_suite.games.fruit_drop.views import style, widgets
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.flourishes import between
from arcade_suite.games.fruit_drop.views.layout import share
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import LEFT, RIGHT, Font, TextStyle
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import Screen

_STOP = 72
_DOT_GAP = 21
_NUMBER = TextStyle(27, "#ffffff", Font.ROUND_BLACK, style.INK, 2.5)
_ARROWS = ("map.earlier", "map.later")


class ChapterMap(Screen):
    """Every chapter can be looked at. A level can be played once it has been reached."""

    context: FruitDropContext
    menu: Menu

    def __init__(
        self,
        context: FruitDropContext,
        chapter: int,
        greet: Callable[[], None],
        show_shelf: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._chapter, self._progress = chapter, context.campaign.progress
        self._greet, self._show_shelf = greet, show_shelf
        self._stops = {
            Item(str(n), partial(self._choose, n) if n <= self._progress.level else None): n
            for n in levels_of(chapter)
        }
        self._buttons = {
            "map.earlier": Item("", partial(self._turn, -1) if chapter > 1 else None),
            "map.later": Item("", partial(self._turn, 1) if chapter < CHAPTERS else None),
            "back": Item("", greet),
            "shelf.title": Item("", show_shelf),
        }
        self.menu = Menu([*self._stops, *self._buttons.values()], back=greet)
        here = context.campaign.level.number or self._progress.level
        self.menu.focus = min(self._stops, key=lambda item: abs(self._stops[item] - here))

    @property
    def song(self) -> str | None:
        return self.context.song(self._chapter)

    def layout(self, canvas: Canvas) -> None:
        self._backdrop = self.context.backdrop(canvas, self._chapter)
        middle, is_wide = canvas.rect.center_x, canvas.width >= 1000
        self.pause_button = corner = self.context.layout.corner
        top = 10 if is_wide else corner.bottom + 10
        self._head = Rect(middle - 210, top, 420, 78)
        foot = Rect(middle - 288, canvas.height - 72, 576, 60)
        self._caption = Rect.around(middle, foot.center_y - 70 * (not is_wide), 576, 56)
        lower = share(foot, 2, 16)
        if is_wide:
            lower = [Rect.around(middle + side * 430, foot.center_y, 252, 60) for side in (-1, 1)]
        arrows = [Rect.around(middle + side * 254, top + 39, 66, 66) for side in (-1, 1)]
        for (key, item), rect in zip(self._buttons.items(), arrows + lower, strict=True):
            item.label, item.rect = self.strings(key), rect
        height = min(self._caption.top - self._head.bottom - (156 if is_wide else 190), 640)
        y = (self._caption.top + self._head.bottom) / 2 + (-4 if is_wide else 14)
        area = Rect.around(middle, y, 640 if is_wide else 410, height)
        places = _winding(area, 5 if is_wide else 4, self._chapter)
        for item, place in zip(self._stops, places, strict=True):
            item.rect = Rect.around(*place, _STOP, _STOP)
        self._dots = [_dots(*pair, area.center_x) for pair in pairwise(places)]

    def paint(self, canvas: Canvas) -> None:
        self._backdrop.paint(canvas)
        self._backdrop.paint_clouds(canvas, canvas.time)
        for leads_to, dots in zip(levels_of(self._chapter)[1:], self._dots, strict=True):
            for dot in dots:
                canvas.put(marks.STEPS[leads_to <= self._progress.level], *dot)
        for item, level in self._stops.items():
            self._paint_stop(canvas, item, level)
        self._paint_head(canvas)
        self._paint_caption(canvas)
        for key, item in self._buttons.items():
            look = style.SKY if item.choose else style.FADED
            focused, down = item is self.menu.focus, item is self.menu.pressed
            label = "" if key in _ARROWS else item.label
            widgets.paint_button(canvas, item.rect, look, label, focused=focused, down=down)
            if key in _ARROWS:
                x, y = item.rect.center_x, item.rect.center_y - 3
                canvas.put(icons.sized(icons.CHEVRON, 36), x, y, flip=key == _ARROWS[0])

    def _paint_stop(self, canvas: Canvas, item: Item, level: int) -> None:
        (x, y), furthest = item.rect.center, self._progress.level
        stars = self._progress.stars.get(str(level), 0)
        look = style.FADED if level > furthest else style.LEAF
        if level == furthest and not stars:
            look, y = style.SUNNY, y - 6 * abs(math.sin(canvas.time * 4))
        is_showpiece = level == levels_of(self._chapter)[-1]
        if is_showpiece:
            canvas.put(icons.sized(icons.TROPHY, 46), x, y - 50)
        canvas.put(marks.stop(*look[:3]), x, y)
        if item is self.menu.focus:
            canvas.put(marks.STOP_FOCUS, x, y)
        canvas.text(item.label, x, y - 3, _NUMBER._replace(outline=look.ink))
        if level < furthest or stars:
            widgets.paint_stars(canvas, stars, x, y + 38, 29)

    def _paint_head(self, canvas: Canvas) -> None:
        head, strings = self._head, self.strings
        canvas.panel(style.PILL, head)
        name = strings(f"chapter.{self._chapter}")
        canvas.text(name, head.center_x, head.top + 26, style.SUBHEADING, max_width=head.width - 44)
        levels, y = levels_of(self._chapter), head.bottom - 18
        stars = self._progress.stars_in(self._chapter)
        place = strings("map.chapter", chapter=self._chapter, last=CHAPTERS)
        canvas.text(place, head.center_x + 24, y, style.LABEL, align=RIGHT)
        canvas.put(icons.sized(icons.STAR, 22), head.center_x + 56, y - 1)
        canvas.text(f"{stars}/{3 * len(levels)}", head.center_x + 72, y, style.LABEL, align=LEFT)

    def _paint_caption(self, canvas: Canvas) -> None:
        """The level in focus, or else how near the next booster is."""
        box, strings = self._caption, self.strings
        canvas.panel(style.PILL, box)
        if (place := self._stops.get(self.menu.focus)) is None:
            short = STARS_A_BOOSTER - self._progress.total_stars % STARS_A_BOOSTER
            line = strings("map.prize", stars=short)
            canvas.text(line, *box.center, style.BODY, max_width=box.width - 40)
            return
        level, y = numbered_level(place), box.center_y
        canvas.text(widgets.level_name(strings, level), box.left + 24, y, style.STRONG, align=LEFT)
        for n, (fruit, need) in enumerate(level.targets.items()):
            canvas.put(icons.sized(FRUIT_ICONS[fruit], 38), x := box.left + 176 + 84 * n, y)
            canvas.text(str(need), x + 22, y, style.BODY, align=LEFT)
        line = strings("menu.goal", goal=number(strings, level.goal))
        if score := self._progress.scores.get(str(place)):
            line = strings("menu.best", score=number(strings, score))
        if str(place) in self._progress.attempts:
            line = strings("map.under_way")
        canvas.text(line, box.right - 24, y, style.BODY, align=RIGHT, max_width=210)

    def _choose(self, level: int) -> None:
        self.context.campaign.choose(str(level))
        self._greet()

    def _turn(self, step: int) -> None:
        other = ChapterMap(self.context, self._chapter + step, self._greet, self._show_shelf)
        other.menu.focus = other._buttons[_ARROWS[step > 0]]
        self.context.screens.show(other)


def _winding(area: Rect, across: int, chapter: int) -> list[Point]:
    """From the bottom, to and fro. Each chapter's path sways in its own way."""
    count = len(levels_of(chapter))
    places = []
    for n in range(count):
        row, step = divmod(n, across)
        column = across - 1 - step if (row + chapter + 1) % 2 else step
        x = area.left + area.width * column / (across - 1)
        y = area.bottom - area.height * row / (count / across - 1)
        places.append((x, y + 13 * math.sin(column * 1.5 + chapter * 2 + row * 0.6)))
    return places


def _dots(start: Point, end: Point, middle: float) -> list[Point]:
    """A turn to the next row swings outward."""
    swing = math.copysign(66, start[0] - middle) if start[0] == end[0] else 0
    count = round(math.hypot(math.dist(start, end), 2.2 * swing) / _DOT_GAP)
    steps = ((between(start, end, n / count), math.sin(math.pi * n / count)) for n in range(count))
    dots = ((x + swing * bulge, y) for (x, y), bulge in steps)
    return [dot for dot in dots if min(math.dist(dot, start), math.dist(dot, end)) > _STOP / 2 + 4]
