"""The start card: choose a crew, or continue the saved voyage."""

import math
from collections.abc import Callable
from functools import partial

from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits import sounds
from arcade_suite.games.pixel_fruits.art import goods, icons, marks
from arcade_suite.games.pixel_fruits.art.pirate import FEET, Side, pirate
from arcade_suite.games.pixel_fruits.art.shapes import GREEN, NAVY, RED
from arcade_suite.games.pixel_fruits.levels.catalogue import FIRST_SWORD, FRUITS
from arcade_suite.games.pixel_fruits.levels.model import Sea
from arcade_suite.games.pixel_fruits.number_format import short
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.context import PixelFruitsContext
from arcade_suite.games.pixel_fruits.views.feedback import Feedback
from arcade_suite.games.pixel_fruits.views.screens.dialog import Dialog
from arcade_suite.games.pixel_fruits.views.widgets import paint_modal, paint_text_button
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import CENTER, LEFT
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import Screen

_PADDING, _GAP, _BUTTON = 24, 16, 44
_GARNISH = ((-1, FRUITS["Stretch Fruit"]), (1, FRUITS["Flame Fruit"]))


class Crew(Screen):
    context: PixelFruitsContext
    menu: Menu
    song = sounds.HARBOUR_SONG

    def __init__(
        self,
        context: PixelFruitsContext,
        sea: Sea,
        saved: Progress | None,
        set_sail: Callable[[Progress], None],
        show_shelf: Callable[[], None] | None,
    ) -> None:
        super().__init__(context)
        words, afresh = context.words, partial(set_sail, Progress())
        self._voyage = Voyage(sea, (saved or Progress()).on(sea))
        self._feedback = Feedback(self.host, words, self._voyage)
        self._pirates, self._marines = (
            Item(words("crew.choose"), afresh),
            Item(words("crew.unavailable")),
        )
        self._footer: list[Item] = []
        if saved is not None:
            self._pirates.choose = partial(self._ask, saved, afresh)
            self._footer = [
                Item(words("crew.continue", level=saved.level), partial(set_sail, saved))
            ]
        shelf = [Item(words("shelf.title"), show_shelf)] if show_shelf else []
        self.menu = Menu([*self._footer, self._pirates, self._marines, *shelf])
        self._footer += shelf

    def _ask(self, saved: Progress, replace: Callable[[], None]) -> None:
        """A new voyage replaces the saved one."""
        text, screens = self.strings, self.context.screens
        items = [Item(text("crew.keep"), screens.pop), Item(text("crew.replace"), replace)]
        note = text("crew.replace_text", level=saved.level, beli=short(saved.beli))
        menu = Menu(items, back=screens.pop, title=text("crew.replace_title"), note=note)
        screens.push(Dialog(self.context, menu))

    def layout(self, canvas: Canvas) -> None:
        roomy = canvas.height >= 680
        stacked = canvas.width < 760 and canvas.height >= 800
        width = min(canvas.width - (30 if canvas.width < 760 else 112), 560 if stacked else 780)
        inner = width - 2 * _PADDING
        self._font, title_height = (style.BODY, 116) if roomy else (style.SMALL, 72)
        lines = canvas.wrap(self.context.words("crew.description"), self._font, inner)
        blurb_height = len(lines) * self._font.size * 1.3 + 14
        card_height = 180 if stacked else 306 if roomy else 226
        height = title_height + blurb_height + (card_height + _GAP) * (1 + stacked) + 10
        height += (_BUTTON + _GAP) * bool(self._footer)
        self._modal = modal = Rect.around(
            canvas.width / 2 - 3, canvas.height / 2 - 3, width, height
        )
        self._banner = modal._replace(height=title_height).moved(0, 3)
        self._blurb = Rect(modal.left + _PADDING, modal.top + title_height, inner, card_height)
        first = self._blurb.moved(0, blurb_height)
        first = first if stacked else first._replace(width=(inner - _GAP) / 2)
        second = (
            first.moved(0, card_height + _GAP) if stacked else first.moved(first.width + _GAP, 0)
        )
        self._cards = first, second
        for item, card in zip((self._pirates, self._marines), self._cards, strict=True):
            item.rect = Rect(card.left + 16, card.bottom - _BUTTON - 18, card.width - 35, _BUTTON)
        for n, item in enumerate(self._footer):
            step = (inner + _GAP) / len(self._footer)
            item.rect = Rect(first.left + n * step, second.bottom + _GAP, step - _GAP - 3, _BUTTON)
        self.pause_button = _corner(canvas)
        self._world = self.context.world(canvas, self._voyage.sea)
        canvas.chores.append(partial(self._world.preload_gear, self._voyage))

    def paint(self, canvas: Canvas) -> None:
        self._world.paint(canvas, self._voyage, self._feedback)
        if not self.is_on_top:
            return
        words, banner = self.context.words, self._banner
        with canvas.aligned():
            paint_modal(canvas, self._modal)
            title, lettering = words("title"), style.title(banner.height * 0.68)
            canvas.text(title, *banner.center, lettering, max_width=banner.width - 60)
            canvas.paragraph(words("crew.description"), self._blurb, self._font)
            pirate_room = self._paint_crew(canvas, self._cards[0], words, pirates=True)
            anchor_room = self._paint_crew(canvas, self._cards[1], words, pirates=False)
            for item in self._footer:
                paint_text_button(canvas, item, self.menu, GREEN)
            canvas.put(icons.PAUSE, *_corner(canvas).center)
        _paint_garnish(canvas, banner, canvas.measure(title, lettering), canvas.time)
        _paint_pirate(canvas, pirate_room, canvas.time)
        with canvas.moved(*anchor_room.center, zoom=_zoom(anchor_room) * 0.76):
            canvas.put(icons.ANCHOR, 0, 0, alpha=0.5)
        canvas.flush()

    def _paint_crew(self, canvas: Canvas, card: Rect, words: Words, *, pirates: bool) -> Rect:
        """Returns the room for its emblem: above the text in a tall card, beside it in a wide."""
        key, item = ("pirates", self._pirates) if pirates else ("marines", self._marines)
        ink = NAVY if pirates else "#7c8398"
        canvas.panel(style.CARD if pirates else style.FADED_CARD, card)
        text = Rect.around(card.center_x, card.bottom - 168, 280, 0)
        emblem = Rect(card.left, card.top + 12, card.width, text.top - card.top - 14)
        align = CENTER
        if card.height < 240:
            emblem = Rect(card.left + 6, card.top + 10, 110, card.height - 80)
            top = emblem.center_y - 52
            text, align = Rect(emblem.right + 6, top, card.width - 134, 0), LEFT
        name, x = words(f"crew.{key}"), text.left + text.width * align
        canvas.text(name, x, text.top + 16, style.HEADING._replace(color=ink), align=align)
        about, font = words(f"crew.{key}_text"), style.SMALL._replace(color=ink)
        canvas.paragraph(about, text.moved(0, 32), font, align=align, leading=1.25)
        paint_text_button(canvas, item, self.menu, RED if pirates else style.GREY)
        return emblem


def _corner(canvas: Canvas) -> Rect:
    return Rect(canvas.width - 56, 6, 48, 48)


def _paint_garnish(canvas: Canvas, banner: Rect, title_width: float, time: float) -> None:
    """A fruit on either side of the title, if there is room."""
    reach = title_width / 2 + banner.height * 0.45
    for side, fruit in _GARNISH if reach + 50 < banner.width / 2 else ():
        with canvas.moved(banner.center_x + side * reach, banner.center_y, banner.height / 84):
            canvas.put(goods.icon(fruit), 0, 0, angle=side * 10 + 6 * math.sin(time * 2.4 + side))


def _paint_pirate(canvas: Canvas, room: Rect, time: float) -> None:
    bob = math.sin(time * 4)
    with canvas.moved(*room.center, zoom=_zoom(room)):
        canvas.put(marks.GROUND_SHADOW, 0, 9 + FEET)
        canvas.put(pirate(Side.FRONT), 0, 9, scale=(1, 1 + 0.02 * bob))
        canvas.put(goods.held(FIRST_SWORD), 15, 15, angle=5 * bob - 54)


def _zoom(room: Rect) -> float:
    return min(room.width, room.height) / 74
