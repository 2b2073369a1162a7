"""The world map, on which the hero walks to the act that is chosen."""

from functools import partial

from arcade_suite.core.geometry import Rect, approach
from arcade_suite.games.framehopper.art import panels, world_map
from arcade_suite.games.framehopper.art.cast.characters import CAL
from arcade_suite.games.framehopper.art.cast.costume import Pose
from arcade_suite.games.framehopper.art.palette import BLACK
from arcade_suite.games.framehopper.campaign import act_label, world_of
from arcade_suite.games.framehopper.levels.load import ACTS, WORLDS
from arcade_suite.games.framehopper.records import Course
from arcade_suite.games.framehopper.views.actors.hero import idling
from arcade_suite.games.framehopper.views.actors.things import bob
from arcade_suite.games.framehopper.views.context import FramehopperContext, PixelScreen
from arcade_suite.games.framehopper.views.layout import BAND
from arcade_suite.games.framehopper.views.pen import CENTER, RIGHT, clock, put_all, put_box, write
from arcade_suite.games.framehopper.views.sheet import paint_item
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Item, Menu

TOP = 24


class WorldMap(PixelScreen):
    menu: Menu

    def __init__(self, context: FramehopperContext, act: str, coming_from: str | None) -> None:
        super().__init__(context)
        self._acts: dict[Item, str] = {}
        for stop, (x, y) in zip(ACTS, world_map.STOPS, strict=True):
            choose = partial(self.way.choose_helper, stop) if self.campaign.is_open(stop) else None
            self._acts[Item(stop, choose, rect=Rect(x - 11, TOP + y - 22, 22, 32))] = stop
        self._back = Item(self.text("back"), self.way.show_title, rect=Rect(0, 2, 60, 20))
        self.menu = Menu([*self._acts, self._back], back=self.way.show_title)
        self.menu.focus = self.menu.items[ACTS.index(act)]
        self._goal = act
        self._walked: float = world_map.MILESTONES[ACTS.index(coming_from or self._goal)]
        self._facing = 1

    def tick(self) -> None:
        super().tick()
        focus = self.menu.focus
        if focus in self._acts and focus.choose:
            self._goal = self._acts[focus]
        goal, was = world_map.MILESTONES[ACTS.index(self._goal)], self._place()
        self._walked = approach(self._walked, goal, max(1.5, abs(goal - self._walked) / 16))
        if step := self._place()[0] - was[0]:
            self._facing = 1 if step > 0 else -1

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
        for (item, act), (x, y) in zip(self._acts.items(), world_map.STOPS, strict=True):
            cleared = act in self.campaign.progress.cleared_acts
            art = world_map.OPEN_STOP if item.choose else world_map.LOCKED_STOP
            canvas.put(world_map.CLEARED_STOP if cleared else art, x, y)
            if item is self.menu.focus and not item.choose:
                canvas.put(panels.LOCK, x, y - 9 + bob(self.age * 2, 1))
        arrived = self._walked == world_map.MILESTONES[ACTS.index(self._goal)]
        running = CAL.animations[Pose.RUN].at(self.age, self._facing)
        canvas.put(idling(CAL, self.age, self._facing) if arrived else running, *self._place())

    def _paint_heading(self, canvas: Canvas) -> None:
        paint_item(canvas, self._back, self.menu.focus is self._back, self.age)
        lives = "∞" if self.campaign.progress.infinite_lives else self.campaign.lives
        canvas.put(CAL.icon, 82, 12)
        write(canvas, f"×{lives}", 92, 9)
        canvas.put(panels.SMALL_CARROT, 123, 12)
        write(canvas, f"×{self.campaign.progress.carrots:02}", 131, 9)
        for world in WORLDS:
            won = world in self.campaign.completed_worlds
            canvas.put(panels.SMALL_FRAME if won else panels.NO_FRAME, 163 + world * 16, 12)

    def _paint_caption(self, canvas: Canvas, act: str) -> None:
        text, box = self.text, BAND.inset(3)
        put_box(canvas, box, panels.CREAM_BOX)
        left, right, upper, lower = box.left + 9, box.right - 9, box.top + 9, box.top + 25
        write(canvas, text("act", act=act_label(act)), left, upper, "r")
        write(canvas, text(f"world.{world_of(act)}"), right, upper, "K", RIGHT)
        if record := self.campaign.best(Course(act), self.context.assisted):
            write(canvas, text("best", best=record.score), left, lower, "K")
            write(
                canvas, text("best", best=clock(record.ticks, exact=True)), right, lower, "K", RIGHT
            )
            if record.assisted:
                write(canvas, text("assisted"), box.center_x - 3, lower, "i", CENTER)
        else:
            hint = f"map.{act[1]}" if self.campaign.is_open(act) else "map.locked"
            write(canvas, text(hint), left, lower, "h")
