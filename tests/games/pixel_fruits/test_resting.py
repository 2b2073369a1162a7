"""Who is part of the underlay, and how much of it each one covers."""

from dataclasses import replace

import pytest

from arcade_suite.backend.surface import Surface
from arcade_suite.core.settings import Settings
from arcade_suite.games.pixel_fruits.art import cast
from arcade_suite.games.pixel_fruits.levels.model import Home
from arcade_suite.games.pixel_fruits.levels.vocabulary import LARGEST_ENEMY, SMALLEST_ENEMY
from arcade_suite.games.pixel_fruits.rules.enemy import Enemy
from arcade_suite.games.pixel_fruits.views.actors.enemy_sprite import EnemySprite
from arcade_suite.games.pixel_fruits.views.scenery import markers
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.motion import Motion
from tests.games.pixel_fruits.helpers import SEA

HOME, AFAR = (200, 200), (900, 900)
MOMENTS = [n * 0.3 for n in range(9)]


@pytest.fixture
def canvas(window):
    canvas = Canvas(Surface(window, (400, 400), offscreen=True), 1)
    canvas.clear("#000000")
    return canvas


def at_home(species):
    enemy = Enemy(0, species, HOME, HOME, species.hp, None)
    return enemy, EnemySprite(SEA, Home(species, HOME), Motion(), Settings())


def is_all_inside(canvas, extent):
    canvas.finish()
    left, top, right, bottom = canvas.surface.image().getbbox()
    canvas.clear("#000000")
    return extent.contains(left, top) and extent.contains(right - 1, bottom - 1)


@pytest.mark.parametrize("size", [None, SMALLEST_ENEMY, LARGEST_ENEMY])
def test_a_resting_enemy_stays_inside_its_extent(canvas, size):
    for species in {home.species for home in SEA.homes}:
        enemy, sprite = at_home(replace(species, size=size or species.size))
        for time in MOMENTS:
            sprite.paint(enemy, canvas, *HOME, time)
        sprite.paint_health(enemy, canvas, *HOME, 0)
        assert is_all_inside(canvas, sprite.extent), species.kind


def test_a_giver_stays_inside_its_extent(canvas):
    for look in cast.GIVERS:
        giver = replace(SEA.givers[0], look=look, position=HOME)
        for time in MOMENTS:
            markers.paint_giver(canvas, *HOME, time, giver=giver)
        assert is_all_inside(canvas, markers.extent_of(giver)), look


def test_an_enemy_is_astir_until_it_has_nothing_left_to_show():
    enemy, sprite = at_home(SEA.homes[0].species)
    assert not sprite.is_astir(enemy, AFAR) and sprite.is_astir(enemy, (HOME[0] + 50, HOME[1]))
    enemy.hp //= 2
    for stir in (lambda: sprite.reel(enemy.seen, AFAR), sprite.arrive):
        stir()
        assert sprite.is_astir(enemy, AFAR)
        for _ in range(60):
            sprite.tick(enemy, AFAR)
        assert not sprite.is_astir(enemy, AFAR)
    enemy.chasing = True
    assert sprite.is_astir(enemy, AFAR)
