"""Whoever stands in the world, and who is in front of whom."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import itemgetter

from arcade_suite.core.geometry import Point
from arcade_suite.games.pixel_fruits.art.pirate import FEET
from arcade_suite.games.pixel_fruits.levels.model import Giver, Island
from arcade_suite.games.pixel_fruits.rules.enemy import Enemy
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views.feedback import Feedback
from arcade_suite.games.pixel_fruits.views.scenery import markers
from arcade_suite.games.pixel_fruits.views.scenery.props import Props, paint_again
from arcade_suite.graphics.canvas import Canvas

Standing = tuple[float, Callable[[Canvas, float, float, float], None], Point]
"""Where something meets the ground, what paints it, and its position."""

_CROWD = 60
_NOWHERE = math.inf, math.inf
_FOREMOST = 1e9


def paint_in_order(canvas: Canvas, standing: list[Standing], props: Props, time: float) -> None:
    for prop, alpha in props.hiding(set(map(itemgetter(2), standing))):
        standing.append((prop.y, partial(paint_again, prop.picture, alpha), (prop.x, prop.y)))
    for _, paint, (x, y) in sorted(standing, key=itemgetter(0)):
        paint(canvas, x, y, time)


def enemies(
    living: Iterable[Enemy],
    feedback: Feedback,
    island: Island | None,
    pirate: Point = _NOWHERE,
    blend: float = 1,
) -> Iterator[Standing]:
    """Those of other islands show no health bars."""
    for enemy in living:
        sprite = feedback.enemies[enemy.id]
        place = sprite.position(enemy, blend)
        depth, crowding = _depth(place, enemy.species.size, pirate)
        yield depth, partial(sprite.paint, enemy), place
        if enemy.chasing or enemy.turf is None or enemy.turf is island:
            bar = partial(sprite.paint_health, enemy)
            yield pirate[1] + FEET - 1 if crowding else place[1] + 100, bar, place


def givers(shown: Iterable[Giver], pirate: Point = _NOWHERE) -> Iterator[Standing]:
    for giver in shown:
        depth, _ = _depth(giver.position, 1, pirate)
        yield depth, partial(markers.paint_giver, giver=giver), giver.position


def hero(voyage: Voyage, feedback: Feedback, pirate: Point) -> Iterator[Standing]:
    """Nothing hides the pirate during a skill."""
    front = pirate[1] + FEET
    if feedback.blast is not None:
        front = _FOREMOST
        yield front - 1, feedback.blast.paint, pirate
    yield front, partial(feedback.hero.paint, voyage.pirate.sword), pirate


def _depth(place: Point, size: float, pirate: Point) -> tuple[float, bool]:
    """And whether it crowds the pirate, whom it then never hides."""
    if math.dist(place, pirate) < (crowd := _CROWD * size if size > 1 else _CROWD):
        return pirate[1] + FEET - 2 + (place[1] - pirate[1]) / crowd, True
    return place[1] + FEET * size, False
