"""Gives each event of a match its sound, its particles and its jolt."""

from collections.abc import Sequence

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
    def __init__(self, host: Host, sprites: Sequence[FighterSprite], colors: Sequence[str]) -> None:
        self.particles, self.shake = Particles(), Shake(host.settings)
        self._host, self._sprites, self._colors = host, sprites, colors
        host.mixer.play(sounds.START)
        host.mixer.preload(*sounds.HITS.values(), sounds.KNOCKOUT, sounds.VICTORY, sounds.DRAW)

    def tick(self) -> None:
        self.particles.tick()
        self.shake.tick()

    def react(self, event: object, match: Match) -> None:
        play = self._host.mixer.play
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
                self._show_hit(event)
            case SecondPassed(left) if 0 < left <= LAST_SECONDS:
                play(sounds.TICK)
            case Ended(winner):
                self._show_ending(winner, match)

    def _kick_up_dust(self, player: int, squash: float) -> None:
        sprite = self._sprites[player]
        sprite.squash = squash
        for side, heading in ((1, -12), (-1, -168)):
            x = sprite.x + side * 20
            self.particles.emit(shared.DUST, x, FLOOR - 4, "#b9b4e6aa", heading=heading)

    def _show_hit(self, hit: Hit) -> None:
        self._sprites[hit.victim].hit(blocked=hit.blocked)
        onward = 90 - 90 * hit.direction
        if hit.blocked:
            self._host.mixer.play(sounds.BLOCK)
            self._host.rumble(hit.victim, 0.25, 0.08)
            self.shake.start(2, 0.1)
            self.particles.emit(shared.SPARKS, hit.x, hit.y, "#9fdcff", heading=onward + 180)
            return
        self._host.mixer.play(sounds.HITS[hit.attack.action])
        self._host.rumble(hit.victim, 0.8, 0.18)
        self._host.rumble(1 - hit.victim, 0.3, 0.06)
        self.shake.start(hit.attack.damage * 0.7, 0.18)
        self.particles.emit(shared.CHIPS, hit.x, hit.y, self._colors[hit.victim])
        self.particles.emit(shared.SPARKS, hit.x, hit.y, "#ffe066", "#ffffff", heading=onward)
        self.particles.emit(shared.FLASH, hit.x, hit.y)

    def _show_ending(self, winner: int, match: Match) -> None:
        mixer = self._host.mixer
        mixer.play(sounds.DRAW if winner == DRAW else sounds.VICTORY)
        for player, sprite in enumerate(self._sprites):
            sprite.end(match.fighters[player], won=winner == player + 1)
            if match.fighters[player].hp == 0:
                mixer.play(sounds.KNOCKOUT)
                self._host.rumble(player, 1, 0.5)
                self.shake.start(SHAKE_MARGIN - 2, 0.4)
            elif winner == player + 1:
                colors = (self._colors[player], "#ffe066", "#ffffff")
                self.particles.emit(shared.CONFETTI, sprite.x, sprite.y - 110, *colors)
