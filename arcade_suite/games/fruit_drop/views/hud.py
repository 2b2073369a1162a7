"""The pills, the star meter and the goal cards around the board."""

import math
from collections.abc import Sequence

import numpy as np

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.art import icons
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.number_format import number
from arcade_suite.games.fruit_drop.views import style, widgets
from arcade_suite.games.fruit_drop.views.counters import Counters
from arcade_suite.games.fruit_drop.views.layout import Layout
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel

LOW_MOVES = 5

_TRACK = Panel("#bfdff0", 9)
_JUICE = Panel(svg.linear("#b6f77a", "#35b93f"), 9)
_BONUS = Panel("#7a1fb8c0", 19)
_BONUS_TEXT = style.LABEL._replace(color="#fff27a")
_RARE = Panel(style.ORANGE, 10, "#ffffff", 2)
_RARE_TEXT = style.LABEL._replace(size=13, color="#ffffff")
_METER_STARS = icons.sized(icons.NO_STAR, 32), icons.sized(icons.STAR, 32)
_STAR_PLACES = (0.52, 0.76, 1)
"""Along the meter: further apart than their scores, so that they do not overlap."""


def preload(canvas: Canvas, strings: Strings) -> None:
    canvas.preload(*_METER_STARS, widgets.CHECK)
    canvas.preload_text("0123456789/" + strings("thousands"), style.VALUE)


def paint_fixtures(canvas: Canvas, strings: Strings, layout: Layout, level: Level) -> None:
    """What stays the same for a whole attempt."""
    for rect in (*layout.pills, layout.badge, layout.meter):
        canvas.panel(style.PILL, rect)
    for pill, key in zip(layout.pills, ("moves", "score", "goal"), strict=True):
        canvas.text(strings(f"hud.{key}"), pill.center_x, pill.top + 16, style.LABEL)
    name = widgets.level_name(strings, level)
    canvas.text(name, layout.badge.left + 74, layout.badge.center_y, style.STRONG, max_width=112)
    canvas.panel(_TRACK, _track(layout.meter))
    for fruit, card in layout.cards(level).items():
        canvas.panel(style.GOAL if fruit else _BONUS, card)
        if fruit is None:
            x, room = card.center_x + 20, card.width - 62
            canvas.text(strings("hud.bonus"), x, card.center_y, _BONUS_TEXT, max_width=room)
        elif fruit not in level.fruits:
            tag = Rect.around(card.right - 44, card.top, 64, 20)
            canvas.panel(_RARE, tag)
            canvas.text(strings("hud.rare"), *tag.center, _RARE_TEXT, max_width=54)
    widgets.paint_note(canvas, strings("instruction"), layout.instruction)
    widgets.paint_note(canvas, strings("tip"), layout.tip)


def paint_figures(
    canvas: Canvas, strings: Strings, layout: Layout, counters: Counters, lives: int, time: float
) -> None:
    level = counters.level
    canvas.keep(widgets.paint_hearts, lives, layout.badge.right - 88, layout.badge.center_y)
    swells = map(counters.swell, (1, 2, 3))
    canvas.keep(_paint_meter, layout.meter, counters.score, level.star_scores, *swells)
    for fruit, card in layout.cards(level).items():
        have, need = counters.collected[fruit], counters.needs[fruit]
        if fruit:
            canvas.keep(widgets.paint_goal, card, fruit, have, need, counters.swell(fruit))
        else:
            at = widgets.goal_icon_x(card) - 8, card.center_y
            canvas.put(_METER_STARS[have > 0], *at, scale=counters.swell(None))

    low, reached = counters.moves <= LOW_MOVES and not counters.won, counters.score >= level.goal
    pulse = 0.08 * abs(math.sin(time * 4)) if low and counters.moves else 0
    figures = (
        (counters.moves, style.RED if low else style.INK, counters.swell("moves") + pulse),
        (counters.score, style.INK, 1),
        (level.goal, style.GREEN if reached else style.INK, 1),
    )
    for pill, (value, color, swell) in zip(layout.pills, figures, strict=True):
        lettering = style.VALUE._replace(color=color)
        canvas.text(number(strings, value), pill.center_x, pill.top + 40, lettering, scale=swell)
    if reached:
        canvas.put(widgets.CHECK, layout.pills[-1].right - 14, layout.pills[-1].bottom - 13)


def _track(meter: Rect) -> Rect:
    return Rect(meter.left + 20, meter.center_y - 9, meter.width - 48, 18)


def _paint_meter(
    canvas: Canvas, meter: Rect, score: int, star_scores: Sequence[int], *swells: float
) -> None:
    """The score on its way to each of the three stars."""
    track, share = _track(meter), np.interp(score, (0, *star_scores), (0, *_STAR_PLACES))
    filled = track._replace(width=max(track.width * float(share), track.height))
    canvas.panel(_JUICE, filled, alpha=score > 0)
    for place, needed, swell in zip(_STAR_PLACES, star_scores, swells, strict=True):
        x, y = track.left + track.width * place, track.center_y - 1
        canvas.put(_METER_STARS[score >= needed], x, y, scale=swell)
