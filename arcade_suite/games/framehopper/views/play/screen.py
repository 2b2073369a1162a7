"""The screen on which an act is played."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from arcade_suite.controls.navigation import Gesture, Pointer, Press
from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.campaign import act_label
from arcade_suite.games.framehopper.level.load import ACTS
from arcade_suite.games.framehopper.progress import MAX_TOUCH_OPACITY
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.world import DEATH_TICKS, Status
from arcade_suite.games.framehopper.views import shutter
from arcade_suite.games.framehopper.views.pen import (
    CENTER,
    MIDDLE,
    VIEWPORT,
    put_box,
    write,
)
from arcade_suite.games.framehopper.views.play import boss, cards, touch
from arcade_suite.games.framehopper.views.play.diorama import Diorama
from arcade_suite.games.framehopper.views.play.hero import preload_ghost
from arcade_suite.games.framehopper.views.screen import Screen
from arcade_suite.graphics.canvas import Canvas

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.views.view import FramehopperView

BANNER_TICKS = ticks(2)
BANNER_EXIT_TICKS = 6
BANNER_CLEARANCE = 76
"""The banner leaves early if the hero's feet come this near the top of the screen."""
VICTORY_TICKS = ticks(1.5)


class PlayScreen(Screen):
    def __init__(self, view: FramehopperView) -> None:
        super().__init__(view)
        self.world = world = view.rules
        self.diorama = Diorama(view.host, world, view.ring)
        self.card: Screen | None = None
        self.song = world.level.song
        # An edited map is another race, and the hero does not start it from the beginning.
        self.ghost = None if view.watcher else self.campaign.ghost(view.course, view.assisted)
        if self.ghost is not None:
            preload_ghost(view.canvas, self.ghost)
        self.pad = touch.TouchPad(view.host.mapper)
        self._frames = self.campaign.frames
        self._banner_until = BANNER_TICKS

    def carry_on(self, before: PlayScreen) -> None:
        """Take over from the screen of the same map before it was edited, without a cut."""
        self.age = max(before.age, BANNER_TICKS)
        self.diorama.camera.jump_to(self.world)
        if before.world.status is Status.PLAYING:
            self.diorama.camera = before.diorama.camera
        self.view.shutter = shutter.Shutter()

    def react(self, event: object) -> None:
        assert isinstance(event, events.Event)
        self.diorama.react(event)
        match event:
            case events.Died() | events.BossDefeated():
                self.song = None
            case events.Respawned():
                self.song = self.world.level.song
                self.view.shutter.open()
            case events.ShopOpened() if not self.view.scripted:
                self._deal(cards.Shop(self.view, leave=lambda: self._deal(None)))
            case events.Cleared():
                self.song = "clear"
                self.view.settle()
                self._frames = self.campaign.frames
            case events.GameOver():
                self.song = "game-over"
                self.view.settle()
                self._deal(cards.GameOver(self.view))

    def tick(self) -> None:
        super().tick()
        world = self.world
        self.diorama.tick(self.age)
        if world.hero.y - self.diorama.camera.y < BANNER_CLEARANCE:
            self._banner_until = min(self._banner_until, self.age + BANNER_EXIT_TICKS)
        celebrated = world.status is Status.CLEARED and world.tick - world.ended_at >= VICTORY_TICKS
        if self.card is not None:
            self.card.tick()
        elif celebrated and (outcome := self.view.settle()):
            self._deal(cards.ActClear(self.view, outcome))
        shows_pad = self.view.on_screen_controls and self.card is None
        self.view.pause_button = touch.PAUSE if shows_pad else None

    def on_press(self, press: Press) -> bool:
        if press.key == "enter" and press.action is None and self.card is None:
            self.view.host.pause()
            return True
        if self._is_being_read:
            if press.key == "escape" or press.pad == "start":
                self.view.host.pause()
            return True
        # A direction that is still held from play must not wander through a card's menu.
        return press.repeated and self.card is not None

    def on_pointer(self, pointer: Pointer) -> bool:
        if self.card is not None:
            return self._is_being_read
        if self.view.on_screen_controls:
            return self.pad.point(pointer)
        # With the controls hidden, a click is the mouse's way to the options that show them.
        if pointer.gesture is Gesture.PRESS and self.view.watcher is None:
            self.view.host.pause()
        return True

    def paint(self, canvas: Canvas) -> None:
        world, act = self.world, self.view.level
        ghost = self.ghost if self.campaign.progress.ghosts else None
        self.diorama.paint(canvas, self.age, self.view.blend, ghost)
        label = act_label(act) if act in ACTS else ""
        self.view.hud.paint(canvas, world, self._frames, label)
        if world.boss is not None and world.boss.fighting:
            boss.paint_health(canvas, world.boss, self.text(f"boss.{world.boss.kind}"))
        elif self.age < self._banner_until and self.card is None:
            self._paint_banner(canvas, act)
        if world.status is Status.DEAD:
            left = DEATH_TICKS - (world.tick - world.ended_at)
            shutter.paint_blinds(canvas, VIEWPORT, 1 - left / shutter.TICKS)
        if self.card is not None:
            self.card.paint(canvas)
        elif self.view.on_screen_controls:
            self.pad.paint(canvas, self.campaign.progress.touch_opacity / MAX_TOUCH_OPACITY)

    @property
    def _is_being_read(self) -> bool:
        return isinstance(self.card, cards.Result) and not self.card.is_read

    def _paint_banner(self, canvas: Canvas, act: str) -> None:
        heading = self.text("act", act=act_label(act)) if act in ACTS else self.text("shelf.one")
        name = font.shorten((self.world.level.name or Path(act).stem).upper(), 180)
        width = max(font.width(heading), font.width(name)) + 24
        top = 4 - max(self.age - self._banner_until + BANNER_EXIT_TICKS, 0) * 6
        put_box(canvas, Rect(MIDDLE - width // 2, top, width, 33))
        write(canvas, heading, MIDDLE, top + 7, "Y", CENTER)
        write(canvas, name, MIDDLE, top + 19, "W", CENTER)

    def _deal(self, card: Screen | None) -> None:
        self.card, self.menu = card, card.menu if card else None
        self.view.host.mapper.let_go()
        self.view.host.mapper.mute("up")  # Or he would walk straight back into the shop.
