"""The menu card that comes before each level."""

import math
from collections.abc import Callable
from functools import partial

from arcade_suite.audio.synth import Effect
from arcade_suite.controls.navigation import Nav
from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.art import icons
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_ICONS
from arcade_suite.games.fruit_drop.campaign import Campaign
from arcade_suite.games.fruit_drop.figures import number
from arcade_suite.games.fruit_drop.rules.board import Fruit
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.rules.puzzle import BOOSTER_MOVES
from arcade_suite.games.fruit_drop.views import theme, widgets
from arcade_suite.games.fruit_drop.views.cards.card import Card, row
from arcade_suite.games.fruit_drop.views.layout import share
from arcade_suite.games.fruit_drop.views.notices import Notices
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.text import LEFT, RIGHT, Font, TextStyle
from arcade_suite.stage.menu import Cue, Menu

_BOOSTER = Panel(svg.linear("#f6fcff", "#dcf1fc"), 23, "#b9def2", 2, theme.SHADE, (0, 3))
_CHOSEN = _BOOSTER._replace(fill=svg.linear("#fffde8", "#fff0a8"), border="#ffcc00", border_width=6)
_STOCK = Panel(svg.linear("#ff9d3a", "#f2650a"), 15, "#ffffff", 2)
_STOCK_TEXT = TextStyle(19, font=Font.ROUND_BLACK)
_EXTRA_MOVES = TextStyle(32, "#ffffff", Font.ROUND_BLACK, "#1d7a30", 3)
_FOOTNOTE = theme.NOTE._replace(size=17, color=theme.SOFT_INK)
_FACT = theme.BODY._replace(font=Font.ROUND_BLACK)

# The fruit that tumbles round the card: its place from the top centre, its size and its lean.
_GARNISH = (
    (Fruit.BANANA, -258, 84, 80, 10),
    (Fruit.STRAWBERRY, -248, 22, 78, -22),
    (Fruit.KIWI, 260, 84, 70, 0),
    (Fruit.WATERMELON, 248, 26, 84, 24),
)


class _LobbyMenu(Menu):
    """Play spans the card. Going by distance alone would leap over it between the outer items."""

    def navigate(self, nav: Nav) -> Cue | None:
        play = self.items[0]
        toward_play = Nav.DOWN if self.focus.rect.top < play.rect.top else Nav.UP
        if self.focus is not play and nav is toward_play:
            self.focus = play
            return Cue.MOVE
        return super().navigate(nav)


class Lobby(Card):
    height = 660
    veils = False

    def __init__(
        self,
        campaign: Campaign,
        notices: Notices,
        *,
        start: Callable[[], None],
        toggle_sound: Callable[[], None],
        play: Callable[[Effect], None],
    ) -> None:
        boosters = {f"booster.{booster}": partial(self._toggle, booster) for booster in Booster}
        super().__init__(
            {"menu.play": start, "menu.shop": self._shop, "menu.settings": toggle_sound, **boosters}
        )
        self.menu = _LobbyMenu(self.items.values())
        self._campaign, self._notices, self._play = campaign, notices, play

    def paint_face(self, canvas: Canvas, strings: Strings, sheet: Rect, time: float) -> None:
        x, room = sheet.center_x, sheet.width - 48
        for n, (fruit, dx, dy, size, lean) in enumerate(_GARNISH):
            angle = lean + 5 * math.sin(time * 1.8 + n * 1.7)
            canvas.put(icons.sized(FRUIT_ICONS[fruit], size), x + dx, sheet.top + dy, angle=angle)
        canvas.text(strings("title"), x, sheet.top + 66, theme.TITLE._replace(size=80))
        canvas.text(strings("subtitle"), x, sheet.top + 138, theme.BODY, max_width=room)
        self._paint_progress(canvas, strings, row(sheet, 164, 104))
        for booster, rect in zip(Booster, share(row(sheet, 286, 118), 4, 16), strict=True):
            self._paint_booster(canvas, strings, booster, rect, time)

        shop, settings = share(row(sheet, 516, 62), 2, 18)
        speaker = icons.SOUND[self._campaign.progress.sound]
        self.paint_button(canvas, strings, "menu.play", row(sheet, 424, 76), icon=icons.PLAY)
        self.paint_button(canvas, strings, "menu.shop", shop, theme.SKY, icons.BAG)
        self.paint_button(canvas, strings, "menu.settings", settings, theme.SKY, speaker)
        canvas.text(strings("instruction"), x, sheet.top + 606, _FOOTNOTE, max_width=room)
        canvas.text(strings("tip"), x, sheet.top + 631, _FOOTNOTE, max_width=room)

    def _paint_progress(self, canvas: Canvas, strings: Strings, box: Rect) -> None:
        """The level and what it asks for, over the lives and the records."""
        progress, level = self._campaign.progress, self._campaign.level
        left, right, upper, lower = box.left + 20, box.right - 20, box.top + 30, box.bottom - 26
        canvas.panel(theme.WELL, box)
        name = strings("level", level=level.number)
        canvas.text(name, left, upper, theme.VALUE, align=LEFT, max_width=134)
        goal = strings("menu.goal", goal=number(strings, level.goal))
        canvas.text(goal, right - 166, upper, _FACT, align=RIGHT, max_width=156)
        for n, (fruit, need) in enumerate(level.targets.items()):
            x = right - 128 + n * 80
            canvas.put(icons.sized(FRUIT_ICONS[fruit], 38), x, upper)
            canvas.text(str(need), x + 22, upper, _FACT, align=LEFT)

        canvas.fill(Rect(left, box.center_y + 2, right - left, 2), "#ffffff")
        widgets.paint_hearts(canvas, progress.lives, left + 2.5 * widgets.HEART_STEP, lower)
        best = strings("menu.best", score=number(strings, progress.best_score))
        for icon, text, x, width in (
            (icons.TROPHY, best, left + 184, 180),
            (icons.STAR, str(progress.total_stars), right - 56, 42),
        ):
            canvas.put(icons.sized(icon, 30), x, lower)
            canvas.text(text, x + 21, lower, _FACT, align=LEFT, max_width=width)

    def _paint_booster(
        self, canvas: Canvas, strings: Strings, booster: Booster, rect: Rect, time: float
    ) -> None:
        item = self.place(strings, f"booster.{booster}", rect)
        chosen, stock = booster in self._campaign.chosen, self._campaign.stock(booster)
        x, y, alpha = rect.center_x, rect.top + 47, 1 if stock else 0.35
        if item is self.menu.focus:
            canvas.panel(widgets.FOCUS, rect.inset(-6))
        canvas.panel(_CHOSEN if chosen else _BOOSTER, rect)
        angle = 7 * math.sin(time * 6) if chosen else 0
        canvas.put(icons.sized(icons.BOOSTERS[booster], 70), x, y, angle=angle, alpha=alpha)
        if booster is Booster.MOVES:
            canvas.text(f"+{BOOSTER_MOVES}", x - 1, y, _EXTRA_MOVES, alpha=alpha)
        canvas.text(item.label, x, rect.bottom - 22, theme.NOTE, max_width=rect.width - 16)
        badge = Rect.around(rect.right - 14, rect.top + 10, 42, 30)
        canvas.panel(_STOCK if stock else _STOCK._replace(fill=theme.FADED.lip), badge)
        canvas.text(str(stock), *badge.center, _STOCK_TEXT)

    def _toggle(self, booster: Booster) -> None:
        if not self._campaign.toggle(booster):
            self._play(sounds.INVALID)
            self._notices.toast("sold_out")

    def _shop(self) -> None:
        self._campaign.shop()
        self._play(sounds.SHOP)
        self._notices.toast("shop")
