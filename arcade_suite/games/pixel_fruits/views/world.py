"""The world as the camera sees it, from the water up.

The water, and whoever is far from the pirate, only sway. They are part of an underlay.
"""

import math
import string
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import itemgetter

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.timestep import DT
from arcade_suite.games.pixel_fruits.art import cast, goods, icons, marks, skills, sparks
from arcade_suite.games.pixel_fruits.art.pirate import FEET
from arcade_suite.games.pixel_fruits.art.shapes import GOLD, OCEAN
from arcade_suite.games.pixel_fruits.levels.model import Giver, Island, Sea, Species
from arcade_suite.games.pixel_fruits.rules import tuning
from arcade_suite.games.pixel_fruits.rules.enemy import Enemy
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views.actors import enemy_sprite, hero_sprite
from arcade_suite.games.pixel_fruits.views.feedback import LETTERING, Feedback
from arcade_suite.games.pixel_fruits.views.scenery import markers
from arcade_suite.games.pixel_fruits.views.scenery.camera import Camera
from arcade_suite.games.pixel_fruits.views.scenery.ground import Ground
from arcade_suite.games.pixel_fruits.views.scenery.props import Props, paint_again
from arcade_suite.games.pixel_fruits.views.scenery.sea import Water
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.underlay import Underlay

_Standing = tuple[float, Callable[[Canvas, float, float, float], None], Point]
"""Where something meets the ground, what paints it, and its position."""

_CROWD = 60
_HORIZON = 700
_BEAT = 0.1
"""Seconds. Nothing in the underlay moves over 7 units a second, so it steps by less than one."""
_SHAKE = 8
_MULTITUDE = 200
"""A sea with so many enemies has a slower beat, to keep its frames quick."""
_BESIDE = 130
"""A giver so near may stand before or behind the pirate."""
_NOWHERE = math.inf, math.inf


class WorldView:
    """It serves one canvas and one sea. Chores make each texture before play needs it."""

    def __init__(self, canvas: Canvas, sea: Sea, words: Words) -> None:
        self._canvas, self.sea = canvas, sea
        self._camera, self._water = Camera(canvas, sea.bounds), Water(sea)
        self._beat = _BEAT * min(1 + len(sea.homes) // _MULTITUDE, 3)
        self._props = Props(sea)
        self._underlay = Underlay(margin=tuning.WALK_SPEED * self._beat + _SHAKE)
        self._captains = [n for n, home in enumerate(sea.homes) if home.species.captain]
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
            canvas.preload_text(string.digits, enemy_sprite.LEVEL)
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
            self._canvas.preload(*enemy_sprite.poses(species))
            self._canvas.preload_text(species.name * species.captain, enemy_sprite.NAME)

    def action(self, voyage: Voyage, feedback: Feedback) -> tuple[list[Rect], list[Rect]]:
        """Where on the canvas the fight is, and where the givers and this island's enemies."""
        view, zoom = self._camera.view(*feedback.focus(voyage, 1)), self._camera.zoom

        def box(at: Point, size: float) -> Rect:
            x, y = (at[0] - view.left) * zoom, (at[1] - view.top) * zoom
            return Rect.around(x, y, 40 * size, 44 * size)

        fight = [box(voyage.pirate.position, 1.3)]
        others = [box(giver.position, 1.5) for giver in self.sea.givers]
        island = self.sea.nearest_island(*voyage.pirate.position)
        for enemy in voyage.living:
            if view.contains(*enemy.position) and (enemy.chasing or island.contains(*enemy.home)):
                (fight if enemy.chasing else others).append(box(enemy.position, enemy.species.size))
        return fight, others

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
        beat, everyone = (time + DT / 2) // self._beat * self._beat, voyage.crowd.everyone
        # A captain here shows a name, which nobody may cover.
        stirring = {number for number in self._captains if everyone[number].turf is island}
        stirring.update(enemy.id for enemy in voyage.crowd.awake)
        awake = [everyone[number] for number in sorted(stirring)]
        beside = [g for g in self.sea.givers if math.dist(g.position, pirate) < _BESIDE]

        def paint_afar(canvas: Canvas, area: Rect) -> None:
            canvas.clear(OCEAN)
            self._ground.paint(canvas, area)
            self._water.paint(canvas, area, beat)
            asleep = [enemy for enemy in everyone if enemy.id not in stirring]
            standing = [*_enemies(asleep, feedback, area, island, _NOWHERE, 1)]
            standing += _givers((g for g in self.sea.givers if g not in beside), area, _NOWHERE)
            self._paint_standing(canvas, standing, beat)

        with canvas.moved(-view.left * camera.zoom, -view.top * camera.zoom, camera.zoom):
            state = beat, feedback, stirring, beside, island
            self._underlay.show(canvas, view, paint_afar, state)
            self._water.paint_fish(canvas, view, time)
            feedback.underfoot.paint(canvas)
            if feedback.blast is not None:
                feedback.blast.paint_ring(canvas)
            if (target := voyage.target) is not None:
                x, y = feedback.enemies[target.id].position(target, blend)
                size = target.species.size
                canvas.put(marks.TARGET_RING, x, y + FEET * size - 1, scale=size, tint=GOLD)
            standing = [
                *_enemies(awake, feedback, view, island, pirate, blend),
                *_givers(beside, view, pirate),
                *_hero(voyage, feedback, view, pirate),
            ]
            self._paint_standing(canvas, standing, time)
            markers.paint_calls(canvas, self.sea, view, time)
            markers.paint_recharge(canvas, voyage.pirate, *pirate)
            markers.paint_compass(canvas, voyage, pirate, time)
            feedback.particles.paint(canvas)
            self._water.paint_gulls(canvas, view, time)
            for labels in feedback.labels:
                labels.paint(canvas)
        canvas.flush()

    def _paint_standing(self, canvas: Canvas, standing: list[_Standing], time: float) -> None:
        for prop in self._props.hiding(place for _, _, place in standing):
            standing.append((prop.y, partial(paint_again, prop.picture), (prop.x, prop.y)))
        for _, paint, (x, y) in sorted(standing, key=itemgetter(0)):
            paint(canvas, x, y, time)


def _depth(place: Point, size: float, pirate: Point) -> tuple[float, bool]:
    """And whether it crowds the pirate, whom it then never hides."""
    if math.dist(place, pirate) < (crowd := _CROWD * max(size, 1)):
        return pirate[1] + FEET - 2 + (place[1] - pirate[1]) / crowd, True
    return place[1] + FEET * size, False


def _enemies(
    enemies: Iterable[Enemy],
    feedback: Feedback,
    view: Rect,
    island: Island | None,
    pirate: Point,
    blend: float,
) -> Iterator[_Standing]:
    """Those of other islands show no health bars."""
    left, top, width, height = view.inset(-90)
    for enemy in enemies:
        x, y = enemy.position
        if enemy.hp and 0 < x - left < width and 0 < y - top < height:
            sprite = feedback.enemies[enemy.id]
            place = sprite.position(enemy, blend)
            depth, crowding = _depth(place, enemy.species.size, pirate)
            yield depth, partial(sprite.paint, enemy), place
            if enemy.chasing or enemy.turf is None or enemy.turf is island:
                bar = partial(sprite.paint_health, enemy)
                yield pirate[1] + FEET - 1 if crowding else place[1] + 100, bar, place


def _givers(givers: Iterable[Giver], view: Rect, pirate: Point) -> Iterator[_Standing]:
    near = view.inset(-80)
    for giver in givers:
        if near.contains(*giver.position):
            depth, _ = _depth(giver.position, 1, pirate)
            yield depth, partial(markers.paint_giver, giver=giver), giver.position


def _hero(voyage: Voyage, feedback: Feedback, view: Rect, pirate: Point) -> Iterator[_Standing]:
    """Nothing hides the pirate during a skill."""
    front = pirate[1] + FEET
    if feedback.blast is not None:
        front = view.bottom + 1000
        yield front - 1, feedback.blast.paint, pirate
    yield front, partial(feedback.hero.paint, voyage.pirate.sword), pirate
