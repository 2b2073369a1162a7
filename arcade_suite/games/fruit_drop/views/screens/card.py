"""What all cards share: the sheet that slides in, and buttons known by their text's key."""

from collections.abc import Callable, Iterable, Mapping

from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.core.timestep import ticks
from arcade_suite.games.fruit_drop.views import style, widgets
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.layout import CARD_WIDTH
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import READING_TICKS, Screen

ENTRANCE = ticks(0.35)


class Card(Screen):
    context: FruitDropContext
    menu: Menu
    guard = READING_TICKS
    height = 400.0
    veil = 0.5

    def __init__(
        self, context: FruitDropContext, actions: Mapping[str, Callable[[], None]]
    ) -> None:
        """The first action has the focus."""
        super().__init__(context)
        self.items = {key: Item(key, action) for key, action in actions.items()}
        self.menu = Menu(self.items.values())

    @property
    def busy(self) -> bool:
        """Until it has shown all that it has to show."""
        return self.age < max(ENTRANCE, self.guard)

    def places(self, sheet: Rect) -> Iterable[Rect]:
        """Of its items, in their order."""
        raise NotImplementedError

    def layout(self, canvas: Canvas) -> None:
        self._sheet = Rect.around(*canvas.rect.center, CARD_WIDTH, self.height)
        self.pause_button = self.context.layout.pause
        for (key, item), rect in zip(self.items.items(), self.places(self._sheet), strict=True):
            item.label, item.rect = self.strings(key), rect

    def paint(self, canvas: Canvas) -> None:
        if self.veil:
            canvas.fill(canvas.rect, style.VEIL, self.veil * min(self.age / ENTRANCE, 1))
        with canvas.moved(0, self._sheet.bottom * (overshoot(self.age / ENTRANCE) - 1)):
            canvas.panel(style.CARD, self._sheet)
            self.paint_face(canvas, self.strings, self._sheet, canvas.time)

    def paint_face(self, canvas: Canvas, strings: Strings, sheet: Rect, time: float) -> None:
        raise NotImplementedError

    def paint_button(
        self, canvas: Canvas, key: str, look: style.Look = style.SUNNY, icon: Drawing | None = None
    ) -> None:
        item = self.items[key]
        focused, down = item is self.menu.focus, item is self.menu.pressed
        widgets.paint_button(canvas, item.rect, look, item.label, icon, focused=focused, down=down)
