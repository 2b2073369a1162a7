"""The world as the camera sees it, from the water up."""

import math
import string
from collections.abc import Callable, Iterator
from functools import partial

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.pixel_fruits.art import cast, goods, icons, islands, skills, sparks
from arcade_suite.games.pixel_fruits.art.pirate import FEET
from arcade_suite.games.pixel_fruits.art.shapes import GOLD, OCEAN
from arcade_suite.games.pixel_fruits.rules.quests import OFFERS
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views.actors import enemy_sprite, hero_sprite
from arcade_suite.games.pixel_fruits.views.feedback import LETTERING, Feedback
from arcade_suite.games.pixel_fruits.views.scenery import markers, sea
from arcade_suite.games.pixel_fruits.views.scenery.camera import Camera
from arcade_suite.games.pixel_fruits.views.scenery.ground import Ground
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing

_Standing = tuple[float, Callable[[Canvas, float, float, float], None], Point]
"""Where something meets the ground, what paints it, and its position."""

_CROWD = 60
_HIDING_PLACES = [
    (prop, (prop.rect.left - 14, prop.rect.top - FEET, prop.rect.right + 14, prop.y - FEET))
    for prop in islands.PROPS
]


class WorldView:
    """It serves one canvas, whose chores make every texture that play needs in advance."""

    def __init__(self, canvas: Canvas, words: Words) -> None:
        self._canvas = canvas
        self._camera = Camera(canvas)
        canvas.chores.append(partial(self._preload, words))
        self._ground = Ground(canvas, self._camera, words)

    def _preload(self, words: Words) -> None:
        canvas = self._canvas
        with canvas.moved(0, 0, self._camera.zoom):
            # The atlas packs in rows, and wastes least when the tallest come first.
            scenery = [*(prop.picture for prop in islands.PROPS), *sparks.PICTURES]
            canvas.preload(*sorted(scenery, key=lambda picture: -picture.height))
            canvas.preload(
                *hero_sprite.PICTURES, *enemy_sprite.PICTURES, *cast.PICTURES, icons.POINTER
            )
            canvas.preload_text(string.digits, enemy_sprite.LEVEL)
            for key, style in LETTERING.items():
                sample = words(key, damage=0, beli=0, exp=0)
                canvas.preload_text(sample + string.digits, style)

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
            sea.paint_sea(canvas, view, time)
            feedback.underfoot.paint(canvas)
            if feedback.blast is not None:
                feedback.blast.paint_ring(canvas)
            if (target := voyage.target) is not None:
                x, y = feedback.enemies[target.id].position(target, blend)
                canvas.put(cast.TARGET_RING, x, y + FEET - 1, tint=GOLD)
            standing = [*_fighters(voyage, feedback, view, pirate, blend)]
            standing += [*_screens(list({place for _, _, place in standing})), *_givers(view)]
            for _, paint, (x, y) in sorted(standing, key=lambda thing: thing[0]):
                paint(canvas, x, y, time)
            markers.paint_recharge(canvas, voyage.pirate, *pirate)
            markers.paint_compass(canvas, voyage, pirate, time)
            feedback.particles.paint(canvas)
            sea.paint_gulls(canvas, view, time)
            for labels in feedback.labels:
                labels.paint(canvas)
        canvas.flush()


def _fighters(
    voyage: Voyage, feedback: Feedback, view: Rect, pirate: Point, blend: float
) -> Iterator[_Standing]:
    """A crowd and its health bars never hide the pirate, and nothing does during a skill."""
    near, front = view.inset(-60), pirate[1] + FEET
    for enemy in voyage.living:
        sprite = feedback.enemies[enemy.id]
        x, y = sprite.position(enemy, blend)
        if near.contains(x, y):
            crowding = math.dist((x, y), pirate) < _CROWD
            depth = front - 2 + (y - pirate[1]) / _CROWD if crowding else y + FEET
            yield depth, partial(sprite.paint, enemy), (x, y)
            yield front - 1 if crowding else y + 100, partial(sprite.paint_health, enemy), (x, y)
    if feedback.blast is not None:
        front = view.bottom + 1000
        yield front - 1, feedback.blast.paint, pirate
    yield front, partial(feedback.hero.paint, voyage.pirate.sword), pirate


def _givers(view: Rect) -> Iterator[_Standing]:
    for giver in OFFERS:
        if view.inset(-80).contains(*giver.position):
            paint = partial(markers.paint_giver, giver=giver)
            yield giver.position[1] + FEET, paint, giver.position


def _screens(places: list[Point]) -> Iterator[_Standing]:
    """Props are part of the ground. One is shown again, see-through, over whoever is behind it."""
    for prop, (left, top, right, bottom) in _HIDING_PLACES:
        for x, y in places:
            if left < x < right and top < y < bottom:
                yield prop.y, partial(_paint_screen, prop.picture), (prop.x, prop.y)
                break


def _paint_screen(picture: Drawing, canvas: Canvas, x: float, y: float, _time: float) -> None:
    canvas.put(picture, x, y, alpha=0.7, snap=False)
