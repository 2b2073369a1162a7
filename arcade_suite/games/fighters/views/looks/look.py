"""What a fighter's screens ask of its look."""

import re
from collections.abc import Iterable, Sequence
from typing import ClassVar

from arcade_suite.controls.bindings import pad_label
from arcade_suite.controls.mapper import Device
from arcade_suite.controls.touch import TouchButton
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.fighters.art.shared import Stage
from arcade_suite.games.fighters.rules.fighter import Fighter
from arcade_suite.games.fighters.rules.match import DRAW, Match
from arcade_suite.games.fighters.rules.opponent.roster import Rival
from arcade_suite.games.fighters.rules.tuning import FLOOR
from arcade_suite.games.fighters.views.layout import SHAKE_MARGIN, Layout
from arcade_suite.games.fighters.views.sprite import FighterSprite
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import Picture
from arcade_suite.graphics.text import TextStyle
from arcade_suite.stage.screens import Context

LAST_SECONDS = 5
_BETWEEN_PLAYERS = re.compile(r" . (?=P2:)")
_BEZEL = Panel("none", 16, "#0a0820", 12)
_BEZEL_LINE = Panel("none", 12, "#ffffff", 4)
_MARK = Panel("#ffffff", 6)


class Look:
    colors: ClassVar[tuple[str, str]]
    call_style: ClassVar[TextStyle]
    layout: Layout

    def __init__(self, context: Context) -> None:
        self.strings, self._mapper = context.strings, context.host.mapper

    def fit(self, canvas: Canvas, rival: Rival) -> None:
        """Make its `layout`."""
        raise NotImplementedError

    def pictures(self) -> Iterable[Picture]:
        """All that `paint_fighter` may need."""
        raise NotImplementedError

    def preload(self, canvas: Canvas) -> None:
        """Whatever of its HUD changes."""

    def paint_stage(self, canvas: Canvas, stage: Stage) -> None:
        raise NotImplementedError

    def paint_scenery(self, canvas: Canvas) -> None:
        """Under a close-up it is small enough to be seen whole."""
        (_, _, width, height), floor = self.layout.screen, self.layout.floor
        size = self.layout.zoom * 0.82 if self.layout.close_up else min(floor / FLOOR, width / 900)
        self.paint_stage(canvas, Stage(width, height, floor, size, SHAKE_MARGIN))

    def paint_inset(self, canvas: Canvas) -> None:
        """The scenery of the close-up: the lower half of a larger stage."""
        lens = self.layout.replay
        left, top, width, height = lens.scenery.inset(SHAKE_MARGIN)
        top -= height
        with canvas.moved(left, top):
            stage = Stage(width, 2 * height, lens.floor - top, lens.zoom * 0.7, SHAKE_MARGIN)
            self.paint_stage(canvas, stage)

    def paint_sign(self, canvas: Canvas) -> None:
        """Any words that stand in the arena."""

    def paint_bezel(self, canvas: Canvas) -> None:
        lens = self.layout.replay
        canvas.frame(_BEZEL, lens.frame.inset(-8))
        canvas.frame(_BEZEL_LINE, lens.frame.inset(-4))

    def paint_fighter(
        self, canvas: Canvas, fighter: Fighter, sprite: FighterSprite, at: Point
    ) -> None:
        """In the arena's units."""
        raise NotImplementedError

    def paint_names(
        self,
        canvas: Canvas,
        sprites: Sequence[FighterSprite],
        places: Sequence[Point],
        zoom: float,
        players: Sequence[int],
    ) -> None:
        """Over their heads, if they have any there."""

    def paint_button(self, canvas: Canvas, button: TouchButton, down: bool, lit: bool) -> None:
        raise NotImplementedError

    def paint_hud(self, canvas: Canvas, match: Match, sprites: Sequence[FighterSprite]) -> None:
        raise NotImplementedError

    def paint_result(
        self, canvas: Canvas, winner: int, score: str, seconds: float, *, ready: bool
    ) -> None:
        raise NotImplementedError

    def paint_call(self, canvas: Canvas, word: str, scale: float, *, alpha: float) -> None:
        room = canvas.width - 96
        canvas.text(
            word, *self.layout.call, self.call_style, max_width=room, scale=scale, alpha=alpha
        )

    def paint_score(self, canvas: Canvas, score: str, y: float, style: TextStyle) -> None:
        """Between a mark in each player's colour."""
        x, half = canvas.width / 2, canvas.measure(score, style) / 2
        canvas.text(score, x, y, style)
        for side, color in zip((-1, 1), self.colors, strict=True):
            canvas.panel(_MARK, Rect.around(x + side * (half + 52), y, 56, 12), tint=color)

    def verdict(self, winner: int) -> tuple[str, str]:
        """Its words and their colour."""
        if winner == DRAW:
            return self.strings("draw"), "#ffe066"
        return self.strings("won", player=winner), self.colors[winner - 1]

    def labels(self, *, for_result: bool = True) -> dict[str, str]:
        """The name of each action's control. At a result, a pad's face buttons restart."""
        on_pad = for_result and self._mapper.device is Device.GAMEPAD
        return self._mapper.labels() | ({"restart": pad_label("south")} if on_pad else {})

    def hint_lines(self, canvas: Canvas, style: TextStyle, room: float) -> list[str]:
        """Each person's controls: in one line, or in a narrow window that needs it, a line each."""
        hint = self.strings("hint", **self.labels())
        if not any(button.action.startswith("p2.") for button in self.layout.buttons):
            return _BETWEEN_PLAYERS.split(hint)[:1]
        cramped = self.layout.is_narrow and canvas.measure(hint, style) > room
        return _BETWEEN_PLAYERS.split(hint) if cramped else [hint]
