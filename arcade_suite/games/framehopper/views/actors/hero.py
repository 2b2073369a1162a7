"""Animates the hero, or the helper who has taken his place, and his ghost."""

from arcade_suite.games.framehopper.art import items, particles, toys
from arcade_suite.games.framehopper.art.cast.characters import BO, CAL, WREN, ZIA
from arcade_suite.games.framehopper.art.cast.costume import Costume, Pose
from arcade_suite.games.framehopper.art.kit import tinted
from arcade_suite.games.framehopper.ghosts import Ghost
from arcade_suite.games.framehopper.rules.hero import Form, HeroState
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.rules.zipping import HANG
from arcade_suite.games.framehopper.views.actors.places import Places
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import PixelArt

COSTUMES = {Form.HERO: CAL, Form.GLIDER: WREN, Form.SPIN: ZIA, Form.CLIMBER: BO}

_POSES = {HeroState.WALK: Pose.RUN, HeroState.DEAD: Pose.HURT, HeroState.ZIP: Pose.JUMP}
_STRIDE = 1.4
"""Pixels of ground to a tick of the run, so that his feet keep up with it."""
_STROKE = 14
_BLINK_EVERY, _BLINK = 170, 7
_STARTLED = 24
"""Ticks for which a fatal hit holds him still, before he drops off the screen."""


def idling(costume: Costume, tick: int, facing: int = 1) -> PixelArt:
    blinking = tick % _BLINK_EVERY >= _BLINK_EVERY - _BLINK
    return costume.animations[Pose.BLINK if blinking else Pose.IDLE].at(tick, facing)


def preload_ghost(canvas: Canvas, ghost: Ghost) -> None:
    for form, state, facing in {moment.look for moment in ghost.moments}:
        animation = COSTUMES[form].animations[_pose(state)]
        for frame in range(len(animation.frames)):
            canvas.preload(tinted(animation.at(frame * animation.ticks, facing), "w", "W"))


def paint_ghost(canvas: Canvas, ghost: Ghost, tick: int, places: Places) -> None:
    now = ghost.at(tick)
    form, state, facing = now.look
    if state is not HeroState.DEAD:
        art = COSTUMES[form].animations[_pose(state)].at(tick, facing)
        x, y = places.of("ghost", now.x, now.y)
        canvas.put(tinted(art, "w", "W"), x, y, alpha=0.6)


class HeroSprite:
    def __init__(self) -> None:
        self._walked = 0.0

    def walk(self, world: World, ticks: int) -> None:
        hero = world.hero
        self._walked += (abs(hero.vx) + abs(hero.vy) * hero.on_ladder) / 60 * ticks

    def paint(
        self, canvas: Canvas, world: World, at: tuple[int, int], tick: int, calm: bool
    ) -> None:
        """When `calm`, he turns see-through where he would otherwise flicker."""
        (x, y), art, state = at, self.picture(world, tick), world.hero.state
        since_end = world.tick - world.ended_at
        if state is HeroState.DEAD:
            falling = max(since_end - _STARTLED, 0)
            y += round(falling * (falling * 0.11 - 3.4))
            art = tinted(art, "R", "W") if since_end < 8 else art
        elif state is HeroState.CLING:
            x -= world.hero.facing * 2
        faint = world.invulnerable and (calm or tick // 3 % 2)
        canvas.put(art, x, y, alpha=(0.65 if calm else 0.3) if faint else 1)
        if state is HeroState.ZIP:
            canvas.put(toys.ZIP_HANDLE, x + world.hero.facing * 3, y - HANG - 1)
        elif state is HeroState.SPIN:
            canvas.put(particles.SWIRL.at(tick), x, y - 10)
        elif state is HeroState.VICTORY and world.frame is not None:
            canvas.put(items.GOLDEN_FRAME.at(tick), x + world.hero.facing * 5, y - 24)

    def picture(self, world: World, tick: int) -> PixelArt:
        hero = world.hero
        costume, pose = COSTUMES[hero.form], _pose(hero.state)
        animation = costume.animations[pose]
        if pose is Pose.IDLE:
            return idling(costume, tick, hero.facing)
        if pose is Pose.CLIMB:
            return animation.at(int(self._walked))
        if pose is Pose.RUN:
            tick = int(self._walked / _STRIDE)
        elif pose is Pose.SWIM:
            tick = animation.ticks * (world.tick - hero.jumped_at < _STROKE)
        return animation.at(tick, hero.facing)


def _pose(state: HeroState) -> Pose:
    return _POSES.get(state) or Pose[state.name]
