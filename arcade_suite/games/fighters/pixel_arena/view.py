"""Pixel Arena on screen."""

import math
from collections.abc import Iterator

from arcade_suite.controls.touch import TouchButton
from arcade_suite.core.actions import action_name
from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Rect, clamp
from arcade_suite.core.timestep import DT, TICK_RATE
from arcade_suite.games.fighters.pixel_arena import art
from arcade_suite.games.fighters.pixel_arena.game import PUNCH, TUNING
from arcade_suite.games.fighters.pixel_arena.scenery import paint_stage
from arcade_suite.games.fighters.puppet import Pose, Puppet
from arcade_suite.games.fighters.stagecraft import ARROW, ARROW_ANGLES, paint_banner
from arcade_suite.games.fighters.tuning import ARENA_WIDTH
from arcade_suite.games.fighters.view import LAST_SECONDS, SHAKE_MARGIN, FighterView
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import Silhouette
from arcade_suite.graphics.text import Font, TextStyle

_SHADOW = "#0a0c24"
_TEXT = TextStyle(20, font=Font.SANS, shadow=_SHADOW)
_NAME = _TEXT._replace(size=16)
_SIDE = _TEXT._replace(size=30, shadow_offset=(0, 3))
_MODE = _TEXT._replace(size=22, color="#ffe066")
_TIMER = _TEXT._replace(size=56, shadow_offset=(0, 4))
_HINT = _TEXT._replace(size=19, color="#dfe3ff")
_RESULT = TextStyle(84, font=Font.SANS, outline=_SHADOW, outline_width=4, shadow=_SHADOW)._replace(
    shadow_offset=(0, 9)
)
_AGAIN = _TEXT._replace(size=28, shadow_offset=(0, 3))

_BAR = Panel("#10142f", 15, "#ffffff", 3, "#0a0c24aa", (0, 4))
_FILLS = (
    Panel(svg.linear("#9bffd2", "#49e0a4", "#1fb56b"), 10),
    Panel(svg.linear("#ffa3b8", "#ff6688", "#e5304f"), 10),
)
_TRAIL = Panel("#fff1c9", 10)
_MOVE = Panel(svg.linear("#343a7a", "#2a2560"), 14, "#c3c9ff", 2, "#080a1ecc", (0, 5))
_BUTTONS = {
    "jump": _MOVE._replace(fill=svg.linear("#6272f0", "#6a45c9")),
    "punch": Panel(svg.linear("#ff7c9c", "#ec3f70"), 50, "#ffe0e8", 3, "#080a1ecc", (0, 5)),
}


class PixelArenaView(FighterView):
    colors = art.COLORS
    song = "pixel-arena"

    def preload(self) -> None:
        super().preload()
        bodies = [art.fighter(player, pose) for player in (0, 1) for pose in art.POSES]
        with self.canvas.moved(0, 0, self.zoom):
            self.canvas.preload(*bodies, Silhouette(bodies[0]), art.ARM, art.FIST, art.GLOW)
        self.canvas.preload_text("0123456789", _TIMER)

    def touch_buttons(self) -> Iterator[TouchButton]:
        """Player 2's cluster mirrors player 1's, but left stays left of right."""
        width, bottom = self.canvas.width, self.canvas.height
        if self.narrow:
            y = bottom - 62
            places = [
                (62, y, 84, 84),
                (154, y, 84, 84),
                (108, y - 84, 176, 64),
                (274, y - 36, 128, 128),
            ]
        else:
            y = bottom - 82
            places = [(58, y, 68, 64), (136, y, 68, 64), (232, y, 100, 64), (340, y, 88, 88)]
        for player, verbs in enumerate((("left", "right"), ("right", "left"))):
            for verb, (x, y, *size) in zip((*verbs, "jump", "punch"), places, strict=True):
                rect = Rect.around(width - x if player else x, y, *size)
                yield TouchButton(action_name(player, verb), rect, round=verb == "punch")

    def restart_area(self) -> Rect:
        return self.canvas.rect

    def paint_scenery(self, canvas: Canvas) -> None:
        width, height = self.canvas.width, self.canvas.height
        paint_stage(canvas, width, height, self.floor, SHAKE_MARGIN)

    def paint_fighter(self, canvas: Canvas, puppet: Puppet) -> None:
        fighter, pose = puppet.fighter, puppet.pose
        facing, flip = fighter.facing, fighter.facing < 0
        x, y = puppet.position(self.blend)
        charge = min(fighter.attack_ticks * DT / PUNCH.active_from, 1)
        lean = {Pose.WIND_UP: -11 * charge, Pose.PUNCH: 4 * puppet.extension, Pose.HURT: -9}
        angle = puppet.angle + facing * lean.get(pose, 0)
        # Lying down, it rests on its side instead of its feet.
        y -= abs(math.sin(math.radians(puppet.angle))) * TUNING.width / 2
        if puppet.extension:
            edge = x + facing * TUNING.width / 2
            canvas.put(art.ARM, edge, y - PUNCH.height, scale=(puppet.extension, 1), flip=flip)
        body = art.fighter(fighter.player, pose)
        for picture, alpha in (
            (body, puppet.opacity),
            (Silhouette(art.fighter(0, Pose.IDLE)), puppet.whiteness),
        ):
            canvas.put(picture, x, y, scale=puppet.scale, angle=angle, flip=flip, alpha=alpha)
        if pose is Pose.WIND_UP:
            fist = x + facing * (TUNING.width / 2 + 10 - 20 * charge), y - PUNCH.height - 4 * charge
            canvas.put(art.GLOW, *fist, scale=0.4 + 0.7 * charge)
            canvas.put(art.FIST, *fist, angle=angle, flip=flip)
        if pose is not Pose.DOWN:
            self._paint_name(canvas, puppet, x, y - TUNING.height - 18)

    def paint_button(self, canvas: Canvas, button: TouchButton, *, down: bool) -> None:
        player, _, verb = button.action.rpartition(".")
        rect = button.rect.moved(0, 4) if down else button.rect
        alpha = 1 if down or self.narrow or button is self.touch.hovered else 0.72
        panel = _BUTTONS.get(verb, _MOVE)
        canvas.panel(
            panel._replace(radius=rect.width) if button.round else panel, rect, alpha=alpha
        )
        if verb in _BUTTONS:
            label = self.strings(f"button.{verb}", player=2 if player else 1)
            canvas.text(
                label, *rect.center, _TEXT, max_width=rect.width - 20, alpha=(alpha + 1) / 2
            )
        else:
            canvas.put(ARROW, *rect.center, angle=ARROW_ANGLES[verb], alpha=(alpha + 1) / 2)

    def paint_hud(self, canvas: Canvas) -> None:
        middle, room = canvas.width / 2, canvas.width - 24
        y = self.floor + 50 if self.narrow else canvas.height - 17
        for row, line in enumerate(self.hint_lines(_HINT, room)):
            canvas.text(line, middle, y + 26 * row, _HINT, max_width=room)
        canvas.text(self.strings("mode"), middle, 28, _MODE)
        for player, puppet in enumerate(self.puppets):
            x = canvas.width - 44 if player else 44
            canvas.text(self.strings("side", player=player + 1), x, 44, _SIDE)
            width = middle - 160
            self._paint_bar(canvas, puppet, Rect(middle + 80 if player else 80, 28, width, 32))
        ticks_left = self.rules.ticks_left or 0
        seconds = math.ceil(ticks_left / TICK_RATE)
        urgent = 0 < seconds <= LAST_SECONDS and self.rules.winner is None
        beat = 1 + 0.3 * ((ticks_left - 1) % TICK_RATE / TICK_RATE) ** 4 if urgent else 1
        canvas.text(str(seconds), middle, 72, _TIMER, scale=beat)

    def paint_result(self, canvas: Canvas, message: str, color: str, seconds: float) -> None:
        x, y, room = canvas.width / 2, canvas.height * 0.35, canvas.width - 48
        paint_banner(canvas, y + 22, 208, color, seconds)
        canvas.text(message, x, y, _RESULT, max_width=room, scale=overshoot(0.4 + seconds * 3))
        again = self.strings("again", **self.labels())
        canvas.text(again, x, y + 80, _AGAIN, max_width=room, alpha=0.3 + seconds * 3)

    def _paint_bar(self, canvas: Canvas, puppet: Puppet, bar: Rect) -> None:
        """Health drains toward the player's own side of the screen."""
        player, inside = puppet.fighter.player, bar.inset(5)
        canvas.panel(_BAR, bar)
        for panel, health in ((_TRAIL, puppet.trail), (_FILLS[player], puppet.fighter.hp)):
            width = inside.width * health / TUNING.health
            left = inside.right - width if player else inside.left
            canvas.panel(panel, inside._replace(left=left, width=width))

    def _paint_name(self, canvas: Canvas, puppet: Puppet, x: float, y: float) -> None:
        """It keeps its size in a narrow window, where it is wider than the fighter."""
        name = self.strings("player", player=puppet.fighter.player + 1)
        style = _NAME._replace(size=_NAME.size / self.zoom)
        edge = canvas.measure(name, style) / 2 + 6
        canvas.text(name, clamp(x, edge, ARENA_WIDTH - edge), y - self._name_lift(puppet), style)

    def _name_lift(self, puppet: Puppet) -> float:
        """Player 2's name steps up out of the way when the two would overlap."""
        one, two = self.puppets
        gap = max(abs(one.x - two.x) - 104 / self.zoom, abs(one.y - two.y) - 16)
        return 20 / self.zoom * min(max(1 - gap / 16, 0), 1) if puppet is two else 0
