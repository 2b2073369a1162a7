"""Everything about a voyage that is only for show, and how it answers the rules' events."""

import math

from arcade_suite.core.geometry import Point
from arcade_suite.core.settings import Settings
from arcade_suite.games.pixel_fruits.art import cast, sparks
from arcade_suite.games.pixel_fruits.art.pirate import FEET
from arcade_suite.games.pixel_fruits.art.shapes import CREAM, GOLD, GREEN, NAVY, RED, WHITE
from arcade_suite.games.pixel_fruits.rules import events
from arcade_suite.games.pixel_fruits.rules.enemy import Enemy
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views.world.blast import Blast
from arcade_suite.games.pixel_fruits.views.world.foe import Foe
from arcade_suite.games.pixel_fruits.views.world.hero import Hero
from arcade_suite.games.pixel_fruits.words import Words
from arcade_suite.graphics.effects import FloatingText, Particles, Shake
from arcade_suite.graphics.text import Font, TextStyle

_DAMAGE = TextStyle(18, WHITE, Font.ROUND_BLACK, NAVY, 2.6)
_REWARD = _DAMAGE._replace(size=14, color=GOLD, outline_width=2.4)
LETTERING = {
    "world.damage": _DAMAGE,
    "world.level_up": _DAMAGE._replace(color=GOLD),
    "world.beli": _REWARD,
    "world.exp": _REWARD._replace(color="#9cf58f"),
}

_PARTY = (RED, GOLD, GREEN, WHITE)
_GLIDE = 0.86  # The share of the way home that the camera has left after each tick.


class Troupe:
    def __init__(self, voyage: Voyage, settings: Settings) -> None:
        self.voyage = voyage
        self.hero = Hero(voyage.pirate, settings)
        self.foes = {enemy: Foe(enemy, settings) for enemy in voyage.enemies}
        self.blast: Blast | None = None
        self.particles, self.underfoot = Particles(96), Particles(24)
        self.numbers = FloatingText(seconds=0.6, rise=40, capacity=12)
        # Each of these holds one announcement, so that the next replaces it instead of covering it.
        self.rewards = FloatingText(seconds=1.3, rise=26, capacity=2)
        self.cheer = FloatingText(seconds=1.6, rise=26, capacity=1)
        self.labels = self.numbers, self.rewards, self.cheer
        self.shake = Shake(settings)
        self._camera_lag: Point = (0, 0)
        self._takings = (0, 0)

    def focus(self, blend: float) -> Point:
        """What the camera looks at."""
        x, y = self.hero.position(blend)
        return x + self._camera_lag[0], y + self._camera_lag[1]

    def remember(self) -> None:
        self.hero.remember()
        for foe in self.foes.values():
            foe.remember()

    def tick(self, words: Words) -> bool:
        """Say whether the pirate took a step."""
        x, y = pirate = self.voyage.pirate.position
        for foe in self.foes.values():
            foe.tick(pirate)
        for effect in (self.particles, self.underfoot, self.shake, *self.labels):
            effect.tick()
        if self.blast is not None and not self.blast.tick():
            self.blast = None
        self._camera_lag = self._camera_lag[0] * _GLIDE, self._camera_lag[1] * _GLIDE
        self._show_takings(words)
        stepped = self.hero.tick()
        if stepped and self.hero.wading:
            self.underfoot.emit(sparks.RIPPLE, x, y + FEET)
            self.underfoot.emit(sparks.SPLASH, x, y + FEET - 4)
        elif stepped:
            self.underfoot.emit(sparks.DUST, x, y + FEET, CREAM)
        return stepped

    def react(self, event: object, words: Words) -> None:
        x, y = pirate = self.voyage.pirate.position
        match event:
            case events.Swung(target):
                self.hero.swing(target.position if target else None)
            case events.SkillUsed(_, skill):
                self.blast = Blast(event, pirate)
                self.shake.start(3 + 2 * skill.slot, 0.25)
            case events.Struck():
                self._show_hit(event, words)
            case events.Defeated(enemy):
                self._show_defeat(enemy)
            case events.Returned(enemy):
                self.foes[enemy].arrive()
                self.underfoot.emit(sparks.SMOKE, *enemy.position)
            case events.Hurt(enemy, damage):
                self.hero.flash.start(0.18)
                self.foes[enemy].lunge(pirate)
                self.shake.start(2.5, 0.12)
                text = words("world.damage", damage=damage)
                self.numbers.add(text, x, y - 32, _DAMAGE._replace(color="#ff6b5e"))
            case events.Fainted():
                from_x, from_y = self.hero.position(0)
                self._camera_lag = from_x - x, from_y - y
                self.hero.remember()
                self.particles.emit(sparks.SMOKE, x, y)
            case events.LevelledUp():
                self.particles.emit(sparks.STARS, x, y)
                self.cheer.add(words("world.level_up"), x, y - 112, LETTERING["world.level_up"])
            case events.Completed(quest):
                self.particles.emit(sparks.CONFETTI, *quest.giver.position, *_PARTY)
                self._take(quest.beli, quest.exp)
            case events.Gifted(_, fruit):
                self.particles.emit(sparks.CONFETTI, x, y, fruit.color, GOLD, WHITE)
                self.particles.emit(sparks.STARS, x, y)

    def _show_hit(self, hit: events.Struck, words: Words) -> None:
        (x, y), pirate = hit.enemy.position, self.voyage.pirate
        away = math.degrees(math.atan2(y - pirate.y, x - pirate.x))
        self.foes[hit.enemy].reel(pirate.position)
        self.particles.emit(sparks.CHIPS, x, y, cast.COLORS[hit.enemy.species], heading=away)
        if hit.fruit is None:
            self.particles.emit(sparks.POW, x, y - 4)
            self.shake.start(1.2, 0.08)
        style = _DAMAGE._replace(color=cast.glow(hit.fruit) if hit.fruit else WHITE)
        # Thrown clear of the pirate, who would otherwise vanish under the numbers of a crowd.
        x, y = x + 30 * math.cos(math.radians(away)), y + 34 * math.sin(math.radians(away))
        self.numbers.add(words("world.damage", damage=hit.damage), x, y - 4, style)

    def _show_defeat(self, enemy: Enemy) -> None:
        self.particles.emit(sparks.SMOKE, *enemy.position)
        self.particles.emit(sparks.COINS, *enemy.position)
        self._take(enemy.species.beli, enemy.species.exp)

    def _take(self, beli: int, exp: int) -> None:
        self._takings = self._takings[0] + beli, self._takings[1] + exp

    def _show_takings(self, words: Words) -> None:
        """One total for the tick: a label for each of a crowd would be unreadable."""
        (beli, exp), self._takings = self._takings, (0, 0)
        if beli:
            x, y = self.voyage.pirate.position
            for key, above in (("world.beli", 90), ("world.exp", 74)):
                self.rewards.add(words(key, beli=beli, exp=exp), x, y - above, LETTERING[key])
