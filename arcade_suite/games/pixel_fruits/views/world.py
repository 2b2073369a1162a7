"""The world as the camera sees it, from the water up."""

import math
import string
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product
from operator import itemgetter

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.pixel_fruits.art import cast, goods, icons, islands, marks, skills, sparks
from arcade_suite.games.pixel_fruits.art.pirate import FEET
from arcade_suite.games.pixel_fruits.art.shapes import GOLD, OCEAN
from arcade_suite.games.pixel_fruits.levels.model import Island, Sea, Species
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views.actors import enemy_sprite, hero_sprite
from arcade_suite.games.pixel_fruits.views.feedback import LETTERING, Feedback
from arcade_suite.games.pixel_fruits.views.scenery import markers
from arcade_suite.games.pixel_fruits.views.scenery.camera import Camera
from arcade_suite.games.pixel_fruits.views.scenery.ground import Ground
from arcade_suite.games.pixel_fruits.views.scenery.sea import Water
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing

_Standing = tuple[float, Callable[[Canvas, float, float, float], None], Point]
"""Where something meets the ground, what paints it, and its position."""

_CROWD = 60
_HORIZON = 700
_SQUARE = 64


class WorldView:
    """It serves one canvas and one sea. Chores make each texture before play needs it."""

    def __init__(self, canvas: Canvas, sea: Sea, words: Words) -> None:
        self._canvas, self.sea = canvas, sea
        self._camera, self._water = Camera(canvas, sea.bounds), Water(sea)
        self._props = list(islands.props_of(sea))
        self._hiding_places = [
            Rect(
                prop.rect.left - 14,
                prop.rect.top - FEET,
                prop.rect.width + 28,
                prop.y - prop.rect.top,
            )
            for prop in self._props
        ]
        self._props_by_square: dict[Point, list[int]] = {}
        for number, rect in enumerate(self._hiding_places):
            for square in product(_squares(rect.left, rect.right), _squares(rect.top, rect.bottom)):
                self._props_by_square.setdefault(square, []).append(number)
        self._unmet = list(sea.islands)
        canvas.chores.append(partial(self._preload, words))
        self._ground = Ground(canvas, sea, self._camera, words)

    def _preload(self, words: Words) -> None:
        canvas = self._canvas
        with canvas.moved(0, 0, self._camera.zoom):
            canvas.preload(
                *(prop.picture for prop in self._props),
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
        pirate = camera.snap(*feedback.pirate_at(voyage, blend))
        canvas.clear(OCEAN)
        with canvas.moved(-view.left * camera.zoom, -view.top * camera.zoom, camera.zoom):
            self._ground.paint(canvas, view)
            self._water.paint(canvas, view, time)
            feedback.underfoot.paint(canvas)
            if feedback.blast is not None:
                feedback.blast.paint_ring(canvas)
            if (target := voyage.target) is not None:
                x, y = feedback.enemies[target.id].position(target, blend)
                size = target.species.size
                canvas.put(marks.TARGET_RING, x, y + FEET * size - 1, scale=size, tint=GOLD)
            standing = [*_fighters(voyage, feedback, view, pirate, blend)]
            standing += list(self._screens(place for _, _, place in standing))
            standing += _givers(self.sea, view)
            for _, paint, (x, y) in sorted(standing, key=itemgetter(0)):
                paint(canvas, x, y, time)
            markers.paint_recharge(canvas, voyage.pirate, *pirate)
            markers.paint_compass(canvas, voyage, pirate, time)
            feedback.particles.paint(canvas)
            self._water.paint_gulls(canvas, view, time)
            for labels in feedback.labels:
                labels.paint(canvas)
        canvas.flush()

    def _screens(self, places: Iterable[Point]) -> Iterator[_Standing]:
        """A prop is part of the ground, and shown again, see-through, over whoever is behind it."""
        hiding: set[int] = set()
        for x, y in places:
            for number in self._props_by_square.get((x // _SQUARE, y // _SQUARE), ()):
                if self._hiding_places[number].contains(x, y):
                    hiding.add(number)
        for prop in map(self._props.__getitem__, sorted(hiding)):
            yield prop.y, partial(_paint_screen, prop.picture), (prop.x, prop.y)


def _squares(start: float, end: float) -> range:
    return range(int(start // _SQUARE), int(end // _SQUARE) + 1)


def _fighters(
    voyage: Voyage, feedback: Feedback, view: Rect, pirate: Point, blend: float
) -> Iterator[_Standing]:
    """A crowd and its health bars never hide the pirate, and nothing does during a skill.

    The enemies of other islands show no bars.
    """
    island = voyage.island
    near, front = view.inset(-90), pirate[1] + FEET
    for enemy in voyage.crowd.everyone:
        if enemy.hp and near.contains(*enemy.position):
            sprite = feedback.enemies[enemy.id]
            x, y = sprite.position(enemy, blend)
            size = enemy.species.size
            crowding = math.dist((x, y), pirate) < (crowd := _CROWD * max(size, 1))
            depth = front - 2 + (y - pirate[1]) / crowd if crowding else y + FEET * size
            yield depth, partial(sprite.paint, enemy), (x, y)
            if enemy.chasing or enemy.turf in (None, island):
                bar = partial(sprite.paint_health, enemy)
                yield front - 1 if crowding else y + 100, bar, (x, y)
    if feedback.blast is not None:
        front = view.bottom + 1000
        yield front - 1, feedback.blast.paint, pirate
    yield front, partial(feedback.hero.paint, voyage.pirate.sword), pirate


def _givers(sea: Sea, view: Rect) -> Iterator[_Standing]:
    near = view.inset(-80)
    for giver in sea.givers:
        if near.contains(*giver.position):
            paint = partial(markers.paint_giver, giver=giver)
            yield giver.position[1] + FEET, paint, giver.position


def _paint_screen(picture: Drawing, canvas: Canvas, x: float, y: float, _time: float) -> None:
    canvas.put(picture, x, y, alpha=0.7, snap=False)
