"""The status panel, the quest panel, and at the bottom the hint, a speech or a captain's health."""

from typing import NamedTuple

from arcade_suite.core.geometry import Rect, approach
from arcade_suite.games.pixel_fruits.art import cast, icons
from arcade_suite.games.pixel_fruits.art.shapes import GREEN, RED
from arcade_suite.games.pixel_fruits.levels.model import Giver
from arcade_suite.games.pixel_fruits.number_format import short
from arcade_suite.games.pixel_fruits.rules import tuning
from arcade_suite.games.pixel_fruits.rules.pirate import Pirate
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.widgets import paint_bar
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import LEFT, RIGHT, TextStyle

_PADDING = 14
_BULLET = " • "


class _Status(NamedTuple):
    level: int
    beli: int
    hp: int
    max_hp: int
    exp: int
    fruit: str


class Notice(NamedTuple):
    """What the quest panel says."""

    text: str
    tally: str = ""
    done: bool = False


class Gauges:
    """What the two bars show as they catch up with the rules."""

    def __init__(self, pirate: Pirate) -> None:
        self.hp_trail, self.exp = _shares(pirate)

    def tick(self, pirate: Pirate) -> None:
        hp, exp = _shares(pirate)
        self.hp_trail = max(approach(self.hp_trail, hp, 0.002), hp)
        self.exp = min(approach(self.exp, exp, 0.02), exp)


def _shares(pirate: Pirate) -> tuple[float, float]:
    return pirate.hp / pirate.max_hp, pirate.exp / tuning.exp_needed(pirate.level)


def paint_status(canvas: Canvas, rect: Rect, pirate: Pirate, gauges: Gauges, words: Words) -> None:
    fruit = words.name(pirate.fruit.name) if pirate.fruit else words("hud.no_fruit")
    figures = _Status(pirate.level, pirate.beli, pirate.hp, pirate.max_hp, pirate.exp, fruit)
    canvas.keep(_paint_status, rect, figures, words)
    canvas.keep(_paint_gauges, rect, pirate.hp / pirate.max_hp, gauges.hp_trail, gauges.exp)


def _paint_gauges(canvas: Canvas, rect: Rect, hp: float, hp_trail: float, exp: float) -> None:
    left, width = rect.left + _PADDING, rect.width - 2 * _PADDING
    paint_bar(canvas, Rect(left, rect.top + rect.height * 0.32, width, 16), hp, RED, hp_trail)
    paint_bar(canvas, Rect(left, rect.top + rect.height * 0.645, width, 13), exp, GREEN)


def _paint_status(canvas: Canvas, rect: Rect, pirate: _Status, words: Words) -> None:
    canvas.panel(style.PANEL, rect)
    left, width = rect.left + _PADDING, rect.width - 2 * _PADDING

    def level(share: float) -> float:
        return rect.top + rect.height * share

    def row(y: float, first: str, second: str, font: TextStyle, room: float = width) -> None:
        widths = [canvas.measure(text, font) for text in (first, second)]
        squeeze = (room - 8) / sum(widths)
        for text, wide, align in zip((first, second), widths, (LEFT, RIGHT), strict=True):
            canvas.text(text, left + room * align, y, font, align=align, max_width=wide * squeeze)

    rank, purse = words("hud.level", level=pirate.level), words("hud.beli", beli=short(pirate.beli))
    row(level(0.185), rank, purse, style.BODY, width - 26)
    canvas.put(icons.COIN, left + width - 10, level(0.185))
    row(level(0.545), words("hud.hp", hp=pirate.hp, most=pirate.max_hp), pirate.fruit, style.SMALL)
    exp = words("hud.exp", exp=short(pirate.exp), needed=short(tuning.exp_needed(pirate.level)))
    points = words("hud.stat_points", points=tuning.stat_points(pirate.level))
    row(level(0.845), exp, points, style.SMALL)


def paint_quest(canvas: Canvas, rect: Rect, notice: Notice, words: Words) -> None:
    text, tally, done = notice
    box = Rect(rect.left + _PADDING, rect.top + 29, rect.width - 2 * _PADDING, 0)
    lines = len(canvas.wrap(text, style.SMALL, box.width))
    canvas.panel(style.PANEL, rect._replace(height=quest_height(lines)))
    y = rect.top + 20
    canvas.text(words("hud.quest"), box.left, y, style.CAPTION, align=LEFT, max_width=160)
    font = style.SMALL._replace(color=style.LEAF) if done else style.SMALL
    canvas.text(tally, box.right, y, font, align=RIGHT)
    canvas.paragraph(text, box, style.SMALL, align=LEFT, leading=1.2)


def quest_height(lines: int) -> float:
    return 39 + 18 * lines


def paint_hint(canvas: Canvas, room: Rect, hint: str) -> None:
    """On one line if it fits, or else on two."""
    lines, parts = [hint], hint.split(_BULLET)
    if canvas.measure(hint, style.SMALL) > room.width - 2 * _PADDING:
        lines = [_BULLET.join(parts[:2]), _BULLET.join(parts[2:])]
    width = min(max(canvas.measure(line, style.SMALL) for line in lines) + 2 * _PADDING, room.width)
    rect = Rect.standing(room.center_x, room.bottom, width, 19 * len(lines) + 18)
    canvas.panel(style.PANEL, rect)
    for number, line in enumerate(lines):
        y = rect.top + 18.5 + 19 * number
        canvas.text(line, rect.center_x, y, style.LASTING, max_width=width - _PADDING)


def paint_speech(canvas: Canvas, room: Rect, giver: Giver, line: str, words: Words) -> None:
    width = min(room.width, 640)
    lines = len(canvas.wrap(line, style.SMALL, width - 92))
    rect = Rect.standing(room.center_x, room.bottom, width, quest_height(max(lines, 2)))
    canvas.panel(style.PANEL, rect)
    canvas.put(cast.GIVERS[giver.look], rect.left + 42, rect.center_y + 6)
    box = Rect(rect.left + 80, rect.top + 29, width - 92, 0)
    canvas.text(words.name(giver.name), box.left, rect.top + 20, style.CAPTION, align=LEFT)
    canvas.paragraph(line, box, style.SMALL, align=LEFT, leading=1.2)


def captain_rect(room: Rect) -> Rect:
    return Rect.standing(room.center_x, room.bottom, min(room.width, 520), quest_height(1))


def paint_captain(
    canvas: Canvas, rect: Rect, name: str, level: int, share: float, words: Words
) -> None:
    canvas.panel(style.PANEL, rect)
    left, right, y = rect.left + _PADDING, rect.right - _PADDING, rect.top + 18
    canvas.text(words.name(name), left, y, style.BODY, align=LEFT, max_width=rect.width - 130)
    canvas.text(words("hud.level", level=level), right, y, style.SMALL, align=RIGHT)
    paint_bar(canvas, Rect(left, y + 13, right - left, 16), share, RED)
