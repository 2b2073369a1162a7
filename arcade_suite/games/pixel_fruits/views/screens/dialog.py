"""A menu on a cream sheet, over the world."""

from arcade_suite.games.pixel_fruits.views.sheet import CreamSheet
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Menu
from arcade_suite.stage.screens import Context, Screen


class Dialog(Screen):
    menu: Menu

    def __init__(self, context: Context, menu: Menu) -> None:
        super().__init__(context)
        self.menu = menu

    def layout(self, canvas: Canvas) -> None:
        self._sheet = CreamSheet(canvas, self.menu)

    def paint(self, canvas: Canvas) -> None:
        if self.is_on_top:
            self._sheet.paint(canvas)
