"""Makes an act's textures and sounds as it starts, so that no first hit waits for them."""

from collections.abc import Iterator

from arcade_suite.audio.mixer import Mixer
from arcade_suite.audio.synth import Effect
from arcade_suite.games.framehopper import sounds
from arcade_suite.games.framehopper.art import particles
from arcade_suite.games.framehopper.art.boss import boss_art
from arcade_suite.games.framehopper.art.kit import Animation, mirrored
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.art.water import water_art
from arcade_suite.games.framehopper.levels.kinds import ENEMIES, Kind
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.actors.hero import COSTUMES
from arcade_suite.graphics.canvas import Canvas


def preload(canvas: Canvas, mixer: Mixer, world: World) -> None:
    for animation in _cast(world):
        canvas.preload(*animation.frames, *map(mirrored, animation.frames))
    effects = [*vars(particles).values(), *vars(water_art(theme_art(world.level.theme))).values()]
    for animation in effects:
        if isinstance(animation, Animation):
            canvas.preload(*animation.frames)
    cries = boss_art(world.boss.kind).sounds.values() if world.boss else ()
    mixer.preload(*cries, *(each for each in vars(sounds).values() if isinstance(each, Effect)))


def _cast(world: World) -> Iterator[Animation]:
    for form in {world.hero.form, world.helper}:
        yield from COSTUMES[form].animations.values()
    theme, kinds = theme_art(world.level.theme), {thing.kind for thing in world.level.things}
    for kind in kinds & ENEMIES.keys():
        skin = theme.skin(kind)
        yield from filter(None, (skin.moving, skin.warning, skin.attack, skin.resting))
    if Kind.THROWER in kinds:
        yield theme.missile
    if world.boss is not None:
        art = boss_art(world.boss.kind)
        yield from (*art.poses.values(), *art.missiles.values())
