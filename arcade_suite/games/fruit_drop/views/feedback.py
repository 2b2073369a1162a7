"""The particles, floating scores, shakes and sounds of what happens on the board."""

from collections.abc import Collection

from arcade_suite.audio.synth import Effect
from arcade_suite.core.geometry import Point, Rect, clamp
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.art import powers, sparks
from arcade_suite.games.fruit_drop.art.shapes import CELL
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_ICONS, HUES, body
from arcade_suite.games.fruit_drop.levels.board import SIZE, Blocker, Cell, Overlay, Power, Tile
from arcade_suite.games.fruit_drop.rules.powers import Blast
from arcade_suite.games.fruit_drop.views import blasts, flourishes, style
from arcade_suite.games.fruit_drop.views.cheers import Cheers
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.layout import MAX_SHAKE, center
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.effects import Burst, FloatingText, Particles, Shake
from arcade_suite.graphics.pictures import Picture
from arcade_suite.graphics.text import Font, TextStyle

POP_TICKS = 12

_JUICE = Burst((sparks.DROP,), 6, (220, 560), (0.3, 0.55), gravity=1500, size=(0.8, 1.4))
_GLINTS = Burst((sparks.GLINT,), 7, (160, 420), (0.35, 0.6), drag=0.06, spin=240, size=(0.6, 1.2))
_SMOKE = Burst((sparks.PUFF,), 6, (60, 260), (0.4, 0.7), gravity=-260, drag=0.06, fades=True)


def _thrown(picture: Picture) -> Burst:
    return Burst((picture,), 8, (250, 560), (0.45, 0.7), 220, gravity=1900, spin=500)


_BREAKAGE: dict[Overlay | Blocker, tuple[Effect, Burst, tuple[str, ...]]] = {
    Overlay.ICE: (sounds.ICE, _thrown(sparks.SHARD), ("#ffffff", "#8fdcff", "#4ab5f5")),
    Overlay.JELLY: (sounds.JELLY, _thrown(sparks.DROP), ("#ff62b8", "#ff9ad2")),
    Overlay.CHAIN: (sounds.CHAIN, _thrown(sparks.LINK), ("#8a98b5", "#566280")),
    Blocker.CRATE: (sounds.CRATE, _thrown(sparks.SPLINTER), ("#e2a45c", "#b9722f")),
}
_FIRING = {
    Power.ROCKET_ROW: (sounds.ROCKET, 4),
    Power.ROCKET_COLUMN: (sounds.ROCKET, 4),
    Power.RAINBOW: (sounds.RAINBOW, 3),
    Power.BOMB: (sounds.BOMB, MAX_SHAKE),
    Power.LIGHTNING: (sounds.LIGHTNING, 5),
}
"""Each power's sound, and how hard it shakes the board."""

_POINTS = TextStyle(52, "#ffffff", Font.ROUND_BLACK, style.INK, 6)
_POINTS_ROOM = 200, 56
_FRESH_TICKS = 20
"""For so long, a later score steps down out of an earlier one's way."""


class Feedback:
    """It paints in the board's units."""

    def __init__(self, context: FruitDropContext) -> None:
        host = context.host
        self.cheers, self.toast = Cheers(), context.toast
        self.shake = Shake(host.settings)
        self.flourishes = flourishes.Flourishes()
        self._pops = flourishes.Flourishes()
        self._particles = Particles(200)
        self._floating = FloatingText(seconds=0.95, rise=70)
        self._host, self._play = host, context.play
        self._fresh_scores: dict[Rect, int] = {}
        self._heard: set[Effect] = set()
        host.mixer.preload(*sounds.COMBOS, sounds.PRIZE, sounds.RAINBOW, sounds.VICTORY)

    @staticmethod
    def preload(canvas: Canvas) -> None:
        thrown = (picture for _, burst, _ in _BREAKAGE.values() for picture in burst.pictures)
        canvas.preload(sparks.GLINT, sparks.RING, *thrown, *blasts.PICTURES, *FRUIT_ICONS.values())
        canvas.preload_text("+0123456789", _POINTS)

    def tick(self) -> None:
        self._heard.clear()
        self.cheers.tick()
        self._fresh_scores = {room: left - 1 for room, left in self._fresh_scores.items() if left}
        for part in (self.shake, self._pops, self.flourishes, self._particles, self._floating):
            part.tick()

    def paint(self, canvas: Canvas) -> None:
        self._pops.paint(canvas)
        self._particles.paint(canvas)
        self.flourishes.paint(canvas)
        self._floating.paint(canvas)

    def sound(self, effect: Effect) -> None:
        """Once a tick at most, however many tiles ask for it."""
        if effect not in self._heard:
            self._heard.add(effect)
            self._play(effect)

    def jolt(self, strength: float, seconds: float = 0.3) -> None:
        self.shake.start(strength, seconds)
        self._host.rumble(None, strength / MAX_SHAKE, seconds / 2)

    def pop(self, tile: Tile, cell: Cell, into: Cell | None = None) -> None:
        """A fruit bursts, or merges `into` a new power."""
        at = center(cell)
        picture = body(tile)
        assert picture is not None
        ending = (
            flourishes.merge(picture, at, center(into)) if into else flourishes.pop(picture, at)
        )
        self._pops.add(ending, POP_TICKS)
        if tile.fruit:
            hue = HUES[tile.fruit]
            self._particles.emit(_JUICE, *at, hue.main, hue.main, hue.main, hue.light)

    def chip(self, tile: Tile, cell: Cell) -> None:
        """Whatever obstacle a tile has takes a hit."""
        if kind := tile.overlay or tile.blocker:
            effect, burst, tints = _BREAKAGE[kind]
            self.sound(effect)
            self._particles.emit(burst, *center(cell), *tints)
        if tile.fuse:
            self.sound(sounds.DEFUSED)
            self._particles.emit(_SMOKE, *center(cell), "#ffffff", "#9aa6b8")

    def sparkle(self, at: Point) -> None:
        self.flourishes.add(flourishes.ripple(at, 0.65, "#ffe45c"), 18)
        self._particles.emit(_GLINTS, *at, *powers.SPECTRUM)

    def fire(self, blast: Blast) -> None:
        def discharge() -> None:
            effect, strength = _FIRING[blast.power]
            self.sound(effect)
            self.jolt(strength)
            self._particles.emit(_GLINTS, *center(blast.origin), "#ffffff", "#ffe45c")
            for flourish, ticks in blasts.discharge(blast):
                self.flourishes.add(flourish, ticks)

        self.flourishes.add(blasts.wind_up(blast), blasts.WIND_UP, discharge)

    def explode(self, cell: Cell) -> None:
        """The timed bomb goes off."""
        self.sound(sounds.BOMB)
        self.jolt(MAX_SHAKE, 0.6)
        self._particles.emit(_SMOKE, *center(cell), "#3a3f55", "#6a7088")
        for flourish, ticks in blasts.explosion(center(cell)):
            self.flourishes.add(flourish, 2 * ticks)

    def score(self, points: int, cells: Collection[Cell]) -> None:
        """Float a number over the middle of some cells."""
        x, y = (sum(axis) / len(cells) for axis in zip(*map(center, cells), strict=True))
        x, y = clamp(x, CELL, (SIZE - 1) * CELL), max(y, CELL)
        room = Rect.around(x, y, *_POINTS_ROOM)
        while any(room.overlaps(taken) for taken in self._fresh_scores):
            room = room.moved(0, room.height)
        self._fresh_scores[room] = _FRESH_TICKS
        self._floating.add(f"+{points}", *room.center, _POINTS)
