"""The on-screen D-pad, A, B and pause."""

from typing import NamedTuple

from arcade_suite.controls.mapper import ActionMapper
from arcade_suite.controls.navigation import Pointer
from arcade_suite.controls.touch import TouchButton, TouchButtons
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.framehopper.art import film, font, panels
from arcade_suite.games.framehopper.art.kit import mirrored, recolored, stack
from arcade_suite.games.framehopper.views.console import Deck
from arcade_suite.graphics.canvas import Canvas

PAUSE = Rect(230, 0, 26, 26)
REWIND = Rect(0, 14, 26, 26)
_KEY, _BUTTON = 20, 32
_OVER_THE_HERO = 0.35
"""A key keeps so much of its opacity there."""

_LEAP_LEFT = mirrored(panels.PAD_LEAP)
_A = stack((panels.BUTTON, 0, 0), (font.glyph("A", outline=True), -3, -4))
_B = stack(
    (recolored(panels.BUTTON, {"R": "B", "r": "b", "I": "A"}), 0, 0),
    (font.glyph("B", outline=True), -3, -4),
)


class _Places(NamedTuple):
    pad: Point
    a: Point
    b: Point

    def key(self, across: int, down: int, tall: int = 1) -> Rect:
        x, y = self.pad
        return Rect.around(x + across * _KEY, y + down * _KEY, _KEY, _KEY * tall)


_ON_THE_PICTURE = _Places((33, 159), (236, 160), (205, 174))
_ON_THE_DECK = _Places((33, 30), (111, 20), (83, 40))


class TouchPad:
    """A mouse is only one finger, so the pad's corners hold two actions: above a leap, below a
    duck, which on a slope is a slide."""

    def __init__(self, mapper: ActionMapper, deck: Deck | None) -> None:
        self._mapper, self._deck = mapper, deck
        places = _ON_THE_DECK if deck else _ON_THE_PICTURE
        key = places.key
        a, b = (Rect.around(*place, _BUTTON, _BUTTON) for place in (places.a, places.b))
        self._pictures = (
            (panels.PAD_LEFT, key(-1, 0), ("left",)),
            (panels.PAD_RIGHT, key(1, 0), ("right",)),
            (panels.PAD_UP, key(0, -1), ("up",)),
            (panels.PAD_DOWN, key(0, 1), ("down",)),
            (_LEAP_LEFT, key(-1, -1), ("left", "jump")),
            (panels.PAD_LEAP, key(1, -1), ("right", "jump")),
            (_A, a, ("jump",)),
            (_B, b, ("run",)),
        )
        steering = [TouchButton("left", key(-1, 0, 3)), TouchButton("right", key(1, 0, 3))]
        rest = [
            TouchButton("up", key(0, -1)),
            *(TouchButton("jump", key(side, -1)) for side in (-1, 1)),
            *(TouchButton("down", key(side, 1)) for side in (-1, 0, 1)),
            TouchButton("jump", a, round=True),
            TouchButton("run", b, round=True),
        ]
        # A press on any key must arm both groups, or it could not slide from one to the other.
        anywhere = TouchButton("", key(0, 0).inset(-_KEY))
        self._groups = [TouchButtons(mapper, [*group, anywhere]) for group in (steering, rest)]
        self._rewind = TouchButtons(mapper, [TouchButton("rewind", REWIND)])

    def point(self, pointer: Pointer) -> None:
        self._rewind.point(pointer)
        if self._deck:
            x, y = self._deck.from_picture(pointer.x, pointer.y)
            pointer = pointer._replace(x=x, y=y)
        for group in self._groups:
            group.point(pointer)

    def release(self) -> None:
        for group in (*self._groups, self._rewind):
            group.release()

    def paint(self, canvas: Canvas, opacity: float, hero: Rect, *, rewinds: bool) -> None:
        if rewinds:
            canvas.put(film.REEL.at(0), *REWIND.center, alpha=opacity)
        canvas.put(panels.PAUSE, *PAUSE.center, alpha=opacity)
        for art, rect, actions in self._pictures:
            held = all(map(self._mapper.is_held, actions))
            alpha = 1 if held else opacity
            if not self._deck and rect.overlaps(hero):
                alpha *= _OVER_THE_HERO
            (self._deck or canvas).put(art, rect.center_x, rect.center_y + held, alpha=alpha)
