"""A world as it is seen and heard: everything above the HUD, in play and in the attract mode."""

from arcade_suite.games.framehopper.ghosts import Ghost
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.camera import Camera
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.actors import boss, things
from arcade_suite.games.framehopper.views.actors.hero import HeroSprite, paint_ghost
from arcade_suite.games.framehopper.views.actors.places import LEAP, Places, actors_of
from arcade_suite.games.framehopper.views.feedback import Feedback
from arcade_suite.games.framehopper.views.layout import VIEWPORT
from arcade_suite.games.framehopper.views.pen import put_all
from arcade_suite.games.framehopper.views.scenery.landscape import Landscape, Ring, is_exploring
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.host import Host
from arcade_suite.stage.motion import Motion


class WorldView:
    def __init__(self, host: Host, world: World, ring: Ring, *, muted: bool = False) -> None:
        self.camera = Camera(world)
        self._host = host
        self._landscape = Landscape(world.level, ring)
        self.art = self._landscape.scenery.things
        self.feedback = Feedback(host, self.art, muted=muted)
        self._hero = HeroSprite()
        self._motion = Motion(LEAP)
        self._tick_before = world.tick

    def remember(self, world: World, ghost: Ghost | None = None) -> None:
        """Note where everything is before a tick."""
        self._tick_before = world.tick
        camera = "camera", (self.camera.x, self.camera.y)
        self._motion.remember([camera, *actors_of(world, ghost)])

    def react(self, event: object, world: World) -> None:
        assert isinstance(event, events.Event)
        self.feedback.react(event, world)
        if isinstance(event, events.Respawned | events.CameThrough):
            self.camera.jump_to(world)

    def tick(self, world: World, age: int) -> None:
        passed = world.tick - self._tick_before
        self.feedback.tick(world, age, moving=passed > 0)
        self._hero.walk(world, passed)
        if passed > 0:
            self.camera.follow(world)
        if passed:
            self._landscape.look_ahead(VIEWPORT.moved(self.camera.x, self.camera.y))

    def paint(self, canvas: Canvas, world: World, tick: int, ghost: Ghost | None = None) -> None:
        places, landscape = Places(self._motion, canvas.blend), self._landscape
        calm = not self._host.settings.flashing
        hero, fighter = world.hero, world.boss
        area = VIEWPORT.moved(*places.of("camera", self.camera.x, self.camera.y))
        landscape.paint_backdrop(canvas, area, tick)
        dx, dy = map(round, self.feedback.shake.offset)
        # Never past the map's edges, where there is nothing to see.
        fits = 0 <= area.left + dx <= world.level.width * TILE - area.width
        area = area.moved(dx * fits, -abs(dy))
        with canvas.moved(-area.left, -area.top):
            landscape.paint_terrain(canvas, area, world, tick)
            put_all(canvas, things.fixtures_of(world, self.art, area, tick, is_exploring(world)))
            put_all(canvas, things.lights_of(world, places))
            put_all(canvas, things.platforms_of(world, self.art, places, tick))
            if fighter is not None:
                at = places.of("boss", fighter.x, fighter.y)
                put_all(canvas, boss.boss_pictures(fighter, at, calm))
            put_all(canvas, things.enemies_of(world, self.art, places, area, tick))
            if ghost is not None:
                paint_ghost(canvas, ghost, world.tick, places)
            self._hero.paint(canvas, world, places.of("hero", hero.x, hero.y), tick, calm)
            put_all(canvas, things.airborne_of(world, self.art, places, tick))
            put_all(canvas, self.feedback.sparks.pictures())
