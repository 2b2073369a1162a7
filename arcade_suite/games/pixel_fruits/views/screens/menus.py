"""The panel that holds the four menus as pages, with tabs, a close button and scrolling."""

from collections.abc import Callable
from functools import partial

from arcade_suite.controls.navigation import STEPS, Gesture, Nav, Pointer, Press
from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Rect, clamp
from arcade_suite.games.pixel_fruits.art import icons
from arcade_suite.games.pixel_fruits.art.shapes import GOLD, RED, WHITE
from arcade_suite.games.pixel_fruits.levels.catalogue import GOODS, Goods
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.context import PixelFruitsContext
from arcade_suite.games.pixel_fruits.views.menus.pages import (
    PAGES,
    SHOP,
    Contents,
    quality,
    shop_rows,
)
from arcade_suite.games.pixel_fruits.views.menus.scroller import NOTCH, Scroller
from arcade_suite.games.pixel_fruits.views.screens.dialog import Dialog
from arcade_suite.games.pixel_fruits.views.widgets import paint_button, paint_modal
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import LEFT
from arcade_suite.stage.menu import Cue, Item, Menu
from arcade_suite.stage.screens import Answer, Screen

_HEADER, _FOOTER, _PADDING = 76, 38, 22
_TITLE_WIDTH, _LEAST_TOAST_WIDTH = 124, 300
_TURNS = {"l1": -1, "r1": 1}


def sheet_on(screen: Rect) -> Rect:
    height = min(screen.height - 28, 560 if screen.width > 760 else 690)
    return Rect.around(*screen.center, min(screen.width - 26, 820), height).moved(-3, -3)


class Menus(Screen):
    """Left and right turn the page. Up and down scroll it, or choose among the shop's wares."""

    context: PixelFruitsContext
    menu: Menu

    def __init__(
        self,
        context: PixelFruitsContext,
        voyage: Callable[[], Voyage],
        number: int,
        buy: Callable[[str], None],
        close: Callable[[int], None],
    ) -> None:
        """`close` is given the page that it was left at."""
        super().__init__(context)
        self._voyage, self.number = voyage, number
        self._tabs = [Item(page.key, partial(self.turn_to, n)) for n, page in enumerate(PAGES)]
        self._close = Item("close", lambda: close(self.number))
        self._buy = buy
        self._wares = {name: Item(name, partial(self._consider, name)) for name in voyage().stock}
        self.menu = Menu([self._close], back=self._close.choose)

    def layout(self, canvas: Canvas) -> None:
        self._canvas = canvas
        sheet = self._sheet = sheet_on(canvas.rect)
        self._close.rect = Rect(sheet.right - _PADDING - 47, sheet.top + 18, 44, 42)
        for index, tab in enumerate(self._tabs):
            left = self._close.rect.left - 10 - 54 * (len(PAGES) - index)
            tab.rect = self._close.rect._replace(left=left, width=46)
        self.turn_to(self.number)

    @property
    def toasts(self) -> Rect:
        """Room for one toast: above the sheet, or in a low window between its title and tabs."""
        above = self._sheet._replace(top=max(self._sheet.top - 62, 12), height=0)
        left = above.left + _TITLE_WIDTH
        between = Rect(left, self._sheet.top + 12, self._tabs[0].rect.left - 8 - left, 0)
        return between if self._sheet.top < 62 and between.width >= _LEAST_TOAST_WIDTH else above

    def turn_to(self, number: int) -> None:
        self.number = number % len(PAGES)
        left, top, width, height = self._sheet
        box = Rect(left + _PADDING, top + _HEADER, width - 2 * _PADDING, height - _HEADER - _FOOTER)
        self._scroller = Scroller(box)
        self.menu.items = [self._close, *self._tabs, *self._on_sale]
        self.menu.focus = next(iter(self._on_sale), self._close)
        self._place_wares()
        with self._canvas.rehearsal():
            bottom = PAGES[self.number].paint(self._canvas, box, self._contents)
        self._scroller.content_height = bottom - box.top

    def on_press(self, press: Press) -> Answer:
        return self._navigate(press) or press.nav in STEPS

    def _navigate(self, press: Press) -> Cue | None:
        across, down = STEPS.get(press.nav, (0, 0)) if press.nav else (0, 0)
        if turn := across or _TURNS.get(press.pad or "", 0):
            if not press.repeated:
                self.turn_to(self.number + turn)
            return None if press.repeated else Cue.MOVE
        if down and self._on_sale:
            return self._browse(down)
        if down:
            self._scroller.scroll(down * NOTCH)
        if press.action == "menus" and press.nav is None:
            return self.menu.navigate(Nav.BACK)
        return self.menu.navigate(press.nav) if press.nav in (Nav.CONFIRM, Nav.BACK) else None

    def on_pointer(self, pointer: Pointer) -> Cue | None:
        x, y = pointer.x, pointer.y
        if self._scroller.point(pointer):
            self.menu.pressed = None
            self._place_wares()
            return None
        if pointer.gesture is Gesture.PRESS and not self._sheet.contains(x, y):
            return self.menu.navigate(Nav.BACK)
        # A ware that has scrolled out of the box must not be bought through the frame.
        within = self._scroller.box.contains(x, y)
        self.menu.items = [self._close, *self._tabs, *(self._on_sale if within else ())]
        return self.menu.point(pointer)

    def tick(self) -> None:
        super().tick()
        self._scroller.tick()
        self._place_wares()

    def paint(self, canvas: Canvas) -> None:
        if not self.is_on_top:
            return
        scroller = self._scroller
        with canvas.aligned():
            with canvas.moved(0, 22 * (1 - overshoot(self.age / 12))):
                paint_modal(canvas, self._sheet, dimming=(self.age + 1) / 6)
                self._paint_frame(canvas, self.context.words)
                with canvas.clipped(scroller.box.inset(-1)):
                    PAGES[self.number].paint(canvas, scroller.page, self._contents)
                scroller.paint(canvas)
            self.context.toasts.paint(canvas, self.toasts)

    @property
    def _contents(self) -> Contents:
        return Contents(self._voyage(), self.context.words, self.menu, self._wares)

    def _consider(self, name: str) -> None:
        """A downgrade is asked about first."""
        voyage, words, screens = self._voyage(), self.context.words, self.context.screens
        pirate, ware = voyage.pirate, GOODS[name]
        old = pirate.replaced_by(ware)
        if old is None or pirate.gain_from(ware) >= 0 or pirate.beli < voyage.stock[name]:
            self._buy(name)
            return

        def described(goods: Goods) -> str:
            return f"{words.name(goods.name)} ({quality(goods, words)})"

        def buy() -> None:
            screens.pop()
            self._buy(name)

        items = [
            Item(words("shop.keep", old=words.name(old.name)), screens.pop),
            Item(words("shop.anyway"), buy),
        ]
        note = words("shop.downgrade", new=described(ware), old=described(old))
        screens.push(
            Dialog(self.context, Menu(items, back=screens.pop, title=words("shop.sure"), note=note))
        )

    def _place_wares(self) -> None:
        pirate, words = self._voyage().pirate, self.context.words
        rows = shop_rows(self._canvas, self._scroller.page, self._contents)
        for (name, item), row in zip(self._wares.items(), rows, strict=True):
            item.rect = Rect(row.right - 128, row.center_y - 22, 110, 40)
            item.label = words("shop.equipped" if pirate.has(GOODS[name]) else "shop.buy")

    @property
    def _on_sale(self) -> list[Item]:
        return list(self._wares.values()) if PAGES[self.number] is SHOP else []

    def _browse(self, step: int) -> Cue | None:
        wares, before = self._on_sale, self.menu.focus
        index = wares.index(before) + step if before in wares else 0
        self.menu.focus = wares[int(clamp(index, 0, len(wares) - 1))]
        self._scroller.reveal(self.menu.focus.rect.inset(-100 if index <= 0 else -24))
        return None if self.menu.focus is before else Cue.MOVE

    def _paint_frame(self, canvas: Canvas, words: Words) -> None:
        page, sheet = PAGES[self.number], self._sheet
        left = sheet.left + _PADDING + 2
        title, room = words(f"{page.key}.title"), self._tabs[0].rect.left - left - 16
        canvas.text(title, left, sheet.top + 39, style.title(36), align=LEFT, max_width=room)
        for each, tab in zip(PAGES, self._tabs, strict=True):
            face = paint_button(canvas, tab, self.menu, GOLD if each is page else WHITE)
            with canvas.moved(*face.center, zoom=0.86):
                canvas.put(each.icon, 0, 0)
        canvas.put(icons.CROSS, *paint_button(canvas, self._close, self.menu, RED).center)
        hint = words(
            "hint.shop" if page is SHOP else "hint.menu",
            turn=f"{words.either('left', 'l1')}/{words.either('right', 'r1')}",
            choose=words.either("enter", "south"),
            close=words.either("escape", "east"),
        )
        canvas.text(hint, sheet.center_x, sheet.bottom - 20, style.NOTE, max_width=sheet.width - 40)
