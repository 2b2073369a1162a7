"""What a fighter's screens ask of its look."""

import re
from collections.abc import Sequence
from typing import ClassVar

from arcade_suite.controls.bindings import pad_label
from arcade_suite.controls.mapper import Device
from arcade_suite.controls.touch import TouchButton
from arcade_suite.core.geometry import Point
from arcade_suite.games.fighters.rules.fighter import Fighter
from arcade_suite.games.fighters.rules.match import DRAW, Match
from arcade_suite.games.fighters.views.layout import Layout
from arcade_suite.games.fighters.views.sprite import FighterSprite
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import TextStyle
from arcade_suite.stage.screens import Context

LAST_SECONDS = 5
_BETWEEN_PLAYERS = re.compile(r" . (?=P2:)")


class Look:
    colors: ClassVar[tuple[str, str]]
    layout: Layout

    def __init__(self, context: Context) -> None:
        self.strings, self._mapper = context.strings, context.host.mapper

    def fit(self, canvas: Canvas) -> None:
        """Make its `layout`."""
        raise NotImplementedError

    def preload(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_scenery(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_fighter(
        self, canvas: Canvas, fighter: Fighter, sprites: Sequence[FighterSprite], at: Point
    ) -> None:
        """In the arena's units."""
        raise NotImplementedError

    def paint_button(self, canvas: Canvas, button: TouchButton, *, down: bool, lit: bool) -> None:
        raise NotImplementedError

    def paint_hud(self, canvas: Canvas, match: Match, sprites: Sequence[FighterSprite]) -> None:
        raise NotImplementedError

    def paint_result(self, canvas: Canvas, winner: int, seconds: float, *, ready: bool) -> None:
        raise NotImplementedError

    def verdict(self, winner: int) -> tuple[str, str]:
        """Its words and their colour."""
        if winner == DRAW:
            return self.strings("draw"), "#ffe066"
        return self.strings("won", player=winner), self.colors[winner - 1]

    def labels(self) -> dict[str, str]:
        """The name of each action's control, for a hint."""
        on_pad = self._mapper.device is Device.GAMEPAD
        return self._mapper.labels() | ({"restart": pad_label("south")} if on_pad else {})

    def hint_lines(self, canvas: Canvas, style: TextStyle, room: float) -> list[str]:
        """Both players' controls: in one line, or in a narrow window that needs it, a line each."""
        hint = self.strings("hint", **self.labels())
        cramped = self.layout.is_narrow and canvas.measure(hint, style) > room
        return _BETWEEN_PLAYERS.split(hint) if cramped else [hint]
