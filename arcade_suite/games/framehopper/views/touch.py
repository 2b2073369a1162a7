"""The on-screen D-pad, A, B and pause."""

from arcade_suite.controls.mapper import ActionMapper
from arcade_suite.controls.navigation import Pointer
from arcade_suite.controls.touch import TouchButton, TouchButtons
from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import film, font, panels
from arcade_suite.games.framehopper.art.kit import mirrored, recolored, stack
from arcade_suite.graphics.canvas import Canvas

PAUSE = Rect(230, 0, 26, 26)
REWIND = Rect(0, 0, 26, 26)
_PAD_X, _PAD_Y, _KEY = 33, 159, 20

_A, _B = Rect.around(236, 160, 32, 32), Rect.around(205, 174, 32, 32)


def _key(across: int, down: int, tall: int = 1) -> Rect:
    return Rect.around(_PAD_X + across * _KEY, _PAD_Y + down * _KEY, _KEY, _KEY * tall)


_PICTURES = (
    (panels.PAD_LEFT, _key(-1, 0), ("left",)),
    (panels.PAD_RIGHT, _key(1, 0), ("right",)),
    (panels.PAD_UP, _key(0, -1), ("up",)),
    (panels.PAD_DOWN, _key(0, 1), ("down",)),
    (mirrored(panels.PAD_LEAP), _key(-1, -1), ("left", "jump")),
    (panels.PAD_LEAP, _key(1, -1), ("right", "jump")),
    (stack((panels.BUTTON, 0, 0), (font.glyph("A", outline=True), -3, -4)), _A, ("jump",)),
    (
        stack(
            (recolored(panels.BUTTON, {"R": "B", "r": "b", "I": "A"}), 0, 0),
            (font.glyph("B", outline=True), -3, -4),
        ),
        _B,
        ("run",),
    ),
)


class TouchPad:
    """A mouse is only one finger, so the pad's corners hold two actions: above a leap, below a
    duck, which on a slope is a slide."""

    def __init__(self, mapper: ActionMapper) -> None:
        self._mapper = mapper
        steering = [TouchButton("left", _key(-1, 0, 3)), TouchButton("right", _key(1, 0, 3))]
        rest = [
            TouchButton("up", _key(0, -1)),
            *(TouchButton("jump", _key(side, -1)) for side in (-1, 1)),
            *(TouchButton("down", _key(side, 1)) for side in (-1, 0, 1)),
            TouchButton("jump", _A, round=True),
            TouchButton("run", _B, round=True),
            TouchButton("rewind", REWIND),
        ]
        # A press on any key must arm both groups, or it could not slide from one to the other.
        anywhere = TouchButton("", _key(0, 0).inset(-_KEY))
        self._groups = [TouchButtons(mapper, [*group, anywhere]) for group in (steering, rest)]

    def point(self, pointer: Pointer) -> bool:
        used = [group.point(pointer) for group in self._groups]
        return any(used)

    def paint(self, canvas: Canvas, opacity: float, *, rewinds: bool) -> None:
        if rewinds:
            canvas.put(film.REEL.at(0), *REWIND.center, alpha=opacity)
        for art, rect, actions in _PICTURES:
            held = all(map(self._mapper.is_held, actions))
            canvas.put(art, rect.center_x, rect.center_y + held, alpha=1 if held else opacity)
        canvas.put(panels.PAUSE, *PAUSE.center, alpha=opacity)
