"""A world as it is seen and heard: everything above the HUD, in play and in the attract mode."""

from arcade_suite.games.framehopper.ghosts import Ghost
from arcade_suite.games.framehopper.level.model import TILE
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.pen import VIEWPORT, put_all
from arcade_suite.games.framehopper.views.play import actors, boss
from arcade_suite.games.framehopper.views.play.camera import Camera
from arcade_suite.games.framehopper.views.play.feedback import Feedback
from arcade_suite.games.framehopper.views.play.hero import HeroSprite, paint_ghost
from arcade_suite.games.framehopper.views.play.landscape import Landscape, Ring, is_exploring
from arcade_suite.games.framehopper.views.play.motion import Motion
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.host import Host


class Diorama:
    def __init__(self, host: Host, world: World, ring: Ring, *, muted: bool = False) -> None:
        self.world = world
        self.camera = Camera(world)
        self.feedback = Feedback(host, world, muted=muted)
        self._host = host
        self._landscape = Landscape(world.level, ring)
        self._hero = HeroSprite()
        self._motion = Motion()
        self._tick_before = world.tick

    def remember(self) -> None:
        """Note where everything is before a tick."""
        world = self.world
        self._tick_before = world.tick
        flying = (*world.shots, *world.loose_carrots, world.frame)
        self._motion.remember((self.camera, world.hero, world.boss, *world.enemies, *flying))

    def react(self, event: events.Event) -> None:
        self.feedback.react(event)
        if isinstance(event, events.Respawned):
            self.camera.jump_to(self.world)

    def tick(self, age: int) -> None:
        self.feedback.tick(age, self._moved)
        if self._moved:
            self.camera.follow(self.world)
            self._hero.tick(self.world)
            self._landscape.look_ahead(VIEWPORT.moved(self.camera.x, self.camera.y))

    def paint(self, canvas: Canvas, tick: int, blend: float, ghost: Ghost | None = None) -> None:
        world, motion, landscape = self.world, self._motion, self._landscape
        theme, calm = landscape.scenery.theme, not self._host.settings.flashing
        motion.blend = blend
        area = VIEWPORT.moved(*motion.place(self.camera))
        landscape.paint_backdrop(canvas, area, tick)
        dx, dy = map(round, self.feedback.shake.offset)
        # Never past the map's edges, where there is nothing to see.
        fits = 0 <= area.left + dx <= world.level.width * TILE - area.width
        area = area.moved(dx * fits, -abs(dy))
        with canvas.moved(-area.left, -area.top):
            landscape.paint_terrain(canvas, area, world, tick)
            exploring = is_exploring(world)
            if not exploring:
                landscape.paint_false_walls(canvas, area)
            put_all(canvas, actors.fixtures_of(world, area, tick, exploring))
            put_all(canvas, actors.platforms_of(world, theme, motion, self._moved))
            if world.boss is not None:
                put_all(canvas, boss.boss_pictures(world.boss, motion.place(world.boss), calm))
            put_all(canvas, actors.enemies_of(world, theme, motion, area, tick))
            if ghost is not None:
                paint_ghost(canvas, ghost, world.tick, motion, self._moved)
            self._hero.paint(canvas, world, motion.place(world.hero), tick, calm)
            put_all(canvas, actors.airborne_of(world, theme, motion, tick))
            put_all(canvas, self.feedback.sparks.pictures())

    @property
    def _moved(self) -> bool:
        """Whether the rules stepped on the last tick."""
        return self.world.tick != self._tick_before
