"""What tells the player where to go and what is in reach."""

import math

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.pixel_fruits.art import cast, icons, marks
from arcade_suite.games.pixel_fruits.art.pirate import FEET
from arcade_suite.games.pixel_fruits.levels.model import Giver, Sea
from arcade_suite.games.pixel_fruits.rules import tuning
from arcade_suite.games.pixel_fruits.rules.pirate import Pirate
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views.scenery.compass import heading
from arcade_suite.graphics.canvas import Canvas

_NEAR_ENOUGH = 90


def paint_giver(canvas: Canvas, x: float, y: float, time: float, *, giver: Giver) -> None:
    squash = 0.025 * math.sin(time * 2.6 + x)
    canvas.put(marks.GROUND_SHADOW, x, y + FEET)
    canvas.put(cast.GIVERS[giver.look], x, y + FEET * squash, scale=(1 + squash, 1 - squash))


def extent_of(giver: Giver) -> Rect:
    """All that `paint_giver` covers."""
    return Rect.around(*giver.position, 76, 80)


def paint_calls(canvas: Canvas, sea: Sea, view: Rect, time: float) -> None:
    """The exclamation mark over each giver."""
    near, rise = view.inset(-80), 38 + 5 * abs(math.sin(time * 3.2))
    for x, y in (giver.position for giver in sea.givers):
        if near.contains(x, y):
            canvas.put(marks.EXCLAMATION, x, y - rise, snap=False)


def paint_compass(canvas: Canvas, voyage: Voyage, pirate: Point, time: float) -> None:
    """An arrow beside the pirate, toward an objective that is far away."""
    (x, y), goal = pirate, voyage.objective.place
    if (beyond := math.dist(pirate, goal) - _NEAR_ENOUGH) > 0:
        angle, reach = heading(voyage.sea, voyage.pirate, goal), 56 + 3 * math.sin(time * 5)
        x, y = x + reach * math.cos(angle), y - 6 + reach * math.sin(angle)
        canvas.put(icons.POINTER, x, y, angle=math.degrees(angle), alpha=min(beyond / 30, 1))


def paint_recharge(canvas: Canvas, pirate: Pirate, x: float, y: float) -> None:
    """A bar under the pirate that fills as the skills cool down."""
    if pirate.fruit and pirate.skill_wait:
        share = 1 - pirate.skill_wait / tuning.SKILL_COOLDOWN
        canvas.put(marks.BAR_FRAME, x, y + 33)
        canvas.put(marks.BAR_FILL, x - 16, y + 33, scale=(share, 1), tint=marks.glow(pirate.fruit))
