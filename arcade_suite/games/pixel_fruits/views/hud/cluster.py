"""The four action buttons, which also show what is ready and what is cooling down."""

import math
from collections.abc import Iterator, Mapping

from arcade_suite.controls.mapper import ActionMapper
from arcade_suite.controls.touch import TouchButton, TouchButtons
from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.art import controls, goods, icons, skills
from arcade_suite.games.pixel_fruits.art.shapes import CREAM, GOLD
from arcade_suite.games.pixel_fruits.rules import tuning
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.widgets import paint_cap
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing

_ROWS = (("skill1", "skill2"), ("interact", "attack"))


class Cluster:
    def __init__(self, mapper: ActionMapper, room: Rect) -> None:
        self._mapper = mapper
        cell = room.width / 2
        self._radius = cell * 0.42
        self._zoom = self._radius / 36
        first = Rect.around(room.left + cell / 2, room.top + cell / 2, *[2 * self._radius] * 2)
        self.touch = TouchButtons(
            mapper,
            (
                TouchButton(action, first.moved(column * cell, row * cell), round=True)
                for row, actions in enumerate(_ROWS)
                for column, action in enumerate(actions)
            ),
        )

    def preload(self, canvas: Canvas, voyage: Voyage) -> None:
        steps = range(1, controls.SWEEP_STEPS + 1)
        canvas.preload(controls.disc(self._radius), *map(self._sweep, steps))
        with canvas.moved(0, 0, self._zoom):
            canvas.preload(*(icon for icon, _, _ in _faces(voyage)))

    def paint(self, canvas: Canvas, voyage: Voyage, labels: Mapping[str, str]) -> None:
        buttons = self.touch.buttons
        for button, (icon, fill, wait) in zip(buttons, _faces(voyage), strict=True):
            sunk = button.rect.moved(2, 3) if self._mapper.is_held(button.action) else button.rect
            canvas.keep(self._paint_face, sunk, icon, fill, math.ceil(wait * controls.SWEEP_STEPS))
        canvas.keep(self._paint_caps, *(labels[button.action] for button in buttons))

    def _paint_face(self, canvas: Canvas, rect: Rect, icon: Drawing, fill: str, wait: int) -> None:
        x, y = rect.center
        canvas.put(controls.disc(self._radius), x, y, tint=fill)
        with canvas.moved(x, y - 2, self._zoom):
            canvas.put(icon, 0, 0)
        if wait:
            canvas.put(self._sweep(wait), x, y)

    def _paint_caps(self, canvas: Canvas, *labels: str) -> None:
        for button, label in zip(self.touch.buttons, labels, strict=True):
            rect = button.rect
            paint_cap(canvas, label, rect.center_x, rect.bottom, room=rect.width + 8)

    def _sweep(self, steps: int) -> Drawing:
        return controls.sweep(self._radius - 3, steps)


def _faces(voyage: Voyage) -> Iterator[tuple[Drawing, str, float]]:
    """Each button's icon, its colour, and the share of its cooldown that is left."""
    pirate = voyage.pirate
    for skill in tuning.SKILLS:
        if pirate.fruit is None:
            yield icons.LOCK, style.GREY, 0
        else:
            wait = pirate.skill_wait / tuning.SKILL_COOLDOWN
            yield skills.emblem(pirate.fruit, skill.slot), CREAM, wait
    yield icons.SPEECH, GOLD if voyage.giver_in_reach else CREAM, 0
    wait = pirate.sword_wait / tuning.SWORD_COOLDOWN
    yield goods.icon(pirate.sword), GOLD if voyage.target else CREAM, wait
