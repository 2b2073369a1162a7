"""Turns drags, clicks and the cursor into swaps."""

from collections.abc import Callable

from arcade_suite.controls.navigation import STEPS, Gesture, Nav
from arcade_suite.games.fruit_drop.art.shapes import CELL
from arcade_suite.games.fruit_drop.levels.board import CELLS, NEIGHBOURS, Cell, Swap

_DRAG_DISTANCE = 0.36 * CELL


class Cursor:
    """It knows cells and not tiles, so no input can disturb a board that is in motion."""

    def __init__(self, swap: Callable[[Swap], None], pick: Callable[[Cell], bool]) -> None:
        """`pick` says whether a cell may be selected."""
        self.selected: Cell | None = None
        self.hovered: Cell | None = None
        self.cell: Cell = (3, 3)
        self.is_shown = False
        self._swap, self._pick = swap, pick
        self._grip: tuple[float, float] | None = None
        """Where the pointer went down on the selected cell, for as long as it stays down."""
        self._picked_again = False

    def drop(self) -> None:
        self.selected = self._grip = None

    def point(self, gesture: Gesture, x: float, y: float) -> None:
        """In the board's units."""
        cell = int(y // CELL), int(x // CELL)
        self.hovered = cell if cell in CELLS else None
        if gesture is Gesture.PRESS:
            self.is_shown = False
            self._picked_again = cell == self.selected
            self._touch(self.hovered)
            self._grip = (x, y) if self.selected else None
        elif gesture in (Gesture.DRAG, Gesture.RELEASE) and self._grip:
            dx, dy = x - self._grip[0], y - self._grip[1]
            if max(abs(dx), abs(dy)) >= _DRAG_DISTANCE:
                self._push(*((_sign(dx), 0) if abs(dx) > abs(dy) else (0, _sign(dy))))
            elif gesture is Gesture.RELEASE and self._picked_again:
                self.drop()
        if gesture in (Gesture.RELEASE, Gesture.MOVE):
            self._grip = None

    def navigate(self, nav: Nav, *, repeated: bool = False) -> bool:
        """Say whether a press was of any use here."""
        if nav in STEPS:
            dx, dy = STEPS[nav]
            ahead = self.cell[0] + dy, self.cell[1] + dx
            if self.selected and not repeated:
                self._push(dx, dy)
            elif not self.selected and ahead in CELLS:
                self.cell = ahead
        elif nav in (Nav.CONFIRM, Nav.BACK) and self.selected:
            self.drop()
        elif nav is Nav.CONFIRM:
            self._touch(self.cell)
        else:
            return False
        if nav is not Nav.BACK:
            self.is_shown, self.hovered = True, None
        return True

    def _touch(self, cell: Cell | None) -> None:
        held = self.selected
        self.drop()
        if cell is None:
            return
        self.cell = cell
        if held and cell in NEIGHBOURS[held]:
            self._swap((held, cell))
        elif self._pick(cell):
            self.selected = cell

    def _push(self, dx: int, dy: int) -> None:
        """Swap the selected tile with its neighbour that way, if the board goes on that far."""
        assert self.selected is not None
        if (ahead := (self.selected[0] + dy, self.selected[1] + dx)) in CELLS:
            self._touch(ahead)


def _sign(value: float) -> int:
    return 1 if value > 0 else -1
