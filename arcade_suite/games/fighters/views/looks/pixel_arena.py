"""Pixel Arena on screen."""

import math
from collections.abc import Iterable, Sequence

from arcade_suite.controls.touch import TouchButton
from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Point, Rect, clamp
from arcade_suite.core.timestep import DT, TICK_RATE
from arcade_suite.games.fighters.art.pixel_arena import figure
from arcade_suite.games.fighters.art.pixel_arena.scenery import paint_stage
from arcade_suite.games.fighters.art.poses import Pose
from arcade_suite.games.fighters.art.shared import ARROW, ARROW_ANGLES, Stage, paint_banner
from arcade_suite.games.fighters.rules.fighter import Fighter
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.rules.opponent.roster import Rival
from arcade_suite.games.fighters.rules.pixel_arena import PUNCH, TUNING
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH
from arcade_suite.games.fighters.views.layout import lay_out_pixel_arena
from arcade_suite.games.fighters.views.looks.look import LAST_SECONDS, Look
from arcade_suite.games.fighters.views.sprite import FighterSprite
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import Picture, Silhouette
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
_SCORE = _TEXT._replace(size=44, color="#ffe066", shadow_offset=(0, 4))
_AGAIN = _TEXT._replace(size=28, shadow_offset=(0, 3))

_BAR = Panel("#10142f", 15, "#ffffff", 3, "#0a0c24aa", (0, 4))
_FILLS = (
    Panel(svg.linear("#9bffd2", "#49e0a4", "#1fb56b"), 10),
    Panel(svg.linear("#ffa3b8", "#ff6688", "#e5304f"), 10),
)
_FLASH = Silhouette(figure.fighter(0, Pose.IDLE))
_TRAIL = Panel("#fff1c9", 10)
_MOVE = Panel(svg.linear("#343a7a", "#2a2560"), 14, "#c3c9ff", 2, "#080a1ecc", (0, 5))
_BUTTONS = {
    "jump": _MOVE._replace(fill=svg.linear("#6272f0", "#6a45c9")),
    "punch": Panel(svg.linear("#ff7c9c", "#ec3f70"), 50, "#ffe0e8", 3, "#080a1ecc", (0, 5)),
}


class PixelArenaLook(Look):
    colors = figure.COLORS
    call_style = _RESULT._replace(size=132, color="#ffe066", outline_width=6)

    def fit(self, canvas: Canvas, rival: Rival) -> None:
        self.layout = lay_out_pixel_arena(canvas.rect)

    def pictures(self) -> Iterable[Picture]:
        bodies = (figure.fighter(player, pose) for player in (0, 1) for pose in figure.POSES)
        return *bodies, _FLASH, figure.ARM, figure.FIST, figure.GLOW

    def preload(self, canvas: Canvas) -> None:
        canvas.preload_text("0123456789", _TIMER)

    def paint_stage(self, canvas: Canvas, stage: Stage) -> None:
        paint_stage(canvas, stage)

    def paint_fighter(
        self, canvas: Canvas, fighter: Fighter, sprite: FighterSprite, at: Point
    ) -> None:
        x, y = at
        pose, extension = sprite.pose(fighter), sprite.extension(fighter)
        facing, flip = sprite.facing, sprite.facing < 0
        charge = min(fighter.attack_ticks * DT / PUNCH.active_from, 1)
        lean = {Pose.WIND_UP: -11 * charge, Pose.PUNCH: 4 * extension, Pose.HURT: -9, Pose.SLUMP: 5}
        angle = sprite.angle + facing * lean.get(pose, 0)
        # Lying down, it rests on its side instead of its feet.
        y -= abs(math.sin(math.radians(sprite.angle))) * TUNING.width / 2
        if extension:
            edge = x + facing * TUNING.width / 2
            canvas.put(figure.ARM, edge, y - PUNCH.height, scale=(extension, 1), flip=flip)
        body = figure.fighter(fighter.player, pose)
        for picture, alpha in (
            (body, sprite.opacity),
            (_FLASH, sprite.whiteness),
        ):
            canvas.put(picture, x, y, scale=sprite.scale, angle=angle, flip=flip, alpha=alpha)
        if pose is Pose.WIND_UP:
            fist = x + facing * (TUNING.width / 2 + 10 - 20 * charge), y - PUNCH.height - 4 * charge
            canvas.put(figure.GLOW, *fist, scale=0.4 + 0.7 * charge)
            canvas.put(figure.FIST, *fist, angle=angle, flip=flip)

    def paint_names(
        self,
        canvas: Canvas,
        sprites: Sequence[FighterSprite],
        places: Sequence[Point],
        zoom: float,
        players: Sequence[int],
    ) -> None:
        """They keep their size in a narrow window, and step aside rather than overlap."""
        style = _NAME._replace(size=_NAME.size / min(zoom, 1))
        names = [self.strings("player", player=player) for player in (1, 2)]
        edge = canvas.measure(names[1], style) / 2 + 6
        (left, top, first), (right, other_top, second) = sorted(
            (x, y - TUNING.height - 18 - _headroom(sprite, zoom), player)
            for player, (sprite, (x, y)) in enumerate(zip(sprites, places, strict=True))
        )
        room = 2 * edge * clamp(3 - 2 * abs(top - other_top) / style.size / 1.2, 0, 1)
        short = max(room - (right - left), 0) / 2
        left = clamp(left - short, edge, ARENA_WIDTH - edge - room)
        right = clamp(right + short, left + room, ARENA_WIDTH - edge)
        for player, x, y in ((first, left, top), (second, right, other_top)):
            if player in players and sprites[player].posture is not Pose.DOWN:
                canvas.text(names[player], x, y, style)

    def paint_button(self, canvas: Canvas, button: TouchButton, down: bool, lit: bool) -> None:
        player, _, verb = button.action.rpartition(".")
        rect = button.rect.moved(0, 4) if down else button.rect
        alpha = 1 if down or lit or self.layout.is_narrow else 0.72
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

    def paint_hud(self, canvas: Canvas, match: Match, sprites: Sequence[FighterSprite]) -> None:
        middle, room = canvas.width / 2, canvas.width - 24
        y = self.layout.floor + 50 if self.layout.is_narrow else canvas.height - 17
        for row, line in enumerate(self.hint_lines(canvas, _HINT, room)):
            canvas.text(line, middle, y + 26 * row, _HINT, max_width=room)
        canvas.text(self.strings("mode"), middle, 28, _MODE)
        for player, sprite in enumerate(sprites):
            x = canvas.width - 44 if player else 44
            canvas.text(self.strings("side", player=player + 1), x, 44, _SIDE)
            width = middle - 160
            self._paint_bar(
                canvas,
                sprite,
                match.fighters[player].hp,
                Rect(middle + 80 if player else 80, 28, width, 32),
            )
        ticks_left = match.ticks_left or 0
        seconds = math.ceil(ticks_left / TICK_RATE)
        urgent = 0 < seconds <= LAST_SECONDS and match.winner is None
        beat = 1 + 0.3 * ((ticks_left - 1) % TICK_RATE / TICK_RATE) ** 4 if urgent else 1
        canvas.text(str(seconds), middle, 72, _TIMER, scale=beat)

    def paint_result(
        self, canvas: Canvas, winner: int, score: str, seconds: float, *, ready: bool
    ) -> None:
        message, color = self.verdict(winner)
        x, y, room = canvas.width / 2, self.layout.banner - 60, canvas.width - 48
        paint_banner(canvas, y + 42, 212, color, seconds)
        self.paint_score(canvas, score, y + 72, _SCORE)
        canvas.text(message, x, y, _RESULT, max_width=room, scale=overshoot(0.4 + seconds * 3))
        again = self.strings("again", **self.labels())
        canvas.text(again, x, y + 120, _AGAIN, max_width=room, alpha=0.3 + seconds * 3)

    def _paint_bar(self, canvas: Canvas, sprite: FighterSprite, hp: float, bar: Rect) -> None:
        """Health drains toward the player's own side of the screen."""
        player, inside = sprite.player, bar.inset(5)
        canvas.panel(_BAR, bar)
        for panel, health in ((_TRAIL, sprite.trail), (_FILLS[player], hp)):
            width = inside.width * health / TUNING.health
            left = inside.right - width if player else inside.left
            canvas.panel(panel, inside._replace(left=left, width=width))


def _headroom(sprite: FighterSprite, zoom: float) -> float:
    """A name clears the duck on its hatch, and raised fists unless it fits between them."""
    return 60 * (sprite.posture in figure.VICTORY and (sprite.player == 1 or zoom < 1))
