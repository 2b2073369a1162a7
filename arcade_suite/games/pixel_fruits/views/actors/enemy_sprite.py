"""How an enemy is shown: hopping, reeling, lunging, and its health."""

import math

from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Point, Rect, approach, clamp
from arcade_suite.core.settings import Settings
from arcade_suite.core.timestep import ticks
from arcade_suite.games.pixel_fruits.art import cast, marks, sparks
from arcade_suite.games.pixel_fruits.art.cast.body import Gait
from arcade_suite.games.pixel_fruits.art.pirate import FEET
from arcade_suite.games.pixel_fruits.art.shapes import CREAM, GOLD, GREEN, NAVY, RED
from arcade_suite.games.pixel_fruits.levels.model import Home, Sea, Species
from arcade_suite.games.pixel_fruits.rules.enemy import Enemy, Sighting
from arcade_suite.games.pixel_fruits.views.scenery.ground import is_water
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.effects import Flash
from arcade_suite.graphics.pictures import Picture, Silhouette
from arcade_suite.graphics.text import Font, TextStyle
from arcade_suite.stage.motion import Motion

_LEVEL = TextStyle(9.5, CREAM, Font.ROUND_BLACK, joined=True)
_NAME = TextStyle(13, GOLD, Font.ROUND_BLACK, NAVY, 2.4, joined=True)

BESIDE = 100
"""Whoever is so near may stand before or behind the pirate."""

_NAME_WIDTH = 170
_JOLT = ticks(0.22)
_STAND_OFF = 14
_ARRIVAL = ticks(0.35)

_GAITS = {
    Gait.HOP: (11, 4, 0),
    Gait.SCUTTLE: (19, 1, 3),
    Gait.WADDLE: (11, 1.5, 9),
    Gait.STOMP: (5.5, 3, 4),
    Gait.HOVER: (6, 0, 3),
}
"""On the move: its beat in radians a second, how high it hops and how far it leans."""


def preload(canvas: Canvas, species: Species) -> None:
    frames = range(cast.LOOKS[species.look].frames)
    drawn = [cast.enemy(species, angry=angry, frame=n) for angry in (False, True) for n in frames]
    canvas.preload(*drawn, Silhouette(cast.enemy(species, angry=True)))
    with canvas.rehearsal():
        _paint_level(canvas, species, 0, 0)
        _paint_name(canvas, species, 0, 0)


class EnemySprite:
    """Its jolts are for show, as is the step back that keeps it from hiding behind the pirate."""

    def __init__(self, sea: Sea, home: Home, motion: Motion, settings: Settings) -> None:
        self._sea, self._motion, species = sea, motion, home.species
        self._look = look = cast.LOOKS[species.look]
        self._gait, self._hovers = _GAITS[look.gait], look.gait is Gait.HOVER
        self._bar_height = 3 - look.box[1] * species.size
        left, _, right, bottom = (side * species.size for side in look.box)
        across = max(-left, right, _NAME_WIDTH / 2 if species.captain else 38) * 1.03 + 4
        up = self._bar_height + (26 if species.captain else 12)
        down = max(bottom, (FEET + 10) * species.size) + 8
        self.extent = Rect(-across, -up, 2 * across, up + down).moved(*home.position)
        """All that it covers while it rests at home."""
        self._left = True
        self._wading = False
        self._jolt: Point = (0, 0)
        self._jolt_left = self._arrival_left = 0
        self._flash = Flash(settings)
        self._reeling = False
        self._trail = 1.0
        self._aside: Point = (0, 0)

    def is_astir(self, enemy: Enemy, pirate: Point) -> bool:
        """Otherwise it only sways."""
        return (
            not enemy.is_at_rest
            or math.dist(enemy.position, pirate) < BESIDE
            or self._stride(enemy) > 0
            or bool(self._jolt_left or self._arrival_left or self._aside != (0, 0))
            or self._trail > enemy.hp / enemy.species.hp
        )

    def position(self, enemy: Enemy, blend: float) -> Point:
        x, y = self._motion.place(enemy.id, enemy.position, blend)
        return x + self._aside[0], y + self._aside[1]

    def tick(self, enemy: Enemy, pirate: Point) -> None:
        if not self.is_astir(enemy, pirate):
            return
        self._flash.tick()
        if self._jolt_left:
            self._jolt_left -= 1
        if self._arrival_left:
            self._arrival_left -= 1
        if not self._jolt_left:
            self._trail = approach(self._trail, enemy.hp / enemy.species.hp, 0.04)
        elif self._reeling:
            # A sword outpaces the limit on flashes by a tick, so a flash may have to wait its turn.
            self._flash.start(0.14)
        if self._stride(enemy):
            self._wading = not self._hovers and is_water(self._sea, enemy.position)
        closeness = clamp((70 - math.dist(enemy.position, pirate)) / 30, 0, 1)
        x, y = _toward(enemy.position, pirate, -_STAND_OFF * closeness) if closeness else (0, 0)
        if (x, y) != self._aside:
            self._aside = approach(self._aside[0], x, 0.6), approach(self._aside[1], y, 0.6)
        ahead = (pirate if enemy.chasing else enemy.home)[0] - enemy.position[0]
        if abs(ahead) > 4:
            self._left = ahead < 0

    def reel(self, enemy: Sighting, pirate: Point) -> None:
        self._lean(enemy, pirate, -11)

    def lunge(self, enemy: Sighting, pirate: Point) -> None:
        self._lean(enemy, pirate, 20)

    def arrive(self) -> None:
        self._arrival_left, self._trail, self._wading = _ARRIVAL, 1, False

    def paint(self, enemy: Enemy, canvas: Canvas, x: float, y: float, time: float) -> None:
        jolt = (self._jolt_left / _JOLT) ** 2
        x, y = x + self._jolt[0] * jolt, y + self._jolt[1] * jolt
        species, look, is_wading = enemy.species, self._look, self._wading
        (pace, lift, lean), feet = self._gait, FEET * species.size
        canvas.put(
            sparks.WAKE if is_wading else marks.GROUND_SHADOW, x, y + feet - 1, scale=species.size
        )
        beat = math.sin(time * (pace if enemy.chasing else 3) + enemy.home[0])
        is_moving = self._stride(enemy) > 0.3
        hop = 6 + (2 + enemy.chasing) * beat if self._hovers else abs(beat) * lift * is_moving
        size = overshoot(1 - self._arrival_left / _ARRIVAL) if self._arrival_left else 1
        squash = 0.025 * beat + 0.18 * jolt
        frame = min(int((beat + 1) / 2 * look.frames), look.frames - 1)
        body: Picture = cast.enemy(species, angry=enemy.chasing, frame=frame)
        if self._flash.level > 0.3:
            body = Silhouette(cast.enemy(species, angry=True))
        canvas.put(
            body,
            x,
            y - hop + feet * squash + 4 * is_wading,
            angle=lean * beat * is_moving,
            scale=(size * (1 + squash), size * (1 - squash)),
            flip=self._left,
        )

    def paint_health(self, enemy: Enemy, canvas: Canvas, x: float, y: float, _time: float) -> None:
        """Its level shows only from afar, to keep a brawl readable."""
        species = enemy.species
        share, y = enemy.hp / species.hp, y - self._bar_height
        _paint_name(canvas, species, x, y - 14)
        canvas.put(marks.BAR_FRAME, x, y)
        if not enemy.chasing:
            _paint_level(canvas, species, x - 28, y)
        if self._trail > share:
            canvas.put(marks.BAR_FILL, x - 16, y, scale=(self._trail, 1), tint=CREAM)
        color = GREEN if share > 0.6 else GOLD if share > 0.3 else RED
        canvas.put(marks.BAR_FILL, x - 16, y, scale=1 if share == 1 else (share, 1), tint=color)

    def _stride(self, enemy: Enemy) -> float:
        """How far it went in the last tick."""
        return math.dist(enemy.position, self._motion.before(enemy.id, enemy.position))

    def _lean(self, enemy: Sighting, pirate: Point, distance: float) -> None:
        self._jolt = _toward(enemy.position, pirate, distance)
        self._jolt_left, self._reeling = _JOLT, distance < 0


def _paint_name(canvas: Canvas, species: Species, x: float, y: float) -> None:
    if species.captain:
        canvas.text(species.name, x, y, _NAME, max_width=_NAME_WIDTH)


def _paint_level(canvas: Canvas, species: Species, x: float, y: float) -> None:
    canvas.put(marks.LEVEL_BADGE, x, y)
    canvas.text(str(species.level), x, y, _LEVEL, max_width=19)


def _toward(start: Point, place: Point, distance: float) -> Point:
    angle = math.atan2(place[1] - start[1], place[0] - start[0])
    return distance * math.cos(angle), distance * math.sin(angle)
