"""Dövüş Arenası on screen."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from arcade_suite.controls.touch import TouchButton
from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.fighters.art.dovus_arenasi import gear
from arcade_suite.games.fighters.art.dovus_arenasi.figure import COLORS, OUTLINE, figure
from arcade_suite.games.fighters.art.dovus_arenasi.scenery import paint_stage
from arcade_suite.games.fighters.art.poses import Pose
from arcade_suite.games.fighters.art.shared import ARROW, ARROW_ANGLES, Stage, paint_banner
from arcade_suite.games.fighters.rules.dovus_arenasi import KICK, PUNCH, TUNING
from arcade_suite.games.fighters.rules.fighter import Fighter
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.rules.opponent.roster import Rival
from arcade_suite.games.fighters.rules.tuning import Attack
from arcade_suite.games.fighters.views.layout import lay_out_dovus_arenasi
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.games.fighters.views.sprite import FighterSprite
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import Drawing, Picture, Silhouette
from arcade_suite.graphics.text import LEFT, RIGHT, Font, TextStyle

_LABEL = TextStyle(22, font=Font.ROUND_BLACK, shadow=OUTLINE, spacing=1)
_SIGN = TextStyle(24, font=Font.ROUND_BLACK, spacing=4)
_TAG = TextStyle(18, "#ffd54a", Font.ROUND_BLACK, OUTLINE, 2, spacing=1)
_SCORE = TextStyle(44, "#ffd54a", Font.ROUND_BLACK, spacing=2)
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
_FLASH = Silhouette(figure(0, Pose.HURT))


class DovusArenasiLook(Look):
    colors = COLORS
    call_style = TextStyle(132, "#ffd54a", Font.ROUND_BLACK, OUTLINE, 6, "#ef5b72", (0, 9))

    def fit(self, canvas: Canvas, rival: Rival) -> None:
        self.layout = lay_out_dovus_arenasi(canvas.rect, is_alone=rival is not Rival.NONE)
        self._rival = rival

    def pictures(self) -> Iterable[Picture]:
        figures = (
            figure(player, pose) for player in (0, 1) for pose in Pose if pose is not Pose.SLUMP
        )
        return *figures, _FLASH, *gear.STRIKES.values(), gear.SHIELD

    def paint_stage(self, canvas: Canvas, stage: Stage) -> None:
        paint_stage(canvas, stage)

    def paint_sign(self, canvas: Canvas) -> None:
        canvas.text(self.strings("arena"), canvas.width / 2, self.layout.floor - 24, _SIGN)

    def paint_fighter(
        self, canvas: Canvas, fighter: Fighter, sprite: FighterSprite, at: Point
    ) -> None:
        x, y = at
        pose, extension = sprite.pose(fighter), sprite.extension(fighter)
        facing, flip = sprite.facing, sprite.facing < 0
        # Lying down, it rests on its back instead of its feet.
        y -= abs(math.sin(math.radians(sprite.angle))) * 20
        scale_x, scale_y = sprite.scale
        if pose is Pose.IDLE:
            scale_y += 0.022 * math.sin(canvas.time * 6 + fighter.player * 2)
        if pose is Pose.PUNCH:  # From behind the body, to leave the face clear.
            _paint_strike(canvas, PUNCH, at, facing, extension)
        for picture, alpha in (
            (figure(fighter.player, pose), sprite.opacity),
            (_FLASH, sprite.whiteness * (pose is Pose.HURT)),
        ):
            canvas.put(
                picture, x, y, scale=(scale_x, scale_y), angle=sprite.angle, flip=flip, alpha=alpha
            )
        if pose is Pose.KICK:
            _paint_strike(canvas, KICK, at, facing, extension)
        if pose is Pose.BLOCK:
            canvas.put(
                gear.SHIELD, x, y - gear.SHIELD_RADIUS, scale=1 + sprite.parry / 6, flip=flip
            )

    def paint_button(self, canvas: Canvas, button: TouchButton, down: bool, lit: bool) -> None:
        verb = button.action.removeprefix("p2.")
        rect = button.rect.moved(0, 4) if down else button.rect
        alpha = 1 if down or lit or self.layout.is_narrow else 0.7
        canvas.panel(_BUTTONS.get(verb, _DIRECTION), rect, alpha=alpha)
        icon, angle = gear.ICONS.get(verb, ARROW), ARROW_ANGLES.get(verb, 0)
        canvas.put(icon, *rect.center, angle=angle, alpha=(alpha + 1) / 2)

    def paint_hud(self, canvas: Canvas, match: Match, sprites: Sequence[FighterSprite]) -> None:
        self._paint_help(canvas)
        hud = Rect.around(canvas.width / 2, 52, min(canvas.width * 0.94, 900), 60)
        badge = Rect(hud.center_x - _BADGE_WIDTH / 2, hud.bottom - 50, _BADGE_WIDTH, 50)
        canvas.panel(_BADGE, badge)
        canvas.text(self.strings("round"), *badge.center, _LABEL)
        width = badge.left - 16 - hud.left
        for player, sprite in enumerate(sprites):
            name = self.strings("player", player=player + 1)
            x, align = (hud.right, RIGHT) if player else (hud.left, LEFT)
            canvas.text(name, x, hud.top + 12, _LABEL, align=align)
            self._paint_bar(
                canvas,
                sprite,
                match.fighters[player].hp,
                Rect(x - width * align, hud.bottom - 28, width, 28),
            )
        if self._rival is not Rival.NONE:
            tag = self.strings(f"tag.{self._rival}")
            canvas.text(tag, hud.right - width, hud.top + 13, _TAG, align=LEFT)

    def paint_result(
        self, canvas: Canvas, winner: int, score: str, seconds: float, *, ready: bool
    ) -> None:
        message, color = self.verdict(winner)
        x, y, room = canvas.width / 2, self.layout.banner - 68, canvas.width - 48
        paint_banner(canvas, y + 68, 268, color, seconds)
        self.paint_score(canvas, score, y + 76, _SCORE)
        canvas.text(message, x, y, _RESULT, max_width=room, scale=overshoot(0.4 + seconds * 3))
        button, alpha = self.layout.restart, 1 if ready else 0.5
        canvas.panel(_RESTART, button, alpha=alpha)
        canvas.text(self.strings("again"), *button.center, _AGAIN)

    def _paint_help(self, canvas: Canvas) -> None:
        room = canvas.width - 60
        lines = self.hint_lines(canvas, _HELP, room)
        width = min(max(canvas.measure(line, _HELP) for line in lines), room)
        y = self.layout.floor + 48 if self.layout.is_narrow else canvas.height - 24
        pill = Rect.around(canvas.width / 2, y, width + 36, 8 + 24 * len(lines))
        canvas.panel(_PILL, pill)
        for row, line in enumerate(lines):
            canvas.text(line, pill.center_x, pill.top + 16 + 24 * row, _HELP, max_width=room)

    def _paint_bar(self, canvas: Canvas, sprite: FighterSprite, hp: float, bar: Rect) -> None:
        """Health drains toward the player's own side of the screen."""
        player, inside = sprite.player, bar.inset(4)
        canvas.panel(_BAR, bar)
        trail = inside.width * sprite.trail / TUNING.health
        left = inside.right - trail if player else inside.left
        if sprite.trail > hp:
            canvas.fill(inside._replace(left=left, width=trail), "#ffffff", 0.85)
        fill, share = _fill(player, inside.width, inside.height), hp / TUNING.health
        x = inside.right if player else inside.left
        canvas.put(fill, x, inside.top, scale=(share, 1))


@lru_cache(maxsize=2)
def _fill(player: int, width: float, height: float) -> Drawing:
    gradient = svg.linear(*_GRADIENTS[player], end=(1, 0))
    return Drawing(width, height, svg.rect(0, 0, width, height, gradient), (width * player, 0))


def _paint_strike(canvas: Canvas, attack: Attack, at: Point, facing: int, extension: float) -> None:
    root = at[0] + facing * (TUNING.width / 2 - attack.root), at[1] - attack.height
    canvas.put(gear.STRIKES[attack.action], *root, scale=(extension, 1), flip=facing < 0)
