"""What both fighters' views do alike: the arena's place, feedback, buttons and the restart."""

import re
from collections.abc import Iterator
from typing import ClassVar

from arcade_suite.controls.bindings import pad_label
from arcade_suite.controls.mapper import Device
from arcade_suite.controls.navigation import Gesture, Pointer, Press
from arcade_suite.controls.touch import TouchButton, TouchButtons
from arcade_suite.core.geometry import Rect
from arcade_suite.core.settings import FULL_SPEED
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.fighters import sounds, stagecraft
from arcade_suite.games.fighters.events import (
    Ended,
    Hit,
    Jumped,
    Landed,
    Restarted,
    SecondPassed,
    Swung,
)
from arcade_suite.games.fighters.match import DRAW, Match
from arcade_suite.games.fighters.puppet import Puppet
from arcade_suite.games.fighters.tally import count_match
from arcade_suite.games.fighters.tuning import ARENA_WIDTH, FLOOR, FLOOR_SHARE
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.effects import Particles, Shake
from arcade_suite.graphics.text import TextStyle
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import READING_TICKS

RESTART_DELAY = ticks(0.7)
"""Before a press can skip a match's result. Players who go on hammering must wait to read it."""
LAST_SECONDS = 5
SHAKE_MARGIN = 16
_RESTART_BUTTONS = ("south", "east", "west", "north")
_BETWEEN_PLAYERS = re.compile(r" . (?=P2:)")


class FighterView(GameView[Match]):
    """The arena is as wide as fits, with its floor at the same share of any window's height."""

    colors: ClassVar[tuple[str, str]]
    song: ClassVar[str]

    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host, launch)
        self.particles = Particles()
        self.shake = Shake(host.settings)
        self.puppets: list[Puppet] = []
        self.result_ticks = self._early_presses = 0
        self._slowed = False
        """Whether any of this match was played below full speed."""

    # Each game's own look.

    def touch_buttons(self) -> Iterator[TouchButton]:
        raise NotImplementedError

    def restart_area(self) -> Rect:
        """Where a click starts the next match."""
        raise NotImplementedError

    def paint_scenery(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_fighter(self, canvas: Canvas, puppet: Puppet) -> None:
        """In the arena's units."""
        raise NotImplementedError

    def paint_button(self, canvas: Canvas, button: TouchButton, *, down: bool) -> None:
        raise NotImplementedError

    def paint_hud(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_result(self, canvas: Canvas, message: str, color: str, seconds: float) -> None:
        raise NotImplementedError

    # Layout and painting.

    @property
    def narrow(self) -> bool:
        return self.canvas.width < ARENA_WIDTH - 1

    def layout(self) -> None:
        canvas = self.canvas
        self.zoom = min(canvas.width / ARENA_WIDTH, 1)
        self.floor = canvas.height * FLOOR_SHARE
        self.touch = TouchButtons(self.host.mapper, self.touch_buttons())
        self.pause_button = Rect.around(canvas.width - 44, 128, 56, 56)
        canvas.chores.append(self.preload)

    def preload(self) -> None:
        """Make every texture that a match needs."""
        canvas = self.canvas
        with canvas.moved(0, 0, self.zoom):
            canvas.preload(*stagecraft.PICTURES)
        with canvas.rehearsal():
            for winner in (DRAW, 1, 2):
                self._announce(canvas, winner, 1)

    def paint(self, canvas: Canvas) -> None:
        left = (canvas.width - ARENA_WIDTH * self.zoom) / 2
        with canvas.moved(*self.shake.offset):
            canvas.backdrop(self.paint_scenery, canvas.rect.inset(-SHAKE_MARGIN))
            with canvas.moved(left, self.floor - FLOOR * self.zoom, self.zoom):
                for puppet in self.puppets:
                    width = puppet.fighter.tuning.width * 1.25
                    stagecraft.paint_shadow(canvas, *puppet.position(self.blend), width)
                # Whoever is attacking comes last, so that their strike is never hidden.
                for puppet in sorted(self.puppets, key=lambda puppet: puppet.extension):
                    self.paint_fighter(canvas, puppet)
                self.particles.paint(canvas)
        canvas.flush()
        for button in self.touch.buttons if self.on_screen_controls else ():
            self.paint_button(canvas, button, down=self.host.mapper.is_held(button.action))
        if self.pause_button is not None:
            canvas.put(stagecraft.PAUSE, *self.pause_button.center, alpha=0.8)
        self.paint_hud(canvas)
        if (winner := self.rules.winner) is not None:
            self._announce(canvas, winner, self.result_ticks * DT)

    def _announce(self, canvas: Canvas, winner: int, seconds: float) -> None:
        message = self.strings("draw") if winner == DRAW else self.strings("won", player=winner)
        color = "#ffe066" if winner == DRAW else self.colors[winner - 1]
        self.paint_result(canvas, message, color, seconds)

    def labels(self) -> dict[str, str]:
        """The name of each action's control, for a hint."""
        labels = self.host.mapper.labels()
        if self.host.mapper.device is Device.GAMEPAD:
            labels["restart"] = pad_label(_RESTART_BUTTONS[0])
        return labels

    def hint_lines(self, style: TextStyle, room: float) -> list[str]:
        """Both players' controls: in one line, or in a narrow window that needs it, a line each."""
        hint = self.strings("hint", **self.labels())
        cramped = self.narrow and self.canvas.measure(hint, style) > room
        return _BETWEEN_PLAYERS.split(hint) if cramped else [hint]

    def debug_lines(self) -> list[str]:
        states = self.rules.state()["fighters"]
        keys = ("x", "y", "vx", "vy", "hp")
        fighters = ["  ".join(f"{key} {state[key]:.1f}" for key in keys) for state in states]
        return super().debug_lines() + fighters

    # Input.

    def on_press(self, press: Press) -> bool:
        return press.pad in _RESTART_BUTTONS and self._try_restart()

    def on_pointer(self, pointer: Pointer) -> None:
        on_a_button = self.on_screen_controls and self.touch.point(pointer)
        clicked = pointer.gesture is Gesture.PRESS and not on_a_button
        if clicked and self.restart_area().contains(pointer.x, pointer.y):
            self._try_restart()

    def on_earlier_finger(self, pointer: Pointer) -> None:
        self.touch.point(pointer)

    def _try_restart(self) -> bool:
        if ready := self.can_restart:
            self.host.mapper.tap("restart")
        self._early_presses += self.rules.winner is not None
        return ready

    @property
    def can_restart(self) -> bool:
        delay = READING_TICKS if self._early_presses > 1 else RESTART_DELAY
        return self.rules.winner is not None and self.result_ticks >= delay

    # Feedback.

    def begin(self) -> None:
        self.puppets = [Puppet(fighter, self.host.settings) for fighter in self.rules.fighters]
        self.particles.clear()
        self.result_ticks, self._early_presses, self._slowed = 0, 0, False
        self.host.mixer.play(sounds.START)
        self.host.mixer.music(self.song)
        self.host.mixer.preload(*sounds.HITS.values(), sounds.KNOCKOUT, sounds.VICTORY, sounds.DRAW)

    def animate(self) -> None:
        for puppet, other in zip(self.puppets, reversed(self.puppets), strict=True):
            puppet.tick(other.fighter)
        self._slowed |= self.host.settings.game_speed < FULL_SPEED
        self.particles.tick()
        self.shake.tick()
        self.result_ticks += self.rules.winner is not None

    def react(self, event: object) -> None:
        play = self.host.mixer.play
        match event:
            case Jumped(player):
                play(sounds.JUMP)
                self._kick_up_dust(player, squash=-0.14)
            case Landed(player):
                play(sounds.LAND)
                self._kick_up_dust(player, squash=0.16)
            case Swung(_, attack):
                play(sounds.SWINGS[attack.action])
            case Hit():
                self._show_hit(event)
            case SecondPassed(left) if 0 < left <= LAST_SECONDS:
                play(sounds.TICK)
            case Ended(winner):
                self._show_ending(winner)
                self._count_match(winner)
            case Restarted():
                self.begin()

    def _kick_up_dust(self, player: int, squash: float) -> None:
        puppet = self.puppets[player]
        puppet.squash = squash
        for side, heading in ((1, -12), (-1, -168)):
            x = puppet.x + side * 20
            self.particles.emit(stagecraft.DUST, x, FLOOR - 4, "#b9b4e6aa", heading=heading)

    def _show_hit(self, hit: Hit) -> None:
        self.puppets[hit.victim].hit(blocked=hit.blocked)
        onward = 90 - 90 * hit.direction
        if hit.blocked:
            self.host.mixer.play(sounds.BLOCK)
            self.host.rumble(hit.victim, 0.25, 0.08)
            self.shake.start(2, 0.1)
            self.particles.emit(stagecraft.SPARKS, hit.x, hit.y, "#9fdcff", heading=onward + 180)
            return
        self.host.mixer.play(sounds.HITS[hit.attack.action])
        self.host.rumble(hit.victim, 0.8, 0.18)
        self.host.rumble(1 - hit.victim, 0.3, 0.06)
        self.shake.start(hit.attack.damage * 0.7, 0.18)
        self.particles.emit(stagecraft.CHIPS, hit.x, hit.y, self.colors[hit.victim])
        self.particles.emit(stagecraft.SPARKS, hit.x, hit.y, "#ffe066", "#ffffff", heading=onward)
        self.particles.emit(stagecraft.FLASH, hit.x, hit.y)

    def _count_match(self, winner: int) -> None:
        knockout = any(fighter.hp == 0 for fighter in self.rules.fighters)
        seconds = self.rules.ticks_played * DT if knockout and not self._slowed else None
        count_match(self.game.id, self.storage, winner, seconds)

    def _show_ending(self, winner: int) -> None:
        mixer = self.host.mixer
        mixer.music(None)
        mixer.play(sounds.DRAW if winner == DRAW else sounds.VICTORY)
        for player, puppet in enumerate(self.puppets):
            puppet.end(won=winner == player + 1)
            if puppet.fighter.hp == 0:
                mixer.play(sounds.KNOCKOUT)
                self.host.rumble(player, 1, 0.5)
                self.shake.start(SHAKE_MARGIN - 2, 0.4)
            elif winner == player + 1:
                colors = (self.colors[player], "#ffe066", "#ffffff")
                self.particles.emit(stagecraft.CONFETTI, puppet.x, puppet.y - 110, *colors)
