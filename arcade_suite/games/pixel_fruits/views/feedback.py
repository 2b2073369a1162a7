"""Gives each event of a voyage its particles, its sound and its jolt."""

import math

from arcade_suite.core.geometry import Point
from arcade_suite.games.pixel_fruits import sounds
from arcade_suite.games.pixel_fruits.art import marks, sparks
from arcade_suite.games.pixel_fruits.art.pirate import FEET
from arcade_suite.games.pixel_fruits.art.shapes import CREAM, GOLD, GREEN, NAVY, RED, WHITE
from arcade_suite.games.pixel_fruits.number_format import short
from arcade_suite.games.pixel_fruits.rules import events
from arcade_suite.games.pixel_fruits.rules.enemy import Sighting
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views.actors.blast import Blast
from arcade_suite.games.pixel_fruits.views.actors.enemy_sprite import EnemySprite
from arcade_suite.games.pixel_fruits.views.actors.hero_sprite import HeroSprite
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.effects import FloatingText, Particles, Shake
from arcade_suite.graphics.text import Font, TextStyle
from arcade_suite.stage.host import Host
from arcade_suite.stage.motion import Motion

_DAMAGE = TextStyle(18, WHITE, Font.ROUND_BLACK, NAVY, 2.6)
_REWARD = _DAMAGE._replace(size=14, color=GOLD, outline_width=2.4)
LETTERING = {
    "world.damage": _DAMAGE,
    "world.level_up": _DAMAGE._replace(color=GOLD),
    "world.beli": _REWARD,
    "world.exp": _REWARD._replace(color="#9cf58f"),
}

_RUMBLES: dict[type, tuple[float, float]] = {
    events.Hurt: (0.5, 0.1),
    events.SkillUsed: (0.7, 0.2),
    events.Fainted: (1, 0.5),
    events.CaptainFell: (1, 0.6),
}
_PIRATE = "pirate"
_PARTY = (RED, GOLD, GREEN, WHITE)
_GLIDE = 0.86  # The share of the way home that the camera has left after each tick.


class Feedback:
    def __init__(self, host: Host, words: Words, voyage: Voyage) -> None:
        self._host, self._words, settings = host, words, host.settings
        self._motion = Motion()
        self.hero = HeroSprite(voyage.sea, voyage.pirate, settings)
        self.enemies = [
            EnemySprite(voyage.sea, home, self._motion, settings) for home in voyage.sea.homes
        ]
        """By id."""
        self._heard: set[type] = set()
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

    def pirate_at(self, voyage: Voyage, blend: float) -> Point:
        return self._motion.place(_PIRATE, voyage.pirate.position, blend)

    def focus(self, voyage: Voyage, blend: float) -> Point:
        """What the camera looks at."""
        x, y = self.pirate_at(voyage, blend)
        return x + self._camera_lag[0], y + self._camera_lag[1]

    def remember(self, voyage: Voyage) -> None:
        enemies = ((enemy.id, enemy.position) for enemy in voyage.crowd.awake)
        self._motion.remember([(_PIRATE, voyage.pirate.position), *enemies])
        self._heard.clear()

    def tick(self, voyage: Voyage) -> None:
        x, y = pirate = voyage.pirate.position
        for enemy in voyage.crowd.awake:
            self.enemies[enemy.id].tick(enemy, pirate)
        self.numbers.spread()
        for effect in (self.particles, self.underfoot, self.shake, *self.labels):
            effect.tick()
        if self.blast is not None and not self.blast.tick():
            self.blast = None
        self._camera_lag = self._camera_lag[0] * _GLIDE, self._camera_lag[1] * _GLIDE
        self._show_takings(pirate)
        stepped = self.hero.tick(voyage.pirate)
        if stepped and self.hero.wading:
            self.underfoot.emit(sparks.RIPPLE, x, y + FEET)
            self.underfoot.emit(sparks.SPLASH, x, y + FEET - 4)
        elif stepped:
            self.underfoot.emit(sparks.DUST, x, y + FEET, CREAM)
        if stepped:
            self._host.mixer.play(sounds.PADDLE if self.hero.wading else sounds.STEP)

    def react(self, event: object, voyage: Voyage) -> None:
        if type(event) not in self._heard:  # A crowd struck at once would be deafening.
            self._heard.add(type(event))
            self._host.mixer.play(sounds.sound_of(event))
        if rumble := _RUMBLES.get(type(event)):
            self._host.rumble(None, *rumble)
        words, (x, y) = self._words, (pirate := voyage.pirate.position)
        match event:
            case events.Swung(target):
                self.hero.swing(voyage.pirate, target.position if target else None)
            case events.SkillUsed(_, skill):
                self.blast = Blast(event, pirate)
                self.shake.start(3 + 2 * skill.slot, 0.25)
            case events.Struck():
                self._show_hit(event, pirate)
            case events.Defeated(enemy):
                self._show_defeat(enemy)
            case events.Returned(enemy):
                self._motion.forget(enemy.id)
                self.enemies[enemy.id].arrive()
                self.underfoot.emit(sparks.SMOKE, *enemy.position)
            case events.Hurt(enemy, damage):
                self.hero.flash.start(0.18)
                self.enemies[enemy.id].lunge(enemy, pirate)
                self.shake.start(2.5, 0.12)
                text = words("world.damage", damage=damage)
                self.numbers.add(text, x, y - 32, _DAMAGE._replace(color="#ff6b5e"))
            case events.Fainted():
                from_x, from_y = self.pirate_at(voyage, 0)
                self._camera_lag = from_x - x, from_y - y
                self._motion.forget(_PIRATE)
                self.particles.emit(sparks.SMOKE, x, y)
            case events.LevelledUp():
                self.particles.emit(sparks.STARS, x, y)
                self.cheer.add(words("world.level_up"), x, y - 112, LETTERING["world.level_up"])
            case events.Completed(errand):
                self.particles.emit(sparks.CONFETTI, *errand.giver.position, *_PARTY)
                self._take(errand.quest.beli, errand.quest.exp)
            case events.CaptainFell(enemy):
                self.shake.start(7, 0.6)
                for burst in (sparks.STARS, sparks.COINS, sparks.COINS):
                    self.particles.emit(burst, *enemy.position)
                self.particles.emit(sparks.CONFETTI, *enemy.position, *_PARTY)
            case events.Gifted(_, goods) | events.Awarded(goods, _):
                self.particles.emit(sparks.CONFETTI, x, y, goods.color, GOLD, WHITE)
                self.particles.emit(sparks.STARS, x, y)

    def _show_hit(self, hit: events.Struck, pirate: Point) -> None:
        (x, y), words = hit.enemy.position, self._words
        away = math.degrees(math.atan2(y - pirate[1], x - pirate[0]))
        self.enemies[hit.enemy.id].reel(hit.enemy, pirate)
        self.particles.emit(sparks.CHIPS, x, y, hit.enemy.species.color, heading=away)
        if hit.fruit is None:
            self.particles.emit(sparks.POW, x, y - 4)
            self.shake.start(1.2, 0.08)
        style = _DAMAGE._replace(color=marks.glow(hit.fruit) if hit.fruit else WHITE)
        # Thrown clear of the pirate, who would otherwise vanish under the numbers of a crowd.
        x, y = x + 30 * math.cos(math.radians(away)), y + 34 * math.sin(math.radians(away))
        self.numbers.add(words("world.damage", damage=hit.damage), x, y - 4, style)

    def _show_defeat(self, enemy: Sighting) -> None:
        self.particles.emit(sparks.SMOKE, *enemy.position)
        self.particles.emit(sparks.COINS, *enemy.position)
        self._take(enemy.species.beli, enemy.species.exp)

    def _take(self, beli: int, exp: int) -> None:
        self._takings = self._takings[0] + beli, self._takings[1] + exp

    def _show_takings(self, pirate: Point) -> None:
        """One total for the tick: a label for each of a crowd would be unreadable."""
        (beli, exp), self._takings = self._takings, (0, 0)
        if beli:
            words, (x, y) = self._words, pirate
            for key, above in (("world.beli", 90), ("world.exp", 74)):
                self.rewards.add(
                    words(key, beli=short(beli), exp=short(exp)), x, y - above, LETTERING[key]
                )
