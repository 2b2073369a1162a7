"""The menu card that comes before each level."""

import math
from collections.abc import Callable
from functools import partial

from arcade_suite.controls.navigation import Nav
from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.art import icons
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_ICONS
from arcade_suite.games.fruit_drop.levels.board import Fruit
from arcade_suite.games.fruit_drop.number_format import number
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.views import style, widgets
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.layout import row, share
from arcade_suite.games.fruit_drop.views.screens.card import Card
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import Drawing
from arcade_suite.graphics.text import LEFT, RIGHT, Font, TextStyle
from arcade_suite.stage.menu import Cue, Menu

_BOOSTER = Panel(svg.linear("#f6fcff", "#dcf1fc"), 23, "#b9def2", 2, style.SHADE, (0, 3))
_CHOSEN = _BOOSTER._replace(fill=svg.linear("#fffde8", "#fff0a8"), border="#ffcc00", border_width=6)
_STOCK = Panel(svg.linear("#ff9d3a", "#f2650a"), 15, "#ffffff", 2)
_STOCK_TEXT = TextStyle(19, font=Font.ROUND_BLACK)
_FOOTNOTE = style.NOTE._replace(size=17, color=style.SOFT_INK)
_SIDE = 100
_SIDE_TEXT = TextStyle(18, "#ffffff", Font.ROUND_BLACK, style.LEAF.ink, 2)
_FACT = style.BODY._replace(font=Font.ROUND_BLACK)

# The fruit that tumbles round the card: its place from the top centre, its size and its lean.
_GARNISH = (
    (Fruit.BANANA, -258, 84, 80, 10),
    (Fruit.STRAWBERRY, -248, 22, 78, -22),
    (Fruit.KIWI, 260, 84, 70, 0),
    (Fruit.WATERMELON, 248, 26, 84, 24),
)


class _LobbyMenu(Menu):
    """Up and down pass through Play, in the middle row."""

    def navigate(self, nav: Nav) -> Cue | None:
        play = self.items[0]
        toward_play = Nav.DOWN if self.focus.rect.top < play.rect.top else Nav.UP
        if self.focus.rect.top != play.rect.top and nav is toward_play:
            self.focus = play
            return Cue.MOVE
        return super().navigate(nav)


class Lobby(Card):
    height = 660
    guard = veil = 0

    def __init__(
        self, context: FruitDropContext, start: Callable[[], None], show_map: Callable[[], None]
    ) -> None:
        buttons = {
            "menu.play": start,
            "menu.map": show_map,
            "menu.daily": self._toggle_daily,
            "menu.shop": self._shop,
            "menu.settings": self._toggle_sound,
        }
        boosters = {f"booster.{booster}": partial(self._toggle, booster) for booster in Booster}
        super().__init__(context, buttons | boosters)
        self.menu = _LobbyMenu(self.items.values())
        self._campaign, self._again = context.campaign, partial(Lobby, context, start, show_map)

    @property
    def song(self) -> str | None:
        return self.context.song(self._campaign.level.chapter)

    def places(self, sheet: Rect) -> list[Rect]:
        boosters, middle = share(row(sheet, 286, 118), 4, 16), row(sheet, 424, 76)
        sides = (
            middle._replace(width=_SIDE),
            middle._replace(left=middle.right - _SIDE, width=_SIDE),
        )
        play = row(sheet, 424, 76, margin=32 + _SIDE + 16)
        return [play, *sides, *share(row(sheet, 516, 62), 2, 18), *boosters]

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        self.pause_button = self.context.layout.corner
        self._backdrop = self.context.backdrop(canvas, self._campaign.level.chapter)
        self._attempt, self._takes_boosters = self._campaign.attempt, self._campaign.takes_boosters
        self._record = self._campaign.record(self._campaign.level)

    def paint(self, canvas: Canvas) -> None:
        self._backdrop.paint(canvas)
        self._backdrop.paint_clouds(canvas, canvas.time)
        super().paint(canvas)

    def paint_face(self, canvas: Canvas, strings: Strings, sheet: Rect, time: float) -> None:
        x, room = sheet.center_x, sheet.width - 48
        for n, (fruit, dx, dy, size, lean) in enumerate(_GARNISH):
            angle = lean + 5 * math.sin(time * 1.8 + n * 1.7)
            canvas.put(icons.sized(FRUIT_ICONS[fruit], size), x + dx, sheet.top + dy, angle=angle)
        canvas.text(strings("title"), x, sheet.top + 66, style.TITLE._replace(size=80))
        canvas.text(strings("subtitle"), x, sheet.top + 138, style.BODY, max_width=room)
        self._paint_progress(canvas, strings, row(sheet, 164, 104))
        for booster in Booster:
            self._paint_booster(canvas, booster, time)
        speaker = icons.SOUND[self._campaign.progress.sound]
        self.paint_button(canvas, "menu.play", icon=icons.PLAY)
        self._paint_side(canvas, "menu.map", icons.MAP, style.LEAF)
        is_daily = self._campaign.level.day is not None
        self._paint_side(
            canvas, "menu.daily", icons.CALENDAR, style.SUNNY if is_daily else style.LEAF
        )
        self.paint_button(canvas, "menu.shop", style.SKY, icons.BAG)
        self.paint_button(canvas, "menu.settings", style.SKY, speaker)
        if not self.context.toasts:  # They take the footnote's place.
            canvas.text(strings("instruction"), x, sheet.top + 606, _FOOTNOTE, max_width=room)
            canvas.text(strings("tip"), x, sheet.top + 631, _FOOTNOTE, max_width=room)

    def _paint_side(self, canvas: Canvas, key: str, icon: Drawing, look: style.Look) -> None:
        item = self.items[key]
        focused, down = item is self.menu.focus, item is self.menu.pressed
        widgets.paint_button(canvas, item.rect, look, focused=focused, down=down)
        x, y = item.rect.center_x, item.rect.top + 4 * down
        canvas.put(icons.sized(icon, 32), x, y + 26, tint=look.ink, scale=1.12)
        canvas.put(icons.sized(icon, 32), x, y + 24)
        canvas.text(item.label, x, y + 53, _SIDE_TEXT._replace(outline=look.ink), max_width=84)

    def _paint_progress(self, canvas: Canvas, strings: Strings, box: Rect) -> None:
        """The level and what it asks for, over the lives and the records."""
        progress, level = self._campaign.progress, self._campaign.level
        left, right, upper, lower = box.left + 20, box.right - 20, box.top + 30, box.bottom - 26
        canvas.panel(style.WELL, box)
        goal = strings("menu.goal", goal=number(strings, level.goal))
        if self._attempt and self._attempt.position.turn:
            goal = strings("menu.under_way", moves=self._attempt.position.moves)
        canvas.text(goal, right - 166, upper, _FACT, align=RIGHT, max_width=146)
        room = right - 186 - min(canvas.measure(goal, _FACT), 146) - left
        name = widgets.level_name(strings, level)
        canvas.text(name, left, upper, style.VALUE, align=LEFT, max_width=room)
        for n, (fruit, need) in enumerate(level.targets.items()):
            x = right - 128 + n * 80
            canvas.put(icons.sized(FRUIT_ICONS[fruit], 38), x, upper)
            canvas.text(str(need), x + 22, upper, _FACT, align=LEFT)

        canvas.fill(Rect(left, box.center_y + 2, right - left, 2), "#ffffff")
        widgets.paint_hearts(canvas, progress.lives, left + 2.5 * widgets.HEART_STEP, lower)
        stars, score = self._record
        key = "menu.best_here" if score and level.number else "menu.best"
        score = score or (progress.best_score if level.number else 0)
        best = strings(key, score=number(strings, score))
        for icon, text, x, width in (
            (icons.TROPHY, best, left + 184, 180),
            (icons.STAR, str(progress.total_stars if level.number else stars), right - 56, 42),
        ):
            canvas.put(icons.sized(icon, 30), x, lower)
            canvas.text(text, x + 21, lower, _FACT, align=LEFT, max_width=width)

    def _paint_booster(self, canvas: Canvas, booster: Booster, time: float) -> None:
        rect = (item := self.items[f"booster.{booster}"]).rect
        is_open, stock = self._takes_boosters, self._campaign.stock(booster)
        chosen = is_open and self._campaign.is_chosen(booster)
        x, y, alpha = rect.center_x, rect.top + 47, 1 if chosen or (stock and is_open) else 0.35
        if item is self.menu.focus:
            canvas.panel(widgets.FOCUS, rect.inset(-6))
        canvas.panel(_CHOSEN if chosen else _BOOSTER, rect)
        angle = 7 * math.sin(time * 6) if chosen else 0
        widgets.paint_booster(canvas, booster, x, y, angle=angle, alpha=alpha)
        canvas.text(item.label, x, rect.bottom - 22, style.NOTE, max_width=rect.width - 16)
        badge = Rect.around(rect.right - 14, rect.top + 10, 42, 30)
        canvas.panel(_STOCK if stock else _STOCK._replace(fill=style.FADED.lip), badge)
        canvas.text(str(stock), *badge.center, _STOCK_TEXT)

    def _toggle(self, booster: Booster) -> None:
        if not self._takes_boosters:
            self._refuse("daily" if self._campaign.level.day else "under_way")
        elif not self._campaign.toggle(booster):
            self._refuse("sold_out")

    def _refuse(self, reason: str) -> None:
        self.context.play(sounds.INVALID)
        self.context.toast(reason)

    def _toggle_daily(self) -> None:
        if self._campaign.level.day:
            self._campaign.choose(str(self._campaign.progress.level))
        else:
            self._campaign.choose_daily()
        self.context.screens.show(self._again())

    def _shop(self) -> None:
        self._campaign.shop()
        self.context.play(sounds.SHOP)
        self.context.toast("shop")

    def _toggle_sound(self) -> None:
        self._campaign.toggle_sound()
        self.host.mixer.play(sounds.SETTING)
        self.context.toast("sound_on" if self._campaign.progress.sound else "sound_off")
