"""What interrupts an act: the shop, the tally at its end, and game over."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, items, panels, shop
from arcade_suite.games.framehopper.art.cast.characters import CAL
from arcade_suite.games.framehopper.art.cast.costume import Pose
from arcade_suite.games.framehopper.art.kit import enlarged
from arcade_suite.games.framehopper.art.palette import BLACK
from arcade_suite.games.framehopper.campaign import Next, Outcome
from arcade_suite.games.framehopper.level.load import ACTS, WORLDS
from arcade_suite.games.framehopper.rules.tuning import LIFE_PRICE, MAX_LIVES
from arcade_suite.games.framehopper.views.menus import ROW, paint_list
from arcade_suite.games.framehopper.views.pen import (
    CENTER,
    MIDDLE,
    RIGHT,
    VIEWPORT,
    blinks,
    clock,
    put_box,
    write,
    write_lines,
)
from arcade_suite.games.framehopper.views.play.actors import seeing_stars
from arcade_suite.games.framehopper.views.play.hero import COSTUMES, idling
from arcade_suite.games.framehopper.views.screen import Screen
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import READING_TICKS, Item, Menu

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.views.view import FramehopperView


class Shop(Screen):
    menu: Menu

    def __init__(self, view: FramehopperView, leave: Callable[[], None]) -> None:
        super().__init__(view)
        self._lives_before = view.rules.lives
        buy = Item(self.text("shop.buy"), lambda: view.send("buy", "life"))
        self.menu = Menu([buy, Item(self.text("shop.leave"), leave)], back=leave)

    def paint(self, canvas: Canvas) -> None:
        world = self.view.rules
        canvas.put(shop.room(), 0, 0)
        canvas.put(shop.KEEPER.at(self.age, -1), 178, 110)
        canvas.put(shop.COUNTER, 166, 128)
        canvas.put(items.ONE_UP, 146, 107 - self.age // 20 % 2)
        canvas.put(panels.SMALL_CARROT, 156, 119)
        write(canvas, f"×{LIFE_PRICE}", 164, 116, "K")
        canvas.put(idling(COSTUMES[world.hero.form], self.age), 112, 128)

        if world.lives >= MAX_LIVES:
            speech = "full"
        elif world.lives > self._lives_before:
            speech = "thanks"
        else:
            speech = "welcome" if world.carrots >= LIFE_PRICE else "poor"
        lines = font.wrap(self.text(f"shop.{speech}", price=LIFE_PRICE), 190)
        put_box(canvas, Rect(24, 14, 208, 36), panels.CREAM_BOX)
        write_lines(canvas, lines, MIDDLE, 33 - len(lines) * font.LINE // 2, "K", CENTER)
        put_box(canvas, Rect(60, 144, 136, 2 * ROW + 12))
        paint_list(canvas, self.menu, 150, self.age)


class Result(Screen):
    """Its choices appear once there has been time to read it."""

    menu: Menu

    @property
    def is_read(self) -> bool:
        return self.age >= READING_TICKS

    def paint_choices(self, canvas: Canvas, top: float) -> None:
        if self.is_read:
            paint_list(canvas, self.menu, top, self.age)


class ActClear(Result):
    def __init__(self, view: FramehopperView, outcome: Outcome) -> None:
        super().__init__(view)
        self._outcome = outcome
        self._won_frame = outcome.next in (Next.WORLD, Next.ENDING)
        choices = [
            Item(self.text("clear.next"), view.move_on),
            Item(self.text("again"), view.restart),
        ]
        self.menu = Menu(choices[::-1] if view.launch.watch else choices)

    def paint(self, canvas: Canvas) -> None:
        world, outcome = self.view.rules, self._outcome
        record = self.campaign.best(self.view.course, outcome.assisted)
        box = Rect(24, 10, 208, 100 + 34 * self._won_frame + 13 * outcome.assisted)
        put_box(canvas, box)
        title = "clear.frame" if self._won_frame else "clear.title"
        canvas.put(font.headline(self.text(title)), MIDDLE, box.top + 9)
        y = box.top + 32
        if self._won_frame:
            self._paint_frames(canvas, y + 20)
            y += 34
        counted = min(self.age / 30, 1)
        for label, value, is_best, best in (
            (
                "score",
                str(round(world.points * counted)),
                outcome.best_score,
                record and str(record.score),
            ),
            (
                "time",
                clock(round(world.elapsed * counted), exact=True),
                outcome.best_time,
                record and clock(record.ticks, exact=True),
            ),
        ):
            write(canvas, self.text(f"clear.{label}"), box.left + 10, y, "C")
            write(canvas, value, box.left + 104, y, "W", RIGHT)
            if not is_best:
                write(canvas, self.text("best", best=best), box.right - 10, y, "E", RIGHT)
            elif counted == 1:
                color = "L" if blinks(self.age) else "W"
                write(canvas, self.text("clear.new_best"), box.right - 10, y, color, RIGHT)
            y += 13
        if outcome.assisted:
            write(canvas, self.text("assisted"), MIDDLE, y, "I", CENTER)
        self.paint_choices(canvas, box.bottom - 7 - 2 * ROW)

    def _paint_frames(self, canvas: Canvas, y: float) -> None:
        for world in WORLDS:
            won = world in self.campaign.completed_worlds
            art = items.GOLDEN_FRAME.at(self.age) if won else items.MISSING_FRAME
            canvas.put(art, MIDDLE + (world - 3) * 30, y)


class GameOver(Result):
    def __init__(self, view: FramehopperView) -> None:
        super().__init__(view)
        self._in_campaign = view.level in ACTS and not view.launch.direct
        again = Item(self.text("again"), view.restart)
        first = Item(self.text("over.continue"), view.move_on) if self._in_campaign else again
        self.menu = Menu([first, Item(self.text("over.quit"), view.greet)])

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(VIEWPORT, BLACK)
        canvas.put(shop.spotlight(), MIDDLE, 122)
        canvas.put(enlarged(CAL.animations[Pose.SLUMP].at(self.age), 2), MIDDLE, 114)
        for star, x, y in seeing_stars(MIDDLE - 6, 74, self.age, radius=16):
            canvas.put(star, x, y)
        canvas.put(font.headline(self.text("over.title"), "W", "I"), MIDDLE, 26)
        if self._in_campaign:
            write(canvas, self.text("over.kept"), MIDDLE, 134, "C", CENTER)
        self.paint_choices(canvas, 152)
