"""Dövüş Arenası on screen."""

import math
from collections.abc import Iterator

from arcade_suite.controls.touch import TouchButton
from arcade_suite.core.actions import action_name
from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Rect
from arcade_suite.games.fighters.dovus_arenasi import art
from arcade_suite.games.fighters.dovus_arenasi.figure import COLORS, OUTLINE, figure
from arcade_suite.games.fighters.dovus_arenasi.game import TUNING
from arcade_suite.games.fighters.dovus_arenasi.scenery import paint_stage
from arcade_suite.games.fighters.puppet import Pose, Puppet
from arcade_suite.games.fighters.stagecraft import ARROW, ARROW_ANGLES, paint_banner
from arcade_suite.games.fighters.view import SHAKE_MARGIN, FighterView
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import Drawing, Silhouette
from arcade_suite.graphics.text import LEFT, RIGHT, Font, TextStyle

_LABEL = TextStyle(22, font=Font.ROUND_BLACK, shadow=OUTLINE, spacing=1)
_SIGN = TextStyle(24, font=Font.ROUND_BLACK, spacing=4)
_HELP = TextStyle(19)
_RESULT = TextStyle(80, "#ffffff", Font.ROUND_BLACK, OUTLINE, 4, OUTLINE, (0, 8))
_AGAIN = TextStyle(30, OUTLINE, Font.ROUND_BLACK, spacing=1)

_BAR = Panel("#120f22", 4, "#ffffff", 2, "#00000066")
_BADGE = Panel("#151024", 10, "#ffffff", 3, "#00000066")
_PILL = Panel("#05030dcc", 16, "#ffffff44", 1)
_RESTART = Panel("#ffd54a", 16, "#ffffff", 4, "#00000088", (0, 6))
_DIRECTION = Panel("#1f2f6b", 14, "#ffffff", 3, "#00000088")
_ATTACK = Panel("#d9434f", 60, "#ffffff", 3, "#00000088")
_BUTTONS = {"punch": _ATTACK, "kick": _ATTACK, "block": _ATTACK._replace(fill="#2f7fe0")}
_GRADIENTS = (("#2be889", "#a6ff6c"), ("#ff8b74", "#ff3864"))
_BADGE_WIDTH = 148


class DovusArenasiView(FighterView):
    colors = COLORS
    song = "dovus-arenasi"

    def layout(self) -> None:
        super().layout()
        width = min(self.canvas.width * 0.94, 900)
        self.hud = Rect.around(self.canvas.width / 2, 52, width, 60)
        if not self.narrow:
            self.pause_button = Rect.around(self.canvas.width - 52, 52, 56, 56)

    def preload(self) -> None:
        super().preload()
        figures = [figure(player, pose) for player in (0, 1) for pose in Pose]
        flashes = (Silhouette(figure(0, pose)) for pose in Pose)
        with self.canvas.moved(0, 0, self.zoom):
            self.canvas.preload(*figures, *flashes, *art.STRIKES.values(), art.SHIELD)

    def touch_buttons(self) -> Iterator[TouchButton]:
        """Both clusters read the same way: left, right, jump, then punch, kick and block."""
        width, bottom = self.canvas.width, self.canvas.height
        if self.narrow:
            span = 300
            moves = [Rect.around(50 + n * 100, bottom - 54, 88, 76) for n in range(3)]
            blows = [Rect.around(50 + n * 100, bottom - 150, 92, 92) for n in range(3)]
        else:
            span = 444
            moves = [Rect.around(30 + n * 68, bottom - 82, 60, 60) for n in range(3)]
            blows = [Rect.around(246 + n * 81, bottom - 82, 72, 72) for n in range(3)]
        verbs = ("left", "right", "jump", *_BUTTONS)
        for player, left in enumerate((20, width - 20 - span)):
            for verb, rect in zip(verbs, moves + blows, strict=True):
                yield TouchButton(action_name(player, verb), rect.moved(left, 0), verb in _BUTTONS)

    def restart_area(self) -> Rect:
        return Rect.around(self.canvas.width / 2, self.canvas.height * 0.33 + 104, 300, 68)

    def paint_scenery(self, canvas: Canvas) -> None:
        width, height = self.canvas.width, self.canvas.height
        paint_stage(canvas, width, height, self.floor, SHAKE_MARGIN)
        canvas.text(self.strings("arena"), width / 2, self.floor - 24, _SIGN)

    def paint_fighter(self, canvas: Canvas, puppet: Puppet) -> None:
        fighter, pose = puppet.fighter, puppet.pose
        facing, flip = fighter.facing, fighter.facing < 0
        x, y = puppet.position(self.blend)
        # Lying down, it rests on its back instead of its feet.
        y -= abs(math.sin(math.radians(puppet.angle))) * 20
        scale_x, scale_y = puppet.scale
        if pose is Pose.IDLE:
            scale_y += 0.022 * math.sin(self.time * 6 + fighter.player * 2)
        for picture, alpha in (
            (figure(fighter.player, pose), puppet.opacity),
            (Silhouette(figure(0, pose)), puppet.whiteness),
        ):
            canvas.put(
                picture, x, y, scale=(scale_x, scale_y), angle=puppet.angle, flip=flip, alpha=alpha
            )
        if (attack := fighter.attack) is not None and puppet.extension:
            root = x + facing * (TUNING.width / 2 - attack.root), y - attack.height
            canvas.put(art.STRIKES[attack.action], *root, scale=(puppet.extension, 1), flip=flip)
        if pose is Pose.BLOCK:
            canvas.put(art.SHIELD, x, y - art.SHIELD_RADIUS, scale=1 + puppet.parry / 6, flip=flip)

    def paint_button(self, canvas: Canvas, button: TouchButton, *, down: bool) -> None:
        verb = button.action.removeprefix("p2.")
        rect = button.rect.moved(0, 4) if down else button.rect
        alpha = 1 if down or self.narrow or button is self.touch.hovered else 0.7
        canvas.panel(_BUTTONS.get(verb, _DIRECTION), rect, alpha=alpha)
        icon, angle = art.ICONS.get(verb, ARROW), ARROW_ANGLES.get(verb, 0)
        canvas.put(icon, *rect.center, angle=angle, alpha=(alpha + 1) / 2)

    def paint_hud(self, canvas: Canvas) -> None:
        self._paint_help(canvas)
        hud = self.hud
        badge = Rect(hud.center_x - _BADGE_WIDTH / 2, hud.bottom - 50, _BADGE_WIDTH, 50)
        canvas.panel(_BADGE, badge)
        canvas.text(self.strings("round"), *badge.center, _LABEL)
        width = badge.left - 16 - hud.left
        for player, puppet in enumerate(self.puppets):
            name = self.strings("player", player=player + 1)
            x, align = (hud.right, RIGHT) if player else (hud.left, LEFT)
            canvas.text(name, x, hud.top + 12, _LABEL, align=align)
            self._paint_bar(canvas, puppet, Rect(x - width * align, hud.bottom - 28, width, 28))

    def paint_result(self, canvas: Canvas, message: str, color: str, seconds: float) -> None:
        x, y, room = canvas.width / 2, canvas.height * 0.33, canvas.width - 48
        paint_banner(canvas, y + 48, 236, color, seconds)
        canvas.text(message, x, y, _RESULT, max_width=room, scale=overshoot(0.4 + seconds * 3))
        button, alpha = self.restart_area(), 1 if self.can_restart else 0.5
        canvas.panel(_RESTART, button, alpha=alpha)
        canvas.text(self.strings("again"), *button.center, _AGAIN)

    def _paint_help(self, canvas: Canvas) -> None:
        room = canvas.width - 60
        lines = self.hint_lines(_HELP, room)
        width = min(max(canvas.measure(line, _HELP) for line in lines), room)
        y = self.floor + 48 if self.narrow else canvas.height - 24
        pill = Rect.around(canvas.width / 2, y, width + 36, 8 + 24 * len(lines))
        canvas.panel(_PILL, pill)
        for row, line in enumerate(lines):
            canvas.text(line, pill.center_x, pill.top + 16 + 24 * row, _HELP, max_width=room)

    def _paint_bar(self, canvas: Canvas, puppet: Puppet, bar: Rect) -> None:
        """Health drains toward the player's own side of the screen."""
        player, inside = puppet.fighter.player, bar.inset(4)
        canvas.panel(_BAR, bar)
        trail = inside.width * puppet.trail / TUNING.health
        left = inside.right - trail if player else inside.left
        if puppet.trail > puppet.fighter.hp:
            canvas.fill(inside._replace(left=left, width=trail), "#ffffff", 0.85)
        gradient = svg.linear(*_GRADIENTS[player], end=(1, 0))
        size = inside.width, inside.height
        fill = Drawing(*size, svg.rect(0, 0, *size, gradient), (inside.width * player, 0))
        share = puppet.fighter.hp / TUNING.health
        x = inside.right if player else inside.left
        canvas.put(fill, x, inside.top, scale=(share, 1))
