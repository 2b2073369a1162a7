"""The world map, on which the hero walks to the act that is chosen."""

from functools import partial

from arcade_suite.controls.navigation import STEPS, Nav, Press
from arcade_suite.core.geometry import Rect, approach
from arcade_suite.games.framehopper import standing
from arcade_suite.games.framehopper.art import font, panels, prizes, world_map
from arcade_suite.games.framehopper.art.cast.characters import CAL
from arcade_suite.games.framehopper.art.cast.costume import Pose
from arcade_suite.games.framehopper.art.kit import tinted
from arcade_suite.games.framehopper.art.palette import BLACK
from arcade_suite.games.framehopper.levels.load import ACTS, BONUSES, SCENES, WORLDS
from arcade_suite.games.framehopper.levels.medals import medal_times
from arcade_suite.games.framehopper.records import Course
from arcade_suite.games.framehopper.rules.start import REELS
from arcade_suite.games.framehopper.standing import act_label, world_of
from arcade_suite.games.framehopper.views.actors.hero import idling
from arcade_suite.games.framehopper.views.actors.things import bob
from arcade_suite.games.framehopper.views.context import FramehopperContext, PixelScreen
from arcade_suite.games.framehopper.views.layout import BAND
from arcade_suite.games.framehopper.views.notices import paint_reels
from arcade_suite.games.framehopper.views.pen import (
    CENTER,
    RIGHT,
    clock,
    put_all,
    put_box,
    write,
    write_lines,
)
from arcade_suite.games.framehopper.views.sheet import paint_item
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import Answer

TOP = 24
_PLACES = dict(zip(SCENES, world_map.STOPS + world_map.BONUS_STOPS, strict=True))


class WorldMap(PixelScreen):
    menu: Menu

    def __init__(self, context: FramehopperContext, act: str, coming_from: str | None) -> None:
        super().__init__(context)
        self._acts: dict[Item, str] = {}
        for stop, (x, y) in _PLACES.items():
            choose = partial(self.way.choose_helper, stop) if self.campaign.is_open(stop) else None
            rect = (
                Rect(x - 7, TOP + y - 22, 14, 30)
                if stop in ACTS
                else Rect(x - 7, TOP + y - 7, 14, 14)
            )
            self._acts[Item(stop, choose, rect=rect)] = stop
        self._back = Item(self.text("back"), self.way.show_title, rect=Rect(0, 2, 60, 20))
        self.menu = Menu([*self._acts, self._back], back=self.way.show_title)
        self.menu.focus = self.menu.items[SCENES.index(act)]
        self._goal = act if act in ACTS else f"{world_of(act)}b"
        self._walked: float = world_map.MILESTONES[ACTS.index(coming_from or self._goal)]
        self._facing = 1

    def tick(self) -> None:
        super().tick()
        focus = self.menu.focus
        if self._acts.get(focus) in ACTS and focus.choose:
            self._goal = self._acts[focus]
        goal, was = world_map.MILESTONES[ACTS.index(self._goal)], self._place()
        self._walked = approach(self._walked, goal, max(1.5, abs(goal - self._walked) / 16))
        if step := self._place()[0] - was[0]:
            self._facing = 1 if step > 0 else -1

    def on_press(self, press: Press) -> Answer:
        """Left and right follow the road, even where it turns or climbs to the next island.

        Down leads to the island's bonus, and up from there to where the hero waits.
        """
        act = self._acts.get(before := self.menu.focus)
        answer = super().on_press(press)
        if press.nav is Nav.DOWN and act in ACTS:
            self.menu.focus = self.menu.items[SCENES.index(f"{world_of(act)}x")]
        if press.nav is Nav.UP and act in BONUSES and world_of(act) == world_of(self._goal):
            self.menu.focus = self.menu.items[ACTS.index(self._goal)]
        if press.nav in (Nav.LEFT, Nav.RIGHT) and act in ACTS:
            here, way = ACTS.index(act), STEPS[press.nav][0]
            beside = [n for n in (here - 1, here + 1) if 0 <= n < len(ACTS)]
            ashore = [n for n in beside if world_of(ACTS[n]) == world_of(act)]
            ahead = (n for n in ashore if (world_map.STOPS[n][0] - before.rect.center_x) * way > 0)
            overseas = (n for n in beside if n not in ashore)
            self.menu.focus = self.menu.items[next(ahead, next(overseas, here))]
        return answer

    def paint(self, canvas: Canvas) -> None:
        canvas.clear(BLACK)
        with canvas.moved(0, TOP):
            put_all(canvas, world_map.sea(self.age))
            canvas.put(world_map.land(), 0, 0)
            self._paint_stops(canvas)
        self._paint_heading(canvas)
        self._paint_caption(canvas, self._acts.get(self.menu.focus, self._goal))

    def _place(self) -> tuple[int, int]:
        return world_map.ROAD[round(self._walked)]

    def _paint_stops(self, canvas: Canvas) -> None:
        progress = self.campaign.progress
        for item, scene in self._acts.items():
            (x, y), cleared = _PLACES[scene], standing.is_cleared(progress, scene)
            if scene in BONUSES and not cleared:
                art = prizes.REEL.at(self.age) if item.choose else prizes.NO_REEL
                canvas.put(art, x, y + 7 * bool(item.choose))
            elif cleared:
                canvas.put(world_map.CLEARED_STOP, x, y)
            else:
                canvas.put(world_map.OPEN_STOP if item.choose else world_map.LOCKED_STOP, x, y)
            has_pips = scene in standing.REEL_SCENES and (item.choose or scene in progress.reels)
            for bit in range(REELS if has_pips else 0):
                is_found = progress.reels.get(scene, 0) >> bit & 1
                canvas.put(world_map.PIPS[is_found], x - 3 + bit * 3, y + 6)
        if (scene := self._acts.get(self.menu.focus, self._goal)) != self._goal:
            marker = panels.POINTER if self.menu.focus.choose else panels.LOCK
            canvas.put(marker, _PLACES[scene][0], _PLACES[scene][1] - 9 + bob(self.age * 2, 1))
        arrived = self._walked == world_map.MILESTONES[ACTS.index(self._goal)]
        running = CAL.animations[Pose.RUN].at(self.age, self._facing)
        canvas.put(idling(CAL, self.age, self._facing) if arrived else running, *self._place())

    def _paint_heading(self, canvas: Canvas) -> None:
        paint_item(canvas, self._back, self.menu.focus is self._back, self.age)
        lives = "∞" if self.campaign.progress.infinite_lives else self.campaign.lives
        canvas.put(CAL.icon, 70, 12)
        write(canvas, f"×{lives}", 79, 9)
        canvas.put(panels.SMALL_CARROT, 104, 12)
        write(canvas, f"×{self.campaign.progress.carrots:02}", 111, 9)
        for world in WORLDS:
            won = world in self.campaign.completed_worlds
            canvas.put(panels.SMALL_FRAME if won else panels.NO_FRAME, 134 + world * 14, 12)
        write(canvas, f"{standing.completion(self.campaign.progress)}%", 251, 9, "Y", RIGHT)

    def _paint_caption(self, canvas: Canvas, scene: str) -> None:
        text, box, progress = self.text, BAND.inset(2), self.campaign.progress
        put_box(canvas, box, panels.CREAM_BOX)
        left, right = box.left + 8, box.right - 8
        upper, middle, lower = box.top + 6, box.top + 18, box.top + 30
        write(canvas, text("act", act=act_label(scene)), left, upper, "r")
        write(canvas, text(f"world.{world_of(scene)}"), right, upper, "K", RIGHT)
        if not self.campaign.is_open(scene):
            have, need = standing.reels_found(progress, world_of(scene)), standing.BONUS_PRICE
            words = (
                text("map.reels", have=have, need=need) if scene in BONUSES else text("map.locked")
            )
            write_lines(canvas, font.wrap(words, 236), left, middle + 1, "h")
            return
        record = self.campaign.best(Course(scene), self.context.assisted)
        if scene in progress.checkpoints:
            write(canvas, text("map.checkpoint"), left, middle, "h")
        elif record:
            write(canvas, text("best", best=record.score), left, middle, "K")
            write(
                canvas,
                text("best", best=clock(record.ticks, exact=True)),
                right,
                middle,
                "K",
                RIGHT,
            )
            if record.assisted:
                write(canvas, text("assisted"), box.center_x - 3, middle, "i", CENTER)
        else:
            write(canvas, text(f"map.{scene[1]}"), left, middle, "h")
        if scene in standing.REEL_SCENES:
            paint_reels(canvas, progress.reels.get(scene, 0), REELS, left + 4, lower + 3)
        won = standing.medals(progress, scene)
        for number, (medal, limit) in enumerate(
            zip(prizes.MEDALS, medal_times(scene), strict=True)
        ):
            x = right - 152 + number * 56
            canvas.put(medal if number < won else tinted(medal, "T", "F"), x, lower + 3)
            write(canvas, clock(limit), x + 9, lower, "K" if number < won else "H")
