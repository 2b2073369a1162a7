"""The pills, the star meter and the goal cards around the board."""

import math

import numpy as np

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.art import icons
from arcade_suite.games.fruit_drop.figures import number
from arcade_suite.games.fruit_drop.rules.levels import STAR_SHARES, Level
from arcade_suite.games.fruit_drop.views import theme, widgets
from arcade_suite.games.fruit_drop.views.layout import Layout
from arcade_suite.games.fruit_drop.views.tally import Tally
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel

LOW_MOVES = 5

_TRACK = Panel("#bfdff0", 9)
_JUICE = Panel(svg.linear("#b6f77a", "#35b93f"), 9)
_METER_STARS = icons.sized(icons.NO_STAR, 32), icons.sized(icons.STAR, 32)
_STAR_PLACES = (0.52, 0.76, 1)
"""Along the meter: further apart than their scores, so that they do not overlap."""


def preload(canvas: Canvas, strings: Strings) -> None:
    canvas.preload(*_METER_STARS, widgets.CHECK)
    canvas.preload_text("0123456789/" + strings("thousands"), theme.VALUE)


def paint_fixtures(canvas: Canvas, strings: Strings, layout: Layout, level: Level) -> None:
    """What stays the same for a whole attempt."""
    for rect in (*layout.pills, layout.badge, layout.meter):
        canvas.panel(theme.PILL, rect)
    for pill, key in zip(layout.pills, ("moves", "score", "goal"), strict=True):
        canvas.text(strings(f"hud.{key}"), pill.center_x, pill.top + 16, theme.LABEL)
    name = strings("level", level=level.number)
    canvas.text(name, layout.badge.left + 74, layout.badge.center_y, theme.STRONG, max_width=112)
    canvas.panel(_TRACK, _track(layout.meter))
    for card in layout.cards(level).values():
        canvas.panel(theme.GOAL, card)
    widgets.paint_note(canvas, strings("instruction"), layout.instruction)
    widgets.paint_note(canvas, strings("tip"), layout.tip)


def paint_figures(
    canvas: Canvas, strings: Strings, layout: Layout, tally: Tally, lives: int, time: float
) -> None:
    level = tally.level
    widgets.paint_hearts(canvas, lives, layout.badge.right - 88, layout.badge.center_y)
    _paint_meter(canvas, _track(layout.meter), tally)
    for fruit, card in layout.cards(level).items():
        have, need = tally.collected[fruit], tally.needs[fruit]
        widgets.paint_goal(canvas, card, fruit, have, need, tally.swell(fruit))

    low, reached = tally.moves <= LOW_MOVES and not tally.won, tally.score >= level.goal
    pulse = 0.08 * abs(math.sin(time * 4)) if low and tally.moves else 0
    figures = (
        (tally.moves, theme.RED if low else theme.INK, tally.swell("moves") + pulse),
        (tally.score, theme.INK, 1),
        (level.goal, theme.GREEN if reached else theme.INK, 1),
    )
    for pill, (value, color, swell) in zip(layout.pills, figures, strict=True):
        style = theme.VALUE._replace(color=color)
        canvas.text(number(strings, value), pill.center_x, pill.top + 40, style, scale=swell)
    if reached:
        canvas.put(widgets.CHECK, layout.pills[-1].right - 14, layout.pills[-1].bottom - 13)


def _track(meter: Rect) -> Rect:
    return Rect(meter.left + 20, meter.center_y - 9, meter.width - 48, 18)


def _paint_meter(canvas: Canvas, track: Rect, tally: Tally) -> None:
    """The score on its way to each of the three stars."""
    share = np.interp(tally.score / tally.level.goal, (0, *STAR_SHARES), (0, *_STAR_PLACES))
    filled = track._replace(width=max(track.width * float(share), track.height))
    canvas.panel(_JUICE, filled, alpha=tally.score > 0)
    for n, place in enumerate(_STAR_PLACES):
        lit = n < tally.level.stars(tally.score)
        x, y = track.left + track.width * place, track.center_y - 1
        canvas.put(_METER_STARS[lit], x, y, scale=tally.swell(n + 1))
