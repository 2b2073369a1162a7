"""The particles, floating scores, shakes and sounds of what happens on the board."""

from collections.abc import Collection, Mapping

from arcade_suite.audio.synth import Effect
from arcade_suite.core.geometry import Point, Rect, clamp
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.art import powers, sparks
from arcade_suite.games.fruit_drop.art.shapes import CELL
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_ICONS, HUES, body
from arcade_suite.games.fruit_drop.levels.board import SIZE, Blocker, Cell, Overlay, Power, Tile
from arcade_suite.games.fruit_drop.number_format import number
from arcade_suite.games.fruit_drop.rules.fusions import Fusion
from arcade_suite.games.fruit_drop.rules.powers import Blast
from arcade_suite.games.fruit_drop.views import blasts, flourishes, fusing, spectacles, style
from arcade_suite.games.fruit_drop.views.cheers import Cheers
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.layout import MAX_SHAKE, center
from arcade_suite.games.fruit_drop.views.lighting import Lighting
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.effects import Burst, FloatingText, Particles, Shake
from arcade_suite.graphics.pictures import Picture
from arcade_suite.graphics.text import Font, TextStyle

POP_TICKS = 12

_CROWD_TICKS = 6
"""Between two of a sound that many tiles make, or together they would be too loud."""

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

POINTS = TextStyle(52, "#ffffff", Font.ROUND_BLACK, style.INK, 6)
_JACKPOT = POINTS._replace(size=104, color="#fff27a", outline_width=10)
_POINTS_ROOM = 200, 56
_FRESH_TICKS = 20
"""For so long, a later score steps down out of an earlier one's way."""


class Feedback:
    """It paints in the board's units."""

    def __init__(self, context: FruitDropContext) -> None:
        host = context.host
        self.cheers, self.toast = Cheers(), context.toast
        self.shake = Shake(host.settings)
        self.lighting = Lighting(host.settings)
        self.flourishes = flourishes.Flourishes()
        self._pops = flourishes.Flourishes()
        self._particles = Particles(200)
        self._floating = FloatingText(seconds=0.95, rise=70)
        self._host, self._play, self._strings = host, context.play, context.strings
        self._fresh_scores: dict[Rect, int] = {}
        self._resting: dict[Effect, int] = {}
        self._hush = 0
        """For so many ticks, other sounds make room for a fusion's."""
        host.mixer.preload(
            *sounds.COMBOS, sounds.PRIZE, sounds.RAINBOW, sounds.VICTORY, sounds.FUSING
        )

    @staticmethod
    def preload(canvas: Canvas) -> None:
        thrown = (picture for _, burst, _ in _BREAKAGE.values() for picture in burst.pictures)
        canvas.preload(sparks.GLINT, sparks.RING, *thrown, *blasts.PICTURES, *FRUIT_ICONS.values())
        canvas.preload(*fusing.PICTURES, *spectacles.PICTURES)
        canvas.preload_text("+0123456789.,", POINTS, _JACKPOT)
        Lighting.preload(canvas)

    def tick(self) -> None:
        self._resting = {effect: left - 1 for effect, left in self._resting.items() if left > 1}
        self._hush = max(self._hush - 1, 0)
        self.cheers.tick()
        self.lighting.tick()
        self._fresh_scores = {room: left - 1 for room, left in self._fresh_scores.items() if left}
        for part in (self.shake, self._pops, self.flourishes, self._particles, self._floating):
            part.tick()

    def paint(self, canvas: Canvas) -> None:
        self._pops.paint(canvas)
        self._particles.paint(canvas)
        self.flourishes.paint(canvas)
        self._floating.paint(canvas)

    def sound(self, effect: Effect, rest: int = 1) -> None:
        """Once in `rest` ticks at most, however many tiles ask for it."""
        if effect not in self._resting:
            self._resting[effect] = rest
            self._play(sounds.softer(effect) if self._hush else effect)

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

    def blend(self, tile: Tile, cell: Cell, ticks: int) -> None:
        """A fruit is swept into the whirl that takes the whole board."""
        picture = body(tile)
        assert picture is not None
        self.flourishes.add(spectacles.swept(picture, center(cell)), ticks)

    def chip(self, tile: Tile, cell: Cell) -> None:
        """Whatever obstacle a tile has takes a hit."""
        if kind := tile.overlay or tile.blocker:
            effect, burst, tints = _BREAKAGE[kind]
            self.sound(effect, _CROWD_TICKS)
            self._particles.emit(burst, *center(cell), *tints)
        if tile.fuse:
            self.sound(sounds.DEFUSED)
            self._particles.emit(_SMOKE, *center(cell), "#ffffff", "#9aa6b8")

    def sparkle(self, at: Point) -> None:
        self.flourishes.add(flourishes.ripple(at, 0.65, "#ffe45c"), 18)
        self._particles.emit(_GLINTS, *at, *powers.SPECTRUM)

    def fire(self, power: Power, blast: Blast) -> None:
        """A power winds up, and then goes off."""
        wind_up = blasts.wind_up(power, center(blast.origin))
        self.flourishes.add(wind_up, blasts.WIND_UP, lambda: self._discharge(power, blast))

    def plant(self, power: Power, blast: Blast, ticks: int) -> None:
        """A fruit turns into a power, which waits for its place in the volley."""
        at = center(blast.origin)
        self.sound(sounds.PLANT, 3)
        self.flourishes.add(flourishes.ripple(at, 0.6), 14)
        self.flourishes.add(
            fusing.planted(power, at, ticks), ticks, lambda: self._discharge(power, blast)
        )

    def fuse(self, fusion: Fusion, blast: Blast, pair: Mapping[Cell, Power], ticks: int) -> None:
        """Two powers spiral together, and their spectacle has the board for `ticks`."""
        spectacle = spectacles.SPECTACLES[fusion]

        def begin() -> None:
            self._play(sounds.FUSIONS[fusion])
            self.jolt(4)
            self.flourishes.cue(fusing.union(center(blast.origin), spectacle.tint))
            self.flourishes.cue(spectacle.cues(blast))

        self._play(sounds.FUSING)
        self.prepare(sounds.FUSIONS[fusion])
        self._hush = ticks + POP_TICKS
        self.lighting.dim(ticks)
        self.cheers.cheer(fusion, height=0.84 if blast.origin[0] < SIZE / 2 else 0.16)
        self.flourishes.add(fusing.spiral(pair, blast.origin, spectacle.tint), fusing.TICKS, begin)

    def prepare(self, *effects: Effect) -> None:
        """For long sounds that are rare, shortly before they are played."""
        self._host.mixer.preload(*effects)

    def climax(self, at: Point) -> None:
        self.lighting.flash(at)
        self.jolt(MAX_SHAKE, 0.6)

    def explode(self, cell: Cell) -> None:
        """The timed bomb goes off."""
        self.sound(sounds.BOMB)
        self.jolt(MAX_SHAKE, 0.6)
        self._particles.emit(_SMOKE, *center(cell), "#3a3f55", "#6a7088")
        slowed = (cue._replace(ticks=2 * cue.ticks) for cue in blasts.explosion(center(cell)))
        self.flourishes.cue(slowed)

    def score(self, points: int, cells: Collection[Cell]) -> None:
        """Float a number over the middle of some cells."""
        x, y = (sum(axis) / len(cells) for axis in zip(*map(center, cells), strict=True))
        x, y = clamp(x, CELL, (SIZE - 1) * CELL), max(y, CELL)
        room = Rect.around(x, y, *_POINTS_ROOM)
        while any(room.overlaps(taken) for taken in self._fresh_scores):
            room = room.moved(0, room.height)
        self._fresh_scores[room] = _FRESH_TICKS
        self._floating.add(self.gain(points), *room.center, POINTS)

    def gain(self, points: int) -> str:
        return f"+{number(self._strings, points)}"

    def jackpot(self, points: int) -> None:
        """One large number for the whole of a spectacle."""
        self._floating.add(self.gain(points), *spectacles.MIDDLE, _JACKPOT)

    def _discharge(self, power: Power, blast: Blast) -> None:
        effect, strength = _FIRING[power]
        self.sound(effect, _CROWD_TICKS)
        self.jolt(strength)
        self._particles.emit(_GLINTS, *center(blast.origin), "#ffffff", "#ffe45c")
        self.flourishes.cue(blasts.discharge(blast))
