"""Buttons that work alike by keyboard, gamepad and pointer. Painting them is up to their owner."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from arcade_suite.backend.pads import Pad
from arcade_suite.controls.navigation import STEPS, Gesture, Nav, Pointer, Press
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics.canvas import Canvas


class Cue(Enum):
    """What a menu has just done, for its owner to give a sound."""

    MOVE = auto()
    CHOOSE = auto()
    BACK = auto()
    REFUSE = auto()


@dataclass(eq=False)
class Item:
    """A button if it has `choose`, a setting if it has `adjust`, and disabled with neither."""

    label: str
    choose: Callable[[], None] | None = None
    adjust: Callable[[int], None] | None = None
    """Is given -1 or 1."""
    value: Callable[[], str | float] | None = None
    """What a setting stands at: text, or a level from 0 to 1. A button may have one too."""
    rect: Rect = field(default=Rect(0, 0, 0, 0))
    """Set by whoever lays the menu out."""
    divide: float = 0.75
    """How far across `rect` a click changes from lowering a setting to raising it."""


class Menu:
    """A direction moves the focus to the nearest item that way, so any layout works."""

    def __init__(
        self,
        items: Iterable[Item],
        *,
        back: Callable[[], None] | None = None,
        title: str = "",
        note: str = "",
        table: Iterable[tuple[str, ...]] = (),
        tutor: Callable[[Pad], bool] | None = None,
    ) -> None:
        self.items = list(items)
        self.back = back
        self.title = title
        self.note = note
        """A sentence to show under the title."""
        self.table = list(table)
        """Rows of text to show above the items. The first is the heading."""
        self.tutor = tutor
        """See `Gamepads.tutor`."""
        self.focus = self.items[0]
        self.pressed: Item | None = None
        """The item that the pointer is down on."""

    def navigate(self, nav: Nav) -> Cue | None:
        if nav is Nav.BACK and self.back is not None:
            self.back()
            return Cue.BACK
        if nav is Nav.CONFIRM:
            return self._activate(self.focus, 1)
        if nav in (Nav.LEFT, Nav.RIGHT) and self.focus.adjust is not None:
            self.focus.adjust(STEPS[nav][0])
            return Cue.MOVE
        return self._focus_on(self._neighbour(*STEPS[nav])) if nav in STEPS else None

    def point(self, pointer: Pointer) -> Cue | None:
        """An item is chosen when the pointer goes both down and up on it."""
        under = next((item for item in self.items if item.rect.contains(*pointer[1:3])), None)
        if pointer.gesture is Gesture.PRESS:
            self.pressed = under
        elif pointer.gesture is Gesture.RELEASE:
            pressed, self.pressed = self.pressed, None
            if under is not None and under is pressed:
                lower = pointer.x < under.rect.left + under.rect.width * under.divide
                return self._activate(under, -1 if lower else 1)
        return self._focus_on(under) if pointer.gesture in (Gesture.PRESS, Gesture.MOVE) else None

    def _focus_on(self, item: Item | None) -> Cue | None:
        if item is None or item is self.focus:
            return None
        self.focus = item
        return Cue.MOVE

    def _activate(self, item: Item, step: int) -> Cue:
        if item.choose is not None:
            item.choose()
        elif item.adjust is not None:
            item.adjust(step)
        else:
            return Cue.REFUSE
        return Cue.CHOOSE

    def _neighbour(self, dx: int, dy: int) -> Item | None:
        """The nearest item that lies that way, or else the one at the far side."""
        here = self.focus.rect

        def ahead(item: Item) -> float:
            x, y = item.rect.center
            return (x - here.center_x) * dx + (y - here.center_y) * dy

        def cost(item: Item) -> tuple[float, float]:
            """A wide item is in line with everything that it spans."""
            x, y = item.rect.center
            aside = abs((x - here.center_x) * dy + (y - here.center_y) * dx)
            reach = abs(item.rect.height - here.height if dx else item.rect.width - here.width) / 2
            return ahead(item) + 2 * max(aside - reach, 0), aside

        clear = (here.width if dx else here.height) / 2
        beyond = [item for item in self.items if ahead(item) >= clear]
        behind = [item for item in self.items if ahead(item) <= -clear]
        return min(beyond or behind, key=cost, default=None)


class Prompt(Menu):
    """Waits for a key or a button. `take` says whether it was one that it could use."""

    def __init__(
        self,
        title: str,
        note: str,
        cancel: Item,
        take: Callable[[Press], bool],
        *,
        any_button: bool = False,
    ) -> None:
        """Esc cancels it. So does Start, unless it takes `any_button`."""
        super().__init__([cancel], back=cancel.choose, title=title, note=note)
        self._take, self._any_button = take, any_button

    def hear(self, press: Press) -> Cue | None:
        # A stick may drift, and the d-pad binds the same directions.
        if press.stick or press.repeated:
            return None
        cancels = press.key == "escape" or (press.pad == "start" and not self._any_button)
        if not cancels and self._take(press):
            return Cue.CHOOSE
        return self.navigate(Nav.BACK) if cancels or press.nav is Nav.BACK else Cue.REFUSE


Page = Callable[[], Menu]
"""Makes its menu afresh, since the language and the bindings can change while it is open."""


class Sheet(Protocol):
    """A menu that has been laid out."""

    def paint(self, canvas: Canvas) -> None: ...


LayOut = Callable[[Canvas, Menu], Sheet]
"""Gives each item its rectangle."""
