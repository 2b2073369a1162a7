"""The screen on which an act is played."""

from functools import partial
from pathlib import Path

from arcade_suite.controls.navigation import Gesture, Pointer, Press
from arcade_suite.core.actions import Held
from arcade_suite.core.geometry import Rect
from arcade_suite.core.run import Run
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.load import ACTS, SCENES
from arcade_suite.games.framehopper.progress import MAX_TOUCH_OPACITY
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.world import DEATH_TICKS, Status, World
from arcade_suite.games.framehopper.standing import act_label
from arcade_suite.games.framehopper.views import notices, shutter, touch
from arcade_suite.games.framehopper.views.actors import boss
from arcade_suite.games.framehopper.views.actors.hero import preload_ghost
from arcade_suite.games.framehopper.views.console import Console
from arcade_suite.games.framehopper.views.context import FramehopperContext
from arcade_suite.games.framehopper.views.hints import control_names
from arcade_suite.games.framehopper.views.layout import MIDDLE, VIEWPORT
from arcade_suite.games.framehopper.views.pen import CENTER, put_box, write
from arcade_suite.games.framehopper.views.preload import preload
from arcade_suite.games.framehopper.views.rewind import Reel
from arcade_suite.games.framehopper.views.screens.cards import ActClear, GameOver, Shop
from arcade_suite.games.framehopper.views.world import WorldView
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.play_screen import PlayScreen

BANNER_TICKS = ticks(2)
BANNER_EXIT_TICKS = 6
BANNER_CLEARANCE = 76
"""The banner leaves early if the hero's feet come this near the top of the screen."""
VICTORY_TICKS = ticks(1.5)


class Play(PlayScreen[World]):
    context: FramehopperContext

    def __init__(self, context: FramehopperContext, run: Run) -> None:
        super().__init__(context, run)
        self.campaign, self.level = context.campaign, run.setup.level or ACTS[0]
        self.world = WorldView(self.host, self.rules, context.ring)
        self.reel = Reel(self.host.mixer)
        # An edited map is another race, and the hero does not start it from the beginning.
        races = not context.launch.watch and self.rules.respawn_point.kind is Kind.START
        self.ghost = self.campaign.ghost(self.campaign.course, context.assisted) if races else None
        self._pad = touch.TouchPad(self.host.mapper, None)
        self._banner_until = 0 if run.tick else BANNER_TICKS

    @property
    def song(self) -> str | None:
        world = self.rules
        if world.status is Status.CLEARED or world.is_game_over:
            return "framehopper-game-over" if world.is_game_over else "framehopper-clear"
        is_hushed = world.status is Status.DEAD or (world.boss and not world.boss.hp)
        return None if is_hushed else f"framehopper-{world.level.song}"

    def carry_on(self, before: "Play") -> None:
        """Take over from the screen of the same map before it was edited, without a cut."""
        self.rules.carry_over(before.rules)
        self.run.is_replayable = False
        self.age, self._banner_until = before.age, 0
        self.world.camera.jump_to(self.rules)
        if before.rules.status is Status.PLAYING:
            self.world.camera = before.world.camera

    def layout(self, canvas: Canvas) -> None:
        assert isinstance(canvas, Console)
        self._pad.release()
        self._pad = touch.TouchPad(self.host.mapper, canvas.deck)
        canvas.chores.append(partial(preload, canvas, self.host.mixer, self.rules.copy()))
        if self.ghost is not None:
            preload_ghost(canvas, self.ghost)

    def remember(self) -> None:
        self.world.remember(self.rules, self.ghost)

    def advance(self, held: Held | None) -> None:
        """The film runs backwards through a death and a game over, but not from a win or a shop."""
        is_filming = self.campaign.progress.rewind and self.campaign.outcome is None
        if not is_filming or self.scripted:
            self.reel.clear()
        elif self.host.mapper.is_down("rewind") and (held is not None or self.rules.is_game_over):
            self._wind_back()
            return
        elif held is not None:
            self.reel.keep(self.run, self.world.camera)
        self.reel.wound_for = 0
        super().advance(held)

    def react(self, event: object) -> None:
        self.world.react(event, self.rules)
        context = self.context
        match event:
            case events.Respawned() | events.CameThrough():
                context.shutter.open()
            case events.ShopOpened() if not self.scripted:
                buy = partial(self.send, "buy")
                context.screens.push(Shop(context, lambda: self.rules, buy, self._leave_shop))
            case events.GameOver():
                context.screens.push(GameOver(context, self.level))

    def tick(self) -> None:
        super().tick()
        world, outcome = self.rules, self.campaign.outcome
        self.world.tick(world, self.age)
        if world.hero.y - self.world.camera.y < BANNER_CLEARANCE:
            self._banner_until = min(self._banner_until, self.age + BANNER_EXIT_TICKS)
        celebrated = world.status is Status.CLEARED and world.tick - world.ended_at >= VICTORY_TICKS
        if celebrated and outcome and self.is_on_top:
            self.context.screens.push(ActClear(self.context, outcome, world))
        self.pause_button = touch.PAUSE if self.context.shows_controls else None

    def on_press(self, press: Press) -> bool:
        if press.action == "rewind" and not self.campaign.progress.rewind:
            self.host.toast(self.strings("rewind.off"))
        if pauses := press.key == "enter" and press.action is None:
            self.host.pause()
        return pauses

    def on_pointer(self, pointer: Pointer) -> None:
        if self.context.shows_controls:
            self._pad.point(pointer)
        # With the controls hidden, a click is the mouse's way to the options that show them.
        elif pointer.gesture is Gesture.PRESS and not self.context.launch.watch:
            self.host.pause()

    def on_earlier_finger(self, pointer: Pointer) -> None:
        self._pad.point(pointer)

    def paint(self, canvas: Canvas) -> None:
        world, progress, text = self.rules, self.campaign.progress, self.context.text
        self.world.paint(canvas, world, self.age, self.ghost if progress.ghosts else None)
        label = act_label(self.level) if self.level in SCENES else ""
        self.context.hud.paint(canvas, world, self.campaign.frames, label)
        notices.paint_reels(canvas, world.found | world.reels, len(world.index.reels), 8, 8)
        if world.has_hint and world.missing_reels:
            notices.paint_hint(canvas, world, self.world.camera, self.age)
        if world.keys:
            notices.paint_keys(canvas, world, self.world.art, self.age)
        if world.status is Status.DEAD:
            left = DEATH_TICKS - (world.tick - world.ended_at)
            shutter.paint_blinds(canvas, VIEWPORT, 1 - left / shutter.TICKS)
        if self.reel.wound_for:
            words = text("rewind.label" if self.reel else "rewind.spent")
            self.reel.paint(canvas, words, calm=not self.host.settings.flashing)
        elif world.boss is not None and world.boss.fighting:
            boss.paint_health(canvas, world.boss, text(f"boss.{world.boss.kind}"))
        elif world.sign and world.sign.text and world.tick > BANNER_TICKS // 2:
            names = control_names(self.host.mapper, self.context.shows_controls)
            feet, high = world.hero.y - self.world.camera.y, self.context.shows_controls
            notices.paint_sign(canvas, world.sign.text, names, feet, high=high)
        elif self.age < self._banner_until and self.is_on_top:
            self._paint_banner(canvas, label)
        if self.is_on_top and self.context.shows_controls:
            opacity = progress.touch_opacity / MAX_TOUCH_OPACITY
            camera = self.world.camera
            hero = Rect.standing(world.hero.x - camera.x, world.hero.y - camera.y, 12, 26)
            self._pad.paint(canvas, opacity, hero, rewinds=progress.rewind)

    def _paint_banner(self, canvas: Canvas, label: str) -> None:
        heading = self.context.text("act", act=label) if label else self.context.text("shelf.one")
        file = Path(self.level)
        if (place := self.campaign.place) and (pack := place.pack):
            count = f"{pack.levels.index(place.level) + 1}/{len(pack.levels)}"
            heading, file = f"{font.shorten(pack.title.upper(), 150)} {count}", place.file
        name = font.shorten((self.rules.level.name or file.stem).upper(), 180)
        width = max(font.width(heading), font.width(name)) + 24
        top = 4 - max(self.age - self._banner_until + BANNER_EXIT_TICKS, 0) * 6
        put_box(canvas, Rect(MIDDLE - width // 2, top, width, 33))
        write(canvas, heading, MIDDLE, top + 7, "Y", CENTER)
        write(canvas, name, MIDDLE, top + 19, "W", CENTER)

    def _wind_back(self) -> None:
        if not self.is_on_top:
            self.context.screens.pop()
        self.campaign.was_helped |= bool(self.reel)
        self.world.feedback.sparks.clear()
        self.world.camera = self.reel.wind_back(self.run, self.world.camera)

    def _leave_shop(self) -> None:
        self.context.screens.pop()
        self.host.mapper.mute("up")  # Or he would walk straight back in.
