"""The world as the camera sees it, from the water up.

The water, and whoever rests away from the pirate, only sway. They are part of an underlay.
"""

import math
import string
from collections.abc import Hashable
from functools import partial

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.timestep import DT
from arcade_suite.games.pixel_fruits.art import cast, goods, icons, marks, skills, sparks
from arcade_suite.games.pixel_fruits.art.pirate import FEET
from arcade_suite.games.pixel_fruits.art.shapes import GOLD, OCEAN
from arcade_suite.games.pixel_fruits.levels.model import Island, Sea, Species
from arcade_suite.games.pixel_fruits.rules import tuning
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views import standing
from arcade_suite.games.pixel_fruits.views.actors import enemy_sprite, hero_sprite
from arcade_suite.games.pixel_fruits.views.feedback import LETTERING, Feedback
from arcade_suite.games.pixel_fruits.views.scenery import markers
from arcade_suite.games.pixel_fruits.views.scenery.camera import Camera
from arcade_suite.games.pixel_fruits.views.scenery.ground import Ground
from arcade_suite.games.pixel_fruits.views.scenery.props import Props
from arcade_suite.games.pixel_fruits.views.scenery.sea import Water
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.underlay import Underlay

_HORIZON = 700
_BEAT = 0.1
"""Seconds. Nothing in the underlay moves over 7 units a second, so it steps by less than one."""
_MULTITUDE = 80
"""Where so many enemies can be in sight at once the beat doubles, and for twice as many it triples.
Such a sea sways more coarsely, and its frames stay quick."""
_SHAKE = 8


class WorldView:
    """It serves one canvas and one sea. Chores make each texture before play needs it."""

    def __init__(self, canvas: Canvas, sea: Sea, words: Words) -> None:
        self._canvas, self.sea = canvas, sea
        self._camera, self._water = Camera(canvas, sea.bounds), Water(sea)
        self._beat = beat_of(sea, self._camera)
        self._props = Props(sea)
        self._underlay = Underlay(margin=tuning.WALK_SPEED * self._beat + _SHAKE)
        self._givers = {giver: markers.extent_of(giver) for giver in sea.givers}
        self._unmet = list(sea.islands)
        canvas.chores.append(partial(self._preload, words))
        self._ground = Ground(canvas, sea, self._camera, words)

    def _preload(self, words: Words) -> None:
        canvas = self._canvas
        with canvas.moved(0, 0, self._camera.zoom):
            canvas.preload(
                *(prop.picture for prop in self._props.all),
                *sparks.PICTURES,
                *hero_sprite.PICTURES,
                *(cast.GIVERS[giver.look] for giver in self.sea.givers),
                *marks.PICTURES,
                icons.POINTER,
            )
            for key, style in LETTERING.items():
                sample = words(key, damage=0, beli=0, exp=0)
                canvas.preload_text(sample + string.digits + ",.KM", style)

    def look_ahead(self, place: Point) -> None:
        """Have an island's enemies drawn as the pirate nears it."""
        for island in [each for each in self._unmet if each.contains(*place, _HORIZON)]:
            self._unmet.remove(island)
            self._canvas.chores += (
                partial(self._preload_enemy, species) for species in self._living_on(island)
            )

    def _living_on(self, island: Island) -> set[Species]:
        return {kind for kind, at in self.sea.homes if self.sea.nearest_island(*at) is island}

    def _preload_enemy(self, species: Species) -> None:
        with self._canvas.moved(0, 0, self._camera.zoom):
            enemy_sprite.preload(self._canvas, species)

    def action(self, voyage: Voyage, feedback: Feedback) -> tuple[list[Rect], ...]:
        """The places on the canvas of the fight, and of this island's givers and enemies."""
        view, zoom = self._camera.view(*feedback.focus(voyage, 1)), self._camera.zoom

        def box(at: Point, size: float) -> Rect:
            x, y = (at[0] - view.left) * zoom, (at[1] - view.top) * zoom
            return Rect.around(x, y, 40 * size, 44 * size)

        fight = [box(voyage.pirate.position, 1.3)]
        island = self.sea.nearest_island(*voyage.pirate.position)
        places = (each.position for each in self.sea.givers if view.contains(*each.position))
        givers = [box(at, 1.5) for at in places if self.sea.nearest_island(*at) is island]
        others: list[Rect] = []
        for enemy in voyage.living:
            if view.contains(*enemy.position) and (enemy.chasing or island.contains(*enemy.home)):
                (fight if enemy.chasing else others).append(box(enemy.position, enemy.species.size))
        return fight, givers, others

    def preload_gear(self, voyage: Voyage) -> None:
        fruit = voyage.pirate.fruit
        with self._canvas.moved(0, 0, self._camera.zoom):
            self._canvas.preload(goods.held(voyage.pirate.sword))
            if fruit is not None:
                self._canvas.preload(skills.emblem(fruit, 0), skills.emblem(fruit, 1))

    def on_screen(self, voyage: Voyage, feedback: Feedback, place: Point) -> Point:
        """Where a place in the world is on the canvas."""
        view, zoom = (
            self._camera.view(*feedback.focus(voyage, self._canvas.blend)),
            self._camera.zoom,
        )
        return (place[0] - view.left) * zoom, (place[1] - view.top) * zoom

    def paint(self, canvas: Canvas, voyage: Voyage, feedback: Feedback) -> None:
        camera, blend, time = self._camera, canvas.blend, canvas.time
        view = camera.view(*feedback.focus(voyage, blend)).moved(*feedback.shake.offset)
        pirate, island = camera.snap(*feedback.pirate_at(voyage, blend)), voyage.island
        sprites = feedback.enemies
        astir = [e for e in voyage.crowd.awake if sprites[e.id].is_astir(e, voyage.pirate.position)]
        beside = [g for g in self._givers if math.dist(g.position, pirate) < enemy_sprite.BESIDE]
        gaps: dict[Hashable, Rect] = {enemy.id: sprites[enemy.id].extent for enemy in astir}
        gaps.update((giver, self._givers[giver]) for giver in beside)
        beat = (time + DT / 2) // self._beat * self._beat

        def paint_resting(canvas: Canvas, area: Rect) -> None:
            canvas.clear(OCEAN)
            self._ground.paint(canvas, area)
            self._water.paint(canvas, area, beat)
            resting = (
                enemy
                for enemy, sprite in zip(voyage.crowd.everyone, sprites, strict=True)
                if area.overlaps(sprite.extent) and enemy.id not in gaps
            )
            afar = (
                g for g, place in self._givers.items() if area.overlaps(place) and g not in gaps
            )
            everyone = [*standing.enemies(resting, feedback, island), *standing.givers(afar)]
            standing.paint_in_order(canvas, everyone, self._props, beat)

        with canvas.moved(-view.left * camera.zoom, -view.top * camera.zoom, camera.zoom):
            self._underlay.show(canvas, view, paint_resting, (beat, feedback, island), gaps)
            self._water.paint_fish(canvas, view, time)
            feedback.underfoot.paint(canvas)
            if feedback.blast is not None:
                feedback.blast.paint_ring(canvas)
            if (target := voyage.target) is not None:
                x, y = sprites[target.id].position(target, blend)
                size = target.species.size
                canvas.put(marks.TARGET_RING, x, y + FEET * size - 1, scale=size, tint=GOLD)
            near = view.inset(-90)
            seen = (enemy for enemy in astir if enemy.hp and near.contains(*enemy.position))
            everyone = [
                *standing.enemies(seen, feedback, island, pirate, blend),
                *standing.givers(beside, pirate),
                *standing.hero(voyage, feedback, pirate),
            ]
            standing.paint_in_order(canvas, everyone, self._props, time)
            markers.paint_calls(canvas, self.sea, view, time)
            markers.paint_recharge(canvas, voyage.pirate, *pirate)
            markers.paint_compass(canvas, voyage, pirate, time)
            feedback.particles.paint(canvas)
            self._water.paint_gulls(canvas, view, time)
            for labels in feedback.labels:
                labels.paint(canvas)


def beat_of(sea: Sea, camera: Camera) -> float:
    """Seconds between two looks of the underlay."""
    views = (camera.view(island.x, island.y) for island in sea.islands)
    most = max(sum(view.contains(*home.position) for home in sea.homes) for view in views)
    return _BEAT * min(1 + most // _MULTITUDE, 3)
