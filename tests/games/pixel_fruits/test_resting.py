"""Who is part of the underlay, and how much of it each one covers."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from arcade_suite.backend.surface import Surface
from arcade_suite.core.settings import Settings
from arcade_suite.games.pixel_fruits.art import cast
from arcade_suite.games.pixel_fruits.art.islands import props_of
from arcade_suite.games.pixel_fruits.levels.model import Home, Prop
from arcade_suite.games.pixel_fruits.levels.vocabulary import LARGEST_ENEMY, SMALLEST_ENEMY
from arcade_suite.games.pixel_fruits.rules.enemy import Enemy
from arcade_suite.games.pixel_fruits.views.actors.enemy_sprite import EnemySprite
from arcade_suite.games.pixel_fruits.views.scenery import markers
from arcade_suite.games.pixel_fruits.views.scenery.camera import Camera
from arcade_suite.games.pixel_fruits.views.scenery.props import Props
from arcade_suite.games.pixel_fruits.views.scenery.sea import Water
from arcade_suite.games.pixel_fruits.views.world import beat_of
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


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280), (2560, 720)])
def test_only_a_sea_with_a_multitude_in_sight_sways_coarsely(size):
    camera = Camera(Mock(width=size[0], height=size[1], scale=1), SEA.bounds)
    assert beat_of(SEA, camera) == 0.1
    for count, beat in ((79, 0.1), (80, 0.2), (160, 0.3), (300, 0.3)):
        assert beat_of(replace(SEA, homes=SEA.homes[:1] * count), camera) == pytest.approx(beat)


def test_a_prop_that_is_shown_again_does_not_cover_the_one_in_front_of_it():
    places = (
        ("bandit-tent", 500, 500),
        ("barrel", 465, 510),
        ("barrel", 450, 520),
        ("barrel", 900, 520),
    )
    props = Props(replace(SEA, props=tuple(Prop(*place) for place in places)))
    shown = [(prop.x, alpha) for prop, alpha in props.hiding([(520, 430)])]
    assert shown == [(500, 0.7), (465, 1), (450, 1)]


def test_no_foam_or_wave_lies_on_a_prop():
    canvas, water = Mock(), Water(SEA)
    for time in MOMENTS:
        water.paint(canvas, SEA.bounds, time)
    places = {call.args[1:] for call in canvas.put.call_args_list}
    assert len(places) > 1000
    assert not [at for prop in props_of(SEA) for at in places if prop.rect.contains(*at)]
