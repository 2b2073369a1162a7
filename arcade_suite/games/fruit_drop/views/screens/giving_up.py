"""The card that asks before a restart which would count as a loss."""

from collections.abc import Callable

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.views import style
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.layout import row, share
from arcade_suite.games.fruit_drop.views.screens.card import Card
from arcade_suite.graphics.canvas import Canvas


class GivingUp(Card):
    height = 280
    guard = 0

    def __init__(self, context: FruitDropContext, give_up: Callable[[], None]) -> None:
        def confirm() -> None:
            context.screens.pop()
            give_up()

        super().__init__(context, {"give_up.no": context.screens.pop, "give_up.yes": confirm})
        self.menu.back = context.screens.pop

    def places(self, sheet: Rect) -> list[Rect]:
        return share(row(sheet, 180, 68), 2, 18)

    def paint_face(self, canvas: Canvas, strings: Strings, sheet: Rect, time: float) -> None:
        x, room = sheet.center_x, sheet.width - 40
        line = strings("give_up.life" if self.context.campaign.level.number else "give_up.board")
        canvas.text(strings("give_up.title"), x, sheet.top + 60, style.HEADING, max_width=room)
        canvas.text(line, x, sheet.top + 130, style.BODY, max_width=room)
        self.paint_button(canvas, "give_up.no")
        self.paint_button(canvas, "give_up.yes", style.SKY)
