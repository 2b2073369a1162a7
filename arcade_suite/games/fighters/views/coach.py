"""Training's instruments: hit boxes, the latest inputs, and who recovers first from a hit."""

from collections import deque

from arcade_suite.core.geometry import Rect
from arcade_suite.games.fighters.art.dovus_arenasi.gear import ICONS
from arcade_suite.games.fighters.art.shared import ARROW, ARROW_ANGLES
from arcade_suite.games.fighters.rules.events import Hit
from arcade_suite.games.fighters.rules.fighter import Phase
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.text import RIGHT, TextStyle

_VERBS = ("left", "right", "jump", "punch", "kick", "block")
_ROWS, _ROW_HEIGHT, _LONGEST = 7, 30, 99
_BODY, _GUARD, _STRIKE, _COMING = "#5dff9b", "#6fd0ff", "#ffffff", "#ffe066"
_PLATE = Panel("#05030dc0", 12, "#ffffff44", 1)
_COUNT = TextStyle(19, "#c9c6ee")
_TITLE = _COUNT._replace(size=17, color=_COMING)
_WORDS = TextStyle(21)


class Coach:
    def __init__(self, look: Look) -> None:
        self._look = look
        self._inputs: deque[tuple[frozenset[str], int]] = deque(maxlen=_ROWS)
        """What was held and for how many ticks, the latest first."""
        self._lead: int | None = None
        """Ticks by which player 1 was free first, after the last hit."""

    def follow(self, match: Match, events: list[object]) -> None:
        """After each tick of the rules."""
        held, count = match.held.intersection(_VERBS), 1
        if self._inputs and self._inputs[0][0] == held:
            count += self._inputs.popleft()[1]
        self._inputs.appendleft((held, min(count, _LONGEST)))
        if any(isinstance(event, Hit) for event in events):
            one, two = match.fighters
            self._lead = two.busy_ticks - one.busy_ticks

    def paint(self, canvas: Canvas) -> None:
        self._paint_inputs(canvas, self._look.layout.inputs)
        if self._lead is not None:
            strings, pill = self._look.strings, self._look.layout.lead
            first = 1 if self._lead > 0 else 2
            key = "training.lead" if self._lead else "training.level"
            words = strings(key, player=first, ticks=abs(self._lead))
            color = "#ffffff" if not self._lead else _BODY if first == 1 else "#ff9aa9"
            canvas.panel(_PLATE, pill)
            canvas.text(
                words, *pill.center, _WORDS._replace(color=color), max_width=pill.width - 24
            )

    def _paint_inputs(self, canvas: Canvas, plate: Rect) -> None:
        canvas.panel(_PLATE, plate)
        rows = int(plate.height // _ROW_HEIGHT)
        top = plate.center_y - (rows - 1) / 2 * _ROW_HEIGHT
        title = self._look.strings("training.inputs")
        canvas.text(title, plate.center_x, top, _TITLE, max_width=plate.width - 16)
        for row, (held, count) in zip(range(1, rows), self._inputs, strict=False):
            y, alpha = top + row * _ROW_HEIGHT, 1.09 - row * 0.09
            canvas.text(str(count), plate.left + 36, y, _COUNT, align=RIGHT, alpha=alpha)
            for place, verb in enumerate([verb for verb in _VERBS if verb in held][-3:]):
                with canvas.moved(plate.left + 58 + place * 28, y, 0.6 if verb in ICONS else 0.8):
                    angle = ARROW_ANGLES.get(verb, 0)
                    canvas.put(ICONS.get(verb, ARROW), 0, 0, angle=angle, alpha=alpha)


def paint_boxes(canvas: Canvas, match: Match, zoom: float) -> None:
    """In the arena's units, where the rules have them."""
    for fighter in match.fighters:
        _paint_box(canvas, fighter.hurt_box, _GUARD if fighter.blocking else _BODY, 0.12, zoom)
    for fighter in match.fighters:
        if fighter.attack is not None and fighter.phase is not Phase.RECOVER:
            color, fill = (_STRIKE, 0.3) if fighter.phase is Phase.STRIKE else (_COMING, 0)
            _paint_box(canvas, fighter.strike_box(fighter.attack), color, fill, zoom)


def _paint_box(canvas: Canvas, box: Rect, color: str, fill: float, zoom: float) -> None:
    line = 2 / zoom
    canvas.fill(box, color, fill)
    for edge in (box._replace(height=line), box._replace(top=box.bottom - line, height=line)):
        canvas.fill(edge, color)
    for edge in (box._replace(width=line), box._replace(left=box.right - line, width=line)):
        canvas.fill(edge, color)
