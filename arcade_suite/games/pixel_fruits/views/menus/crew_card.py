"""The start card: choose a crew, or continue the saved voyage."""

import math
from collections.abc import Callable

from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.art import cast, goods, icons
from arcade_suite.games.pixel_fruits.art.pirate import FEET, Side, pirate
from arcade_suite.games.pixel_fruits.art.shapes import GREEN, NAVY, RED, WHITE
from arcade_suite.games.pixel_fruits.rules.catalogue import FIRST_SWORD, FRUITS
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.widgets import paint_modal, paint_text_button
from arcade_suite.games.pixel_fruits.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import CENTER, LEFT
from arcade_suite.stage.menu import Item, Menu

_PADDING, _GAP, _BUTTON = 24, 16, 44
_GARNISH = ((-1, FRUITS["Stretch Fruit"]), (1, FRUITS["Flame Fruit"]))


class CrewCard:
    """A new voyage replaces the saved one, so the player is asked first."""

    def __init__(self, saved: Progress | None, set_sail: Callable[[Progress], None]) -> None:
        self._saved = saved
        self._pirates = Item("", self._ask if saved else lambda: set_sail(Progress()))
        self._marines = Item("")
        self._resume = Item("", lambda: set_sail(saved or Progress()))
        self._keep, self._replace = Item("", self._relent), Item("", lambda: set_sail(Progress()))
        self._crews = Menu([*([self._resume] if saved else []), self._pirates, self._marines])
        self.menu = self._crews

    def paint(self, canvas: Canvas, words: Words, time: float) -> None:
        if self._saved is not None and self.menu is not self._crews:
            self._paint_question(canvas, words, self._saved)
            return
        roomy = canvas.height >= 680
        stacked = canvas.width < 760 and canvas.height >= 800
        width = min(canvas.width - (30 if canvas.width < 760 else 112), 560 if stacked else 780)
        inner = width - 2 * _PADDING
        font, title_height = (style.BODY, 116) if roomy else (style.SMALL, 72)
        description = words("crew.description")
        blurb_height = len(canvas.wrap(description, font, inner)) * font.size * 1.3 + 14
        card_height = 180 if stacked else 306 if roomy else 226
        height = title_height + blurb_height + (card_height + _GAP) * (1 + stacked) + 10
        height += (_BUTTON + _GAP) * (self._saved is not None)
        modal = Rect.around(canvas.width / 2 - 3, canvas.height / 2 - 3, width, height)
        paint_modal(canvas, modal)
        banner = modal._replace(height=title_height).moved(0, 3)
        title, lettering = words("title"), style.title(title_height * 0.68)
        canvas.text(title, *banner.center, lettering, max_width=width - 60)
        row = Rect(modal.left + _PADDING, modal.top + title_height, inner, card_height)
        canvas.paragraph(description, row, font)

        card = row.moved(0, blurb_height)
        card = card if stacked else card._replace(width=(inner - _GAP) / 2)
        pirate_room = self._paint_crew(canvas, card, words, pirates=True)
        card = card.moved(0, card.height + _GAP) if stacked else card.moved(card.width + _GAP, 0)
        anchor_room = self._paint_crew(canvas, card, words, pirates=False)
        if self._saved is not None:
            self._resume.label = words("crew.continue", level=self._saved.level)
            self._resume.rect = Rect(row.left, card.bottom + _GAP, inner - 3, _BUTTON)
            paint_text_button(canvas, self._resume, self.menu, GREEN)
        canvas.flush(aligned=True)
        _paint_garnish(canvas, banner, canvas.measure(title, lettering), time)
        _paint_pirate(canvas, pirate_room, time)
        with canvas.moved(*anchor_room.center, zoom=_zoom(anchor_room) * 0.76):
            canvas.put(icons.ANCHOR, 0, 0, alpha=0.5)
        canvas.flush()

    def _ask(self) -> None:
        self.menu = Menu([self._keep, self._replace], back=self._relent)

    def _relent(self) -> None:
        self.menu = self._crews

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
        item.label = words("crew.choose" if pirates else "crew.unavailable")
        item.rect = Rect(card.left + 16, card.bottom - _BUTTON - 18, card.width - 35, _BUTTON)
        paint_text_button(canvas, item, self.menu, RED if pirates else style.GREY)
        return emblem

    def _paint_question(self, canvas: Canvas, words: Words, saved: Progress) -> None:
        modal = Rect.around(*canvas.rect.center, min(canvas.width - 36, 520), 226)
        left, top, width, _ = modal.inset(_PADDING)
        paint_modal(canvas, modal)
        title = words("crew.replace_title")
        canvas.text(title, modal.center_x, top + 20, style.title(36), max_width=width)
        warning = words("crew.replace_text", level=saved.level, beli=saved.beli)
        canvas.paragraph(warning, Rect(left, top + 58, width, 0), style.BODY)
        button = Rect(left, modal.bottom - _PADDING - _BUTTON - 4, width / 2 - 12, _BUTTON)
        for item, key, fill in ((self._keep, "keep", WHITE), (self._replace, "replace", RED)):
            item.label, item.rect = words(f"crew.{key}"), button
            paint_text_button(canvas, item, self.menu, fill)
            button = button.moved(width / 2 + 9, 0)
        canvas.flush(aligned=True)


def _paint_garnish(canvas: Canvas, banner: Rect, title_width: float, time: float) -> None:
    """A fruit on either side of the title, if there is room."""
    reach = title_width / 2 + banner.height * 0.45
    for side, fruit in _GARNISH if reach + 50 < banner.width / 2 else ():
        with canvas.moved(banner.center_x + side * reach, banner.center_y, banner.height / 84):
            canvas.put(goods.icon(fruit), 0, 0, angle=side * 10 + 6 * math.sin(time * 2.4 + side))


def _paint_pirate(canvas: Canvas, room: Rect, time: float) -> None:
    bob = math.sin(time * 4)
    with canvas.moved(*room.center, zoom=_zoom(room)):
        canvas.put(cast.GROUND_SHADOW, 0, 9 + FEET)
        canvas.put(pirate(Side.FRONT), 0, 9, scale=(1, 1 + 0.02 * bob))
        canvas.put(goods.held(FIRST_SWORD), 15, 15, angle=5 * bob - 54)


def _zoom(room: Rect) -> float:
    return min(room.width, room.height) / 74
