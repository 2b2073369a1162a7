"""The first screen: a card for each game, under a showcase of the one in focus."""

import math
from dataclasses import dataclass
from functools import partial

from arcade_suite.backend.surface import Surface
from arcade_suite.controls.mapper import Device
from arcade_suite.controls.navigation import STEPS, Gesture, Nav, Pointer, Press
from arcade_suite.core.easing import ease_out
from arcade_suite.core.game import Game
from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games import all_games
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas, atlas_for, ui_scale
from arcade_suite.graphics.composition import Steps
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import Drawing
from arcade_suite.graphics.text import LEFT, RIGHT
from arcade_suite.shell import style
from arcade_suite.shell.covers import ASPECT, Thumbnail, photograph
from arcade_suite.shell.exits import Exits
from arcade_suite.shell.icon import JOYSTICK
from arcade_suite.shell.showcase import Listing, chooser_button, continue_button, paint_showcase
from arcade_suite.shell.widgets import paint_item, paint_progress
from arcade_suite.stage.host import Host
from arcade_suite.stage.menu import Cue, Item, Menu
from arcade_suite.stage.scene import Scene
from arcade_suite.stage.screens import Answer

_ATLAS = 1100, 1000
_GAP = 16
_PADDING = 7
_CAPTION_HEIGHT = 60
_CARD = Panel("#2a2558", 18, "#4a4390", 2, "#00000066", (0, 6), 5)
_RING = Panel("none", 22, style.GOLD, 5)
_PICTURE_FRAME = Panel("none", 14, style.NIGHT, 7)
_TRACK = Panel(style.NIGHT, 6)
_CARD_TITLE = style.LABEL._replace(size=22)
_CARD_KEYS = style.CAPTION._replace(size=16)
_SMALLEST_KEYS = 0.8  # A line of keys that would have to shrink further is cut short.
_LOGO = style.HEADING._replace(size=40, spacing=1)
_PERSON = Drawing(
    14, 18, svg.circle(7, 4.5, 4, style.GOLD) + svg.path("M1 17Q1 10 7 10Q13 10 13 17Z", style.GOLD)
)


@dataclass
class _Card:
    game: Game
    listing: Listing
    item: Item
    extra: Item | None = None
    """What its showcase offers: Continue, or a choice."""
    cover: Surface | None = None
    thumbnail: Thumbnail | None = None


class Launcher(Scene):
    def __init__(self, host: Host, exits: Exits) -> None:
        super().__init__(host)
        self._exits = exits
        self.strings = text = Strings("suite", "en")
        self._continue = Item(
            text("launcher.continue"), lambda: exits.start(self.shown.game, resumed=True)
        )
        self.cards: list[_Card] = []
        for game in all_games():
            listing = Listing(game, host, text)
            item = Item(listing.title, partial(self._start, game, listing))
            extra = listing.chooser() if listing.share is None else self._continue
            self.cards.append(_Card(game, listing, item, extra))
        self._buttons = [
            Item(text("pause.options"), host.show_options),
            Item(text("launcher.quit"), exits.ask_to_quit),
        ]
        self._fixed_items = [card.item for card in self.cards] + self._buttons
        self._menu = Menu(self._fixed_items)
        last = (card for card in self.cards if card.game.id == host.settings.last_game)
        self._show(next(last, self.cards[0]))
        self._menu.focus = self._continue if self._continue in self._menu.items else self.shown.item
        self._shown_for = 60

    @property
    def menu(self) -> Menu:
        return self._menu

    def on_show_view(self) -> None:
        super().on_show_view()
        self.host.mixer.music("launcher")

    def make_canvas(self, screen: Surface) -> Canvas:
        scale = ui_scale(screen.size)
        return Canvas(screen, scale, atlas_size=atlas_for(scale, _ATLAS))

    def layout(self) -> None:
        canvas = self.canvas
        wide = canvas.width > canvas.height
        self._page = page = Rect.around(
            *canvas.rect.center, *((1200, 720) if wide else (672, 1280))
        )
        for number, button in enumerate(reversed(self._buttons)):
            button.rect = Rect(page.right - 132 - number * 144, page.top + 22, 132, 46)
        if wide:
            self._sheet = Rect(page.left, page.top + 88, page.width, 368)
            self._picture = Rect(page.left + 20, page.top + 108, 328 * ASPECT, 328)
            self._words = Rect(self._picture.right + 28, page.top + 112, 548, 324)
        else:
            self._sheet = Rect(page.left, page.top + 88, page.width, 722)
            self._picture = Rect(page.left + 20, page.top + 108, 632, 632 / ASPECT)
            self._words = Rect(page.left + 32, self._picture.bottom + 16, 608, 316)
        self._continue.rect = continue_button(self._words)
        per_row = max(5, len(self.cards)) if wide else max(3, math.ceil(len(self.cards) / 2))
        width = (page.width - (per_row - 1) * _GAP) / per_row
        height = (width - 2 * _PADDING) / ASPECT + _PADDING + _CAPTION_HEIGHT
        for number, card in enumerate(self.cards):
            row, column = divmod(number, per_row)
            in_row = min(per_row, len(self.cards) - row * per_row)
            x = page.center_x + (column - in_row / 2) * (width + _GAP) + _GAP / 2
            card.item.rect = Rect(x, self._sheet.bottom + 26 + row * (height + _GAP), width, height)
            if card.extra is not None and card.extra is not self._continue:
                card.extra.rect = chooser_button(self._words)
            card.cover = card.thumbnail = None
        # All that the room shows and that the code does not settle, for the art cache.
        self._room = str([(c.listing.title, c.listing.summary, c.game.players) for c in self.cards])
        canvas.chores.append(partial(canvas.carry_on, self._make_covers()))

    def tick(self) -> None:
        super().tick()
        self._shown_for += 1
        for card in self.cards:
            if card.item is self._menu.focus and card is not self.shown:
                self._show(card)

    def on_press(self, press: Press) -> Answer:
        """Up and down pass through the showcase and the header, and come back to the same card."""
        menu, before = self._menu, self._menu.focus
        if before is self._continue and press.nav in (Nav.LEFT, Nav.RIGHT):
            menu.focus = self.shown.item
        if before.adjust is not None and press.nav in (Nav.CONFIRM, Nav.START):
            menu.focus = self.shown.item
        used = press.nav and menu.navigate(Nav.CONFIRM if press.nav is Nav.START else press.nav)
        cards = [card.item for card in self.cards]
        is_rising = press.nav is Nav.UP and self.shown.extra not in (None, self._continue)
        changes_card = before in cards and menu.focus in cards and not is_rising
        if press.nav in (Nav.UP, Nav.DOWN) and not changes_card:
            column = [self._buttons[0], *menu.items[len(self._fixed_items) :], self.shown.item]
            place = len(column) - 1 if before in cards else int(before is self.shown.extra)
            menu.focus = column[(place + STEPS[press.nav][1]) % len(column)]
        return used

    def on_pointer(self, pointer: Pointer) -> Answer:
        if pointer.gesture is Gesture.PRESS and self._picture.contains(pointer.x, pointer.y):
            self._start(self.shown.game, self.shown.listing)
            return Cue.CHOOSE
        return self._menu.point(pointer)

    def paint(self, canvas: Canvas) -> None:
        canvas.backdrop(self._paint_room, keep_as=self._room)
        if self.shown.cover:
            canvas.paste(self.shown.cover, self._picture.left, self._picture.top)
        with canvas.aligned():
            for card in self.cards:
                _paint_thumbnail(canvas, card)
        canvas.frame(_PICTURE_FRAME, self._picture.inset(-5))
        for button in self._buttons:
            paint_item(canvas, button, self._menu)
        if self._menu.focus is self.shown.item:
            arrival = 1 - ease_out(self._shown_for / 10)
            glow = 0.94 + 0.06 * math.sin(canvas.time * 4) - arrival / 2
        else:  # The focus is on a button, and this still tells whose showcase it is.
            glow = 0.4
        canvas.frame(_RING, self.shown.item.rect.inset(-4), alpha=glow)
        device = "gamepad" if self.host.mapper.device is Device.GAMEPAD else "keyboard"
        hint = self.strings(f"launcher.hint.{device}")
        canvas.text(
            hint,
            self._page.center_x,
            self._page.bottom - 24,
            style.CAPTION,
            max_width=self._page.width,
        )
        canvas.flush()
        alpha = 0.3 + 0.7 * ease_out(self._shown_for / 14)
        paint_showcase(canvas, self.shown.listing, self._words, alpha)
        if self.shown.extra is not None:
            paint_item(canvas, self.shown.extra, self._menu)

    def _start(self, game: Game, listing: Listing) -> None:
        self._exits.start(game, resumed=False, **listing.options)

    def _show(self, card: _Card) -> None:
        self.shown, self._shown_for = card, 0
        self._menu.items = self._fixed_items + ([card.extra] if card.extra else [])

    def _make_covers(self) -> Steps[None]:
        """The one in focus comes first."""
        canvas = self.canvas
        while lacking := [card for card in (self.shown, *self.cards) if card.cover is None]:
            card = lacking[0]
            card.cover = cover = yield from photograph(canvas, card.game, self._picture.width)
            yield from self._make_thumbnail(card, cover)
            canvas.again_when_sharp(cover, self._make_thumbnail(card, cover))
            with canvas.rehearsal():
                paint_showcase(canvas, card.listing, self._words, 1)
            yield

    def _make_thumbnail(self, card: _Card, cover: Surface) -> Steps[None]:
        yield
        thumbnail = Thumbnail(cover.image(), card.item.rect.width - 2 * _PADDING, 12)
        yield
        self.canvas.textures.stamp(thumbnail, self.canvas.scale)
        card.thumbnail = thumbnail
        yield

    def _paint_card(self, canvas: Canvas, card: _Card) -> None:
        rect = card.item.rect
        canvas.panel(_CARD, rect)
        left, right, y = rect.left + 14, rect.right - 14, rect.bottom - _CAPTION_HEIGHT
        room = right - left
        canvas.text(card.listing.title, left, y + 19, _CARD_TITLE, align=LEFT, max_width=room - 34)
        first, *rest = canvas.wrap(card.listing.summary, _CARD_KEYS, room / _SMALLEST_KEYS)
        keys = f"{first} …" if rest else card.listing.summary
        canvas.text(keys, left, y + 43, _CARD_KEYS, align=LEFT, max_width=room)
        for player in range(card.game.players):
            canvas.put(_PERSON, right - 6 - player * 15, y + 18)

    def _paint_room(self, canvas: Canvas) -> None:
        width, height, page = self.canvas.width, self.canvas.height, self._page
        horizon = self._sheet.bottom + 60
        with canvas.aligned():
            canvas.wash(self.canvas.rect, "#120e33", (horizon / height, "#3a1d63"), style.NIGHT)
        canvas.put(_floor(width, height - horizon), 0, horizon)
        with canvas.aligned():
            canvas.panel(style.SHEET, self._sheet)
            for card in self.cards:
                self._paint_card(canvas, card)
        y = page.top + 46
        canvas.put(JOYSTICK, page.left + 28, y - 2)
        first, second = self.strings("title").split()
        x = page.left + 68 + canvas.measure(first, _LOGO)
        canvas.text(first, x, y, _LOGO, align=RIGHT)
        canvas.text(second, x + 12, y, _LOGO._replace(color=style.GOLD), align=LEFT)


def _paint_thumbnail(canvas: Canvas, card: _Card) -> None:
    rect = card.item.rect
    if card.thumbnail is not None:
        canvas.put(card.thumbnail, rect.left + _PADDING, rect.top + _PADDING)
    if card.listing.share is not None:
        bar = Rect(rect.left + 14, rect.bottom - _CAPTION_HEIGHT - 14, rect.width - 28, 8)
        canvas.panel(_TRACK, bar.inset(-2))
        paint_progress(canvas, card.listing.share, bar)


def _floor(width: float, depth: float) -> Drawing:
    """A grid in perspective, anchored at the left end of its horizon."""
    rays = (f"M{width / 2 + n * 70} 1L{width / 2 + n * 260} {depth + 1}" for n in range(-24, 25))
    rungs = (f"M0 {1 + depth * (n / 6) ** 2}H{width}" for n in range(7))
    grid = svg.line("".join([*rays, *rungs]), "#ff5fae", 1.5, stroke_opacity=0.16)
    return Drawing(width, depth + 1, grid, (0, 1))
