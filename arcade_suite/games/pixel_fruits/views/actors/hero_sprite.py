"""How the pirate is shown: walking, wading, facing, swinging and flashing."""

import math

from arcade_suite.core.easing import ease_out
from arcade_suite.core.geometry import Point, lerp
from arcade_suite.core.settings import Settings
from arcade_suite.core.timestep import ticks
from arcade_suite.games.pixel_fruits.art import goods, marks, sparks
from arcade_suite.games.pixel_fruits.art.pirate import FEET, STRIDES, Side, pirate
from arcade_suite.games.pixel_fruits.levels.catalogue import Sword
from arcade_suite.games.pixel_fruits.levels.model import Sea
from arcade_suite.games.pixel_fruits.rules.pirate import Pirate
from arcade_suite.games.pixel_fruits.views.scenery.ground import is_water
from arcade_suite.graphics.canvas import WHITE, Canvas
from arcade_suite.graphics.effects import Flash
from arcade_suite.graphics.pictures import Picture, Silhouette

_POSES = [
    pirate(side, stride, wading=wading)
    for side in Side
    for stride in set(STRIDES)
    for wading in (False, True)
]
PICTURES: list[Picture] = [*_POSES, *map(Silhouette, _POSES)]

_TICKS_A_POSE = 7
_SWING = ticks(0.2)
_ARC = 150  # degrees
_SINK = 7


class HeroSprite:
    def __init__(self, sea: Sea, subject: Pirate, settings: Settings) -> None:
        self._sea, self.wading = sea, is_water(sea, subject.position)
        self.flash = Flash(settings)
        self._side, self._left = Side.FRONT, False
        self._poses_walked = 0.0
        self._aim = 90.0
        self._swing_left = 0
        self._backhand = True

    def tick(self, subject: Pirate) -> bool:
        """Say whether a foot came down."""
        self._swing_left = max(self._swing_left - 1, 0)
        self.flash.tick()
        self.wading = is_water(self._sea, subject.position)
        speed, before = math.hypot(*subject.heading), self._poses_walked
        self._poses_walked = (before or 1) + speed / _TICKS_A_POSE if speed else 0
        if speed and not self._swing_left:
            self._face(*subject.heading)
        return self._poses_walked // 2 > before // 2

    def swing(self, subject: Pirate, toward: Point | None) -> None:
        if toward is not None:
            self._face(toward[0] - subject.x, toward[1] - subject.y)
        self._swing_left, self._backhand = _SWING, not self._backhand

    def paint(self, sword: Sword, canvas: Canvas, x: float, y: float, time: float) -> None:
        stride = STRIDES[int(self._poses_walked) % len(STRIDES)]
        if self.wading:
            canvas.put(sparks.WAKE, x, y + FEET - 2, scale=1 + 0.06 * math.sin(time * 6))
            y += _SINK + math.sin(time * 5)
        else:
            canvas.put(marks.GROUND_SHADOW, x, y + FEET)
            y -= 2 * abs(stride)
        body = pirate(self._side, stride, wading=self.wading)
        breath = 1 if self._poses_walked else (1, 1 + 0.018 * math.sin(time * 3.5))
        if self._side is Side.BACK:
            self._paint_sword(canvas, sword, x, y, stride)
        canvas.put(body, x, y, flip=self._left, scale=breath)
        if self.flash.level:
            canvas.put(
                Silhouette(body),
                x,
                y,
                flip=self._left,
                scale=breath,
                alpha=min(2 * self.flash.level, 0.85),
            )
        if self._side is not Side.BACK:
            self._paint_sword(canvas, sword, x, y, stride)

    def _face(self, dx: float, dy: float) -> None:
        self._aim = math.degrees(math.atan2(dy, dx))
        sideways = abs(dx) >= abs(dy) * 0.9
        self._side = Side.PROFILE if sideways else Side.FRONT if dy > 0 else Side.BACK
        self._left = sideways and dx < 0

    def _paint_sword(self, canvas: Canvas, sword: Sword, x: float, y: float, stride: int) -> None:
        if self._swing_left:
            done = 1 - self._swing_left / _SWING
            angle = self._aim + (ease_out(done * 1.4) - 0.5) * (-_ARC if self._backhand else _ARC)
            turn, size = lerp(self._aim, angle, 0.25), 0.9 + 0.3 * done
            for arc, tint in ((sparks.SLASH, sword.color), (sparks.SLASH_EDGE, WHITE)):
                canvas.put(arc, x, y, angle=turn, scale=size, tint=tint, alpha=2.4 * (1 - done))
            x, y = x + 17 * math.cos(math.radians(angle)), y + 15 * math.sin(math.radians(angle))
        else:
            angle, reach = 8 * stride - 42, 11 if self._side is Side.PROFILE else 15
            angle, reach = (180 - angle, -reach) if self._left else (angle, reach)
            x, y = x + reach, y + 6 - 2 * stride
        canvas.put(goods.held(sword), x, y, angle=angle - 180 * self._left, flip=self._left)
