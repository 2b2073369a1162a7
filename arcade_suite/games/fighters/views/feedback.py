"""Gives each event of a match its sound, its particles and its jolt."""

from collections.abc import Sequence

from arcade_suite.audio.synth import Effect
from arcade_suite.games.fighters import sounds
from arcade_suite.games.fighters.art import shared
from arcade_suite.games.fighters.rules.events import Ended, Hit, Jumped, Landed, SecondPassed, Swung
from arcade_suite.games.fighters.rules.match import DRAW, Match
from arcade_suite.games.fighters.rules.tuning import FLOOR
from arcade_suite.games.fighters.views.layout import SHAKE_MARGIN
from arcade_suite.games.fighters.views.looks.look import LAST_SECONDS
from arcade_suite.games.fighters.views.sprite import FighterSprite
from arcade_suite.graphics.effects import Particles, Shake
from arcade_suite.stage.host import Host


class Feedback:
    def __init__(
        self,
        host: Host,
        sprites: Sequence[FighterSprite],
        colors: Sequence[str],
        *,
        is_replay: bool,
    ) -> None:
        self.particles, self.shake = Particles(), Shake(host.settings)
        self._host, self._sprites, self._colors = host, sprites, colors
        self._is_replay = is_replay
        host.mixer.preload(*sounds.HITS.values(), *sounds.FINALE)

    def tick(self) -> None:
        self.particles.tick()
        self.shake.tick()

    def react(self, event: object, match: Match) -> None:
        play = self._play
        match event:
            case Jumped(player):
                play(sounds.JUMP)
                self._kick_up_dust(player, squash=-0.14)
            case Landed(player):
                play(sounds.LAND)
                self._kick_up_dust(player, squash=0.16)
            case Swung(_, attack):
                play(sounds.SWINGS[attack.action])
            case Hit():
                self._show_hit(event, match)
            case SecondPassed(left) if 0 < left <= LAST_SECONDS:
                play(sounds.TICK)
            case Ended() if match.is_knockout:
                self._host.mixer.play(sounds.SLOW_KNOCKOUT if self._is_replay else sounds.KNOCKOUT)
                self.shake.start(*((5, 0.1) if self._is_replay else (SHAKE_MARGIN - 2, 0.4)))
                for fighter in (each for each in match.fighters if each.hp == 0):
                    self._rumble(match, fighter.player, 1, 0.5)

    def celebrate(self, winner: int) -> None:
        """As the result appears."""
        self._play(sounds.DRAW if winner == DRAW else sounds.VICTORY)
        if winner != DRAW:
            sprite, color = self._sprites[winner - 1], self._colors[winner - 1]
            self.particles.emit(
                shared.CONFETTI, sprite.x, sprite.y - 110, color, "#ffe066", "#ffffff"
            )

    def _play(self, effect: Effect) -> None:
        if not self._is_replay:
            self._host.mixer.play(effect)

    def _rumble(self, match: Match, player: int, strength: float, seconds: float) -> None:
        """Someone who plays alone may be holding any pad."""
        if not self._is_replay and not (match.opponent and player):
            self._host.rumble(None if match.opponent else player, strength, seconds)

    def _kick_up_dust(self, player: int, squash: float) -> None:
        sprite = self._sprites[player]
        sprite.squash = squash
        for side, heading in ((1, -12), (-1, -168)):
            x = sprite.x + side * 20
            self.particles.emit(shared.DUST, x, FLOOR - 4, "#b9b4e6aa", heading=heading)

    def _show_hit(self, hit: Hit, match: Match) -> None:
        self._sprites[hit.victim].hit(blocked=hit.blocked)
        onward = 90 - 90 * hit.direction
        if hit.cornered:
            self._kick_up_dust(1 - hit.victim, squash=0.08)
        if hit.blocked:
            self._play(sounds.BLOCK)
            self._rumble(match, hit.victim, 0.25, 0.08)
            self.shake.start(2, 0.1)
            self.particles.emit(shared.SPARKS, hit.x, hit.y, "#9fdcff", heading=onward + 180)
            return
        self._play(sounds.HITS[hit.attack.action])
        self._rumble(match, hit.victim, 0.8, 0.18)
        self._rumble(match, 1 - hit.victim, 0.3, 0.06)
        self.shake.start(hit.attack.damage * 0.7, 0.18)
        self.particles.emit(shared.CHIPS, hit.x, hit.y, self._colors[hit.victim])
        self.particles.emit(shared.SPARKS, hit.x, hit.y, "#ffe066", "#ffffff", heading=onward)
        self.particles.emit(shared.FLASH, hit.x, hit.y)
