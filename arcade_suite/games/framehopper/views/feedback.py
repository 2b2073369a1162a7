"""Gives each event of the rules its sound, its particles and its jolt."""

import math
from functools import cache

from arcade_suite.audio.synth import Effect
from arcade_suite.games.framehopper import sounds
from arcade_suite.games.framehopper.art import font, items, particles
from arcade_suite.games.framehopper.art.boss import boss_art
from arcade_suite.games.framehopper.art.kit import (
    Animation,
    centered,
    stack,
    still,
    tinted,
    upside_down,
)
from arcade_suite.games.framehopper.art.things import ThingArt
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Item
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.enemies.enemy import EnemyState
from arcade_suite.games.framehopper.rules.hero import HeroState
from arcade_suite.games.framehopper.rules.shots import WHIRLPOOL
from arcade_suite.games.framehopper.rules.tuning import (
    BOSS_HIT_SCORE,
    ENEMY_SCORE,
    REEL_SCORE,
    TRAP_SCORE,
)
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.actors.sparks import Sparks
from arcade_suite.graphics.effects import Shake
from arcade_suite.stage.host import Host

_SOUNDS: dict[type[events.Event], Effect] = {
    events.Jumped: sounds.JUMP,
    events.Landed: sounds.LAND,
    events.Skidded: sounds.SKID,
    events.Slid: sounds.SLIDE,
    events.Spun: sounds.SPIN,
    events.Stroked: sounds.STROKE,
    events.Splashed: sounds.SPLASH,
    events.BlockBroken: sounds.CRUMBLE,
    events.Hurt: sounds.HURT,
    events.Died: sounds.DIE,
    events.CarrotTaken: sounds.CARROT,
    events.Popped: sounds.POP,
    events.LifeGained: sounds.ONE_UP,
    events.CheckpointReached: sounds.CHECKPOINT,
    events.Sprung: sounds.SPRING,
    events.CaughtZip: sounds.ZIP,
    events.Cracked: sounds.CRACK,
    events.Crumbled: sounds.CRUMBLE,
    events.Kicked: sounds.KICK,
    events.Trapped: sounds.BOSS_DEFEAT,
    events.ReelTaken: sounds.REEL,
    events.Bought: sounds.PICKUP,
    events.KeyTaken: sounds.KEY,
    events.Unlocked: sounds.UNLOCK,
    events.Switched: sounds.SWITCH,
    events.CameThrough: sounds.DOOR,
    events.ShopOpened: sounds.SELECT,
    events.PurchaseRefused: sounds.REFUSE,
    events.FrameAppeared: sounds.PICKUP,
    events.FrameTaken: sounds.PICKUP,
    events.EnemyHurt: sounds.BOSS_HIT,
    events.EnemyAlerted: sounds.WARNING,
    events.Deflected: sounds.CLANG,
    events.BossHit: sounds.BOSS_HIT,
    events.BossDefeated: sounds.BOSS_DEFEAT,
}
_ITEM_SOUNDS = {Item.TIMER: sounds.FREEZE, Item.SWAP_STAR: sounds.SWAP, Item.ONE_UP: None}
_EARSHOT = 190


def sound_of(event: events.Event) -> Effect | None:
    match event:
        case events.Stomped(high=high):
            return sounds.HIGH_BOUNCE if high else sounds.STOMP
        case events.EnemyDefeated(stomped=False):
            return sounds.STOMP
        case events.Thrown(missile=missile):
            return sounds.WHIRLPOOL if missile == WHIRLPOOL.name else sounds.THROW
    return _SOUNDS.get(type(event))


class Feedback:
    def __init__(self, host: Host, art: ThingArt, *, muted: bool = False) -> None:
        """When `muted` it only shows: there is no sound and no rumble."""
        self.sparks = Sparks()
        self.shake = Shake(host.settings)
        self._host, self._art, self._muted = host, art, muted

    def react(self, event: events.Event, world: World) -> None:
        if (sound := sound_of(event)) and abs(event.x - world.hero.x) < _EARSHOT * 2:
            self._play(sound)
        self._show_hero(event, event.x, event.y)
        self._show_items(event, world, event.x, event.y)
        self._show_foes(event, world, event.x, event.y)

    def tick(self, world: World, tick: int, moving: bool) -> None:
        self.sparks.tick()
        self.shake.tick()
        if moving:
            self._leave_trails(world, tick)

    def _show_hero(self, event: events.Event, x: float, y: float) -> None:
        sparks = self.sparks
        match event:
            case events.Landed():
                for side in (-1, 1):
                    sparks.add(particles.DUST, x + side * 6, y - 2, side * 0.5, -0.1)
            case events.Jumped():
                sparks.add(particles.DUST, x, y - 2)
            case events.Splashed():
                sparks.fountain([particles.DROPLET], x, y - 4, 8, 2.4, life=26)
            case events.Stroked():
                sparks.add(particles.BUBBLE, x, y - 8, vy=-0.3, life=20)
            case events.Stomped() | events.Deflected():
                sparks.add(particles.POP, x, y)
            case events.Hurt():
                sparks.add(still(items.HEART), x, y - 12, vy=-2.4, gravity=0.16, life=34)
                self._jolt(2, 0.2)
            case events.Died(fell=fell):
                if not fell:
                    sparks.ring(particles.STAR, x, y - 12, 8, 1.8)
                self._jolt(3, 0.25)
            case events.Respawned() | events.CameThrough():
                sparks.clear()
            case events.Cleared():
                sparks.fountain(particles.CONFETTI, x, y - 24, 30, 4.2, life=80)

    def _show_items(self, event: events.Event, world: World, x: float, y: float) -> None:
        sparks, hero = self.sparks, world.hero
        match event:
            case events.CarrotTaken():
                sparks.add(particles.SPARKLE, x, y - 8, vy=-0.4)
                sparks.add(particles.SPARKLE, x + 5, y - 13, vy=-0.2, delay=5)
            case events.Popped(item=item):
                sparks.add(particles.POP, x, y - 9)
                sparks.ring(particles.SPARKLE, x, y - 9, 6, 1.3)
                if item not in (Item.CARROT_BURST, Item.ONE_UP):
                    sparks.add(still(items.PICKUPS[item]), x, y - 6, vy=-1.7, gravity=0.05, life=40)
                if item is Item.SWAP_STAR:
                    sparks.ring(particles.SMOKE, hero.x, hero.y - 12, 5, 0.8)
                if sound := _ITEM_SOUNDS.get(item, sounds.PICKUP):
                    self._play(sound)
            case events.LifeGained():
                sparks.add(still(items.ONE_UP), x, y - 26, vy=-0.5, life=50)
            case events.CheckpointReached() | events.FrameTaken():
                sparks.fountain(particles.CONFETTI, x, y - 24, 12, 2.8, life=44)
            case events.ReelTaken():
                sparks.ring(particles.STAR, x, y - 8, 8, 1.8)
                sparks.add(_points(REEL_SCORE), x, y - 22, vy=-0.4, life=44)
            case events.Sprung() | events.Kicked() | events.CaughtZip():
                sparks.add(particles.POP, x, y - 2)
            case events.Cracked():
                sparks.add(particles.DUST, x, y + 6, vy=0.4)
            case events.Crumbled():
                sparks.fountain([particles.CLOD], x, y - 10, 3, 1.2, life=36)
            case events.Trapped():
                sparks.ring(particles.SMOKE, x, y - 16, 10, 1.8)
                sparks.ring(particles.STAR, x, y - 16, 12, 3)
                sparks.fountain([particles.RUBBLE, *particles.CONFETTI], x, y - 20, 20, 4, life=70)
                sparks.add(_points(TRAP_SCORE), x, y - 44, vy=-0.3, life=70)
                self._jolt(4, 0.7)
            case events.KeyTaken():
                sparks.ring(particles.SPARKLE, x, y - 8, 6, 1.3)
            case events.Unlocked(cells=cells):
                for column, row in cells[:24]:
                    sparks.add(particles.SMOKE, (column + 0.5) * TILE, (row + 0.5) * TILE)
                sparks.ring(particles.STAR, x, y, 6, 1.6)
                self._jolt(1, 0.15)
            case events.Switched():
                sparks.add(particles.POP, x, y - 12)
                self._jolt(1, 0.1)
            case events.BlockBroken():
                sparks.fountain([particles.RUBBLE], x, y - 8, 5, 2.8, life=44)

    def _show_foes(self, event: events.Event, world: World, x: float, y: float) -> None:
        sparks, boss = self.sparks, world.boss
        match event:
            case events.EnemyDefeated(kind=kind, facing=facing, id=number):
                own = self._art.own_enemy(number, 0, facing)
                art = own or self._art.theme.skin(kind).moving.at(0, facing)
                fall = Animation((tinted(art, "W", "W"), upside_down(art)), 5, loops=False)
                sparks.add(fall, x, y, world.hero.facing * 0.6, -1.8, gravity=0.2, life=60)
                sparks.ring(particles.STAR, x, y - 8, 4, 1.2)
                sparks.add(_points(ENEMY_SCORE), x, y - 22, vy=-0.4, life=36)
            case events.EnemyHurt():
                sparks.ring(particles.STAR, x, y - 12, 4, 1.2)
            case events.ShotEnded():
                sparks.add(particles.DUST, x, y - 4)
            case events.BossActed(state=state) if boss is not None:
                look = boss_art(boss.kind)
                if state in look.sounds:
                    self._play(look.sounds[state])
                if state in look.quakes:
                    self._jolt(2, 0.3)
                if state == "defeated":
                    sparks.ring(particles.SMOKE, x, y - boss.height / 2, 8, 1.6)
                    sparks.ring(particles.STAR, x, y - boss.height / 2, 12, 3)
            case events.BossHit() if boss is not None:
                sparks.ring(particles.STAR, x, y - boss.height, 8, 2)
                sparks.add(_points(BOSS_HIT_SCORE), x, y - boss.height - 16, vy=-0.4, life=40)
                self._jolt(3, 0.3)
            case events.BossDefeated():
                self._jolt(4, 2.2)

    def _leave_trails(self, world: World, tick: int) -> None:
        sparks = self.sparks
        hero, boss = world.hero, world.boss
        if hero.state in (HeroState.SKID, HeroState.SLIDE) and hero.grounded and tick % 3 == 0:
            sparks.add(particles.DUST, hero.x - math.copysign(7, hero.vx), hero.y - 2, vy=-0.3)
        elif hero.state in (HeroState.RUN, HeroState.CLING) and tick % 10 == 0:
            sparks.add(
                particles.DUST, hero.x + hero.facing * (5 if hero.clinging else -5), hero.y - 2
            )
        elif hero.state is HeroState.SWIM and tick % 50 == 0:
            sparks.add(particles.BUBBLE, hero.x + hero.facing * 8, hero.y - 12, vy=-0.3)
        if tick % 6 or world.frozen:
            return
        for enemy in world.enemies:
            dashing = enemy.kind is Kind.CHARGER and enemy.state is EnemyState.ATTACK
            if dashing or (enemy.kind is Kind.CHASER and not enemy.harmless):
                x = enemy.x - enemy.facing * (enemy.half_width + 4)
                sparks.add(particles.DUST, x, enemy.y - 3, -enemy.facing * 0.3, -0.4)
        if boss is not None and boss.state.name == "dying":
            dx, dy = math.cos(tick * 0.4) * (boss.half_width + 4), math.sin(tick * 0.9) * 0.6 - 0.6
            burst = particles.SMOKE if tick % 12 else particles.POP
            sparks.add(burst, boss.x + dx, boss.y + dy * boss.height)

    def _play(self, sound: Effect) -> None:
        if not self._muted:
            self._host.mixer.play(sound)

    def _jolt(self, pixels: float, seconds: float) -> None:
        self.shake.start(pixels, seconds)
        if not self._muted:
            self._host.rumble(None, pixels / 4, min(seconds, 0.6))


@cache
def _points(points: int) -> Animation:
    return still(centered(stack(*font.typeset(str(points), outline=True))))
