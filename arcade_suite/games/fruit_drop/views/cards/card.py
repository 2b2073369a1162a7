"""What all cards share: the sheet that slides in, and buttons known by their text's key."""

from collections.abc import Callable, Mapping

from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.core.timestep import ticks
from arcade_suite.games.fruit_drop.views import theme, widgets
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing
from arcade_suite.stage.menu import Item, Menu

WIDTH = 576
ENTRANCE = ticks(0.35)
VEIL = "#0a4a78"


class Card:
    height = 400.0
    veils = True
    """Whether it dims what lies behind it."""

    def __init__(self, actions: Mapping[str, Callable[[], None]]) -> None:
        """The first action has the focus."""
        self.items = {key: Item(key, action) for key, action in actions.items()}
        self.menu = Menu(self.items.values())
        self.age = 0

    @property
    def settled(self) -> bool:
        """Whether it has shown all that it has to show."""
        return self.age >= ENTRANCE

    def tick(self) -> None:
        self.age += 1

    def paint(self, canvas: Canvas, strings: Strings, time: float) -> None:
        sheet = Rect.around(*canvas.rect.center, WIDTH, self.height)
        if self.veils:
            canvas.fill(canvas.rect, VEIL, 0.5 * min(self.age / ENTRANCE, 1))
        with canvas.moved(0, sheet.bottom * (overshoot(self.age / ENTRANCE) - 1)):
            canvas.panel(theme.CARD, sheet)
            self.paint_face(canvas, strings, sheet, time)

    def paint_face(self, canvas: Canvas, strings: Strings, sheet: Rect, time: float) -> None:
        raise NotImplementedError

    def place(self, strings: Strings, key: str, rect: Rect) -> Item:
        """Say where an item lies, and give it its name in the language in force."""
        item = self.items[key]
        item.label, item.rect = strings(key), rect
        return item

    def paint_button(
        self,
        canvas: Canvas,
        strings: Strings,
        key: str,
        rect: Rect,
        look: theme.Look = theme.SUNNY,
        icon: Drawing | None = None,
    ) -> None:
        item = self.place(strings, key, rect)
        focused, down = item is self.menu.focus, item is self.menu.pressed
        widgets.paint_button(canvas, rect, look, item.label, icon, focused=focused, down=down)


def row(sheet: Rect, top: float, height: float, margin: float = 32) -> Rect:
    """A strip across a sheet, measured from its top."""
    return Rect(sheet.left + margin, sheet.top + top, sheet.width - 2 * margin, height)
