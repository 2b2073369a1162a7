"""What interrupts an act: the shop, the tally at its end, and game over."""

from collections.abc import Callable
from functools import partial

from arcade_suite.controls.navigation import Press
from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, items, panels, prizes, shop
from arcade_suite.games.framehopper.art.cast.characters import CAL
from arcade_suite.games.framehopper.art.cast.costume import Pose
from arcade_suite.games.framehopper.art.kit import enlarged
from arcade_suite.games.framehopper.art.palette import BLACK
from arcade_suite.games.framehopper.campaign import Next, Outcome
from arcade_suite.games.framehopper.levels.load import ACTS, BONUSES, SCENES, WORLDS
from arcade_suite.games.framehopper.levels.medals import MEDALS, medal_times, medals_for
from arcade_suite.games.framehopper.levels.model import Item as Contents
from arcade_suite.games.framehopper.rules.shop import PRICES, Ware, is_of_use
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.actors.hero import COSTUMES, idling
from arcade_suite.games.framehopper.views.actors.things import seeing_stars
from arcade_suite.games.framehopper.views.context import FramehopperContext, PixelScreen
from arcade_suite.games.framehopper.views.hints import control_names
from arcade_suite.games.framehopper.views.layout import MIDDLE, VIEWPORT
from arcade_suite.games.framehopper.views.notices import paint_reels
from arcade_suite.games.framehopper.views.pen import (
    CENTER,
    RIGHT,
    blinks,
    clock,
    put_box,
    write,
    write_lines,
)
from arcade_suite.games.framehopper.views.sheet import ROW, lay_out_list, paint_list
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import READING_TICKS, Answer

_WARES = {
    Ware.LIFE: items.ONE_UP,
    Ware.HEART: items.HEART,
    Ware.STAR: items.PICKUPS[Contents.SWAP_STAR],
    Ware.HINT: prizes.REEL.at(0),
}


class Card(PixelScreen):
    menu: Menu

    def on_press(self, press: Press) -> Answer:
        """A direction that is still held from play must not wander through its menu."""
        return press.repeated or super().on_press(press)


class Shop(Card):
    def __init__(
        self,
        context: FramehopperContext,
        world: Callable[[], World],
        buy: Callable[[Ware], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._world, self._carrots_before = world, world().carrots
        self._wares = {
            Item(self.text(f"shop.buy.{ware}"), partial(buy, ware), rect=_shelf_place(n)): ware
            for n, ware in enumerate(Ware)
        }
        self._leave = Item(self.text("shop.leave"), leave, rect=Rect(96, 171, 64, ROW))
        self.menu = Menu([*self._wares, self._leave], back=leave)
        self._spoken_of = self.menu.focus

    def tick(self) -> None:
        super().tick()
        if self.menu.focus is not self._spoken_of:
            self._spoken_of, self._carrots_before = self.menu.focus, self._world().carrots

    def paint(self, canvas: Canvas) -> None:
        world = self._world()
        canvas.put(shop.room(), 0, 0)
        canvas.put(shop.KEEPER.at(self.age, -1), 178, 110)
        canvas.put(shop.COUNTER, 166, 128)
        canvas.put(idling(COSTUMES[world.hero.form], self.age), 112, 128)
        if ware := self._wares.get(self.menu.focus):
            canvas.put(_WARES[ware], 146, 107 - self.age // 20 % 2)
            canvas.put(panels.SMALL_CARROT, 156, 119)
            write(canvas, f"×{PRICES[ware]}", 164, 116, "K")
        lines = font.wrap(self._speech(world, ware), 190)
        put_box(canvas, Rect(24, 14, 208, 36), panels.CREAM_BOX)
        write_lines(canvas, lines, MIDDLE, 33 - len(lines) * font.LINE // 2, "K", CENTER)
        put_box(canvas, Rect(4, 137, 248, 3 * ROW + 11))
        paint_list(canvas, self.menu, self.age)

    def _speech(self, world: World, ware: Ware | None) -> str:
        if ware is None or world.carrots < self._carrots_before:
            return self.text("shop.thanks")
        if not is_of_use(world, ware):
            return self.text(f"shop.full.{ware}")
        key = f"shop.welcome.{ware}" if world.carrots >= PRICES[ware] else "shop.poor"
        return self.text(key, price=PRICES[ware])


def _shelf_place(number: int) -> Rect:
    return Rect(12 + number % 2 * 116, 143 + number // 2 * ROW, 112, ROW)


class Result(Card):
    """Its choices appear once there has been time to read it."""

    guard = READING_TICKS

    def paint_choices(self, canvas: Canvas) -> None:
        if not self.is_guarded:
            paint_list(canvas, self.menu, self.age)


class ActClear(Result):
    def __init__(self, context: FramehopperContext, outcome: Outcome, world: World) -> None:
        super().__init__(context)
        self._outcome, self._points, self._elapsed = outcome, world.points, world.elapsed
        self._won_frame = outcome.next in (Next.WORLD, Next.ENDING)
        scene = self.campaign.course.name
        self._scene = scene if scene in SCENES and outcome.counts else None
        self._reels = (world.found | world.reels, len(world.index.reels))
        self._has_prizes = bool(self._scene or world.index.reels)
        rows = outcome.assisted + self._has_prizes + (not outcome.counts)
        self._box = Rect(24, 10, 208, 100 + 34 * self._won_frame + 14 * rows)
        choices = [
            Item(self.text("clear.next"), self.way.move_on),
            Item(self.text("again"), self.way.restart),
        ]
        choices = choices[:1] if self.campaign.rush else choices
        menu = Menu(choices[::-1] if context.launch.watch else choices)
        self.menu = lay_out_list(menu, self._box.bottom - 7 - 2 * ROW)

    def paint(self, canvas: Canvas) -> None:
        box, outcome = self._box, self._outcome
        record = self.campaign.best(self.campaign.course, outcome.assisted)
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
                str(round(self._points * counted)),
                outcome.best_score,
                record and str(record.score),
            ),
            (
                "time",
                clock(round(self._elapsed * counted), exact=True),
                outcome.best_time,
                record and clock(record.ticks, exact=True),
            ),
        ):
            write(canvas, self.text(f"clear.{label}"), box.left + 10, y, "C")
            write(canvas, value, box.left + 104, y, "W", RIGHT)
            if not is_best and best and outcome.counts:
                write(canvas, self.text("best", best=best), box.right - 10, y, "E", RIGHT)
            elif is_best and counted == 1:
                color = "L" if blinks(self.age) else "W"
                write(canvas, self.text("clear.new_best"), box.right - 10, y, color, RIGHT)
            y += 13
        if self._has_prizes:
            self._paint_prizes(canvas, y)
            y += 14
        if not outcome.counts:
            words = self.text("clear.resumed")
            if rush := self.campaign.rush:
                words = self.text("rush.so_far", beaten=rush.beaten, time=clock(rush.ticks))
            write(canvas, words, MIDDLE, y, "E", CENTER)
            y += 14
        if outcome.assisted:
            write(canvas, self.text("assisted"), MIDDLE, y, "I", CENTER)
        self.paint_choices(canvas)

    def _paint_prizes(self, canvas: Canvas, y: float) -> None:
        """The reels, and this run's medal or else the time of the first."""
        box = self._box
        if self._reels[1]:
            write(canvas, self.text("clear.reels"), box.left + 10, y, "C")
            paint_reels(canvas, *self._reels, box.left + 76, y + 3)
        if self._scene is None or self._outcome.assisted or self.age < 30:
            return
        won = medals_for(self._scene, self._elapsed)
        first = self.text(
            "medal.for", medal=self.text("medal.bronze"), time=clock(medal_times(self._scene)[0])
        )
        words = self.text(f"medal.{MEDALS[won - 1]}") if won else first
        write(canvas, words, box.right - 10, y, "Y" if won else "E", RIGHT)
        if won:
            canvas.put(prizes.MEDALS[won - 1], box.right - 19 - font.width(words), y + 3)

    def _paint_frames(self, canvas: Canvas, y: float) -> None:
        for world in WORLDS:
            won = world in self.campaign.completed_worlds
            art = items.GOLDEN_FRAME.at(self.age) if won else items.MISSING_FRAME
            canvas.put(art, MIDDLE + (world - 3) * 30, y)


class GameOver(Result):
    def __init__(self, context: FramehopperContext, level: str) -> None:
        super().__init__(context)
        self._in_campaign = level in ACTS and not (context.launch.direct or self.campaign.rush)
        again = Item(self.text("again"), self.way.restart)
        first = Item(self.text("over.continue"), self.way.move_on) if self._in_campaign else again
        way_out = Item(self.text("over.quit"), self.way.greet)
        if level in BONUSES and not context.launch.direct:
            way_out = Item(self.text("to_map"), self.way.move_on)
        self.menu = lay_out_list(Menu([first, way_out]), 154)

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(VIEWPORT, BLACK)
        canvas.put(shop.spotlight(), MIDDLE, 122)
        canvas.put(enlarged(CAL.animations[Pose.SLUMP].at(self.age), 2), MIDDLE, 114)
        for star, x, y in seeing_stars(MIDDLE - 6, 74, self.age, radius=16):
            canvas.put(star, x, y)
        canvas.put(font.headline(self.text("over.title"), "W", "I"), MIDDLE, 26)
        if self.campaign.outcome is None:  # It is not final.
            names = control_names(self.host.mapper, on_screen_controls=False)
            write(canvas, self.text("rewind.offer", **names), MIDDLE, 10, "T", CENTER)
        if self._in_campaign:
            write_lines(canvas, font.wrap(self.text("over.kept"), 220), MIDDLE, 129, "C", CENTER)
        self.paint_choices(canvas)
