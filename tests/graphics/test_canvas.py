from unittest.mock import Mock

import pytest
from PIL import ImageChops

from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.effects import Burst, FloatingText, Particles
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import PixelArt
from arcade_suite.graphics.text import TextStyle
from arcade_suite.graphics.underlay import Underlay

STRIPES = PixelArt.from_grid("wkwkwk kwkwkw", {"w": "#ffffff", "k": "#000000"})


@pytest.fixture
def canvas(window):
    canvas = Canvas(Surface(window, (40, 30), offscreen=True), 1, atlas_size=(256, 256))
    canvas.clear("#0000ff")
    return canvas


def shown(canvas, left, top, width, height):
    canvas.finish()
    return canvas.surface.image().crop((left, top, left + width, top + height)).tobytes()


def test_a_picture_on_whole_pixels_is_not_blurred(canvas):
    canvas.put(STRIPES, 7.3, 4.8)
    assert shown(canvas, 7, 5, 6, 2) == STRIPES.image.convert("RGB").tobytes()


@pytest.mark.parametrize("shift", [(0, 0), (-3, 2), (4, -4)])
def test_a_backdrop_larger_than_the_surface_moves_and_is_clipped(canvas, shift):
    with canvas.moved(*shift), canvas.clipped(Rect(-9, -9, 29, 99)):
        canvas.backdrop(lambda on: on.put(STRIPES, 10, 10), canvas.rect.inset(-5))
    assert (
        shown(canvas, 10 + shift[0], 10 + shift[1], 6, 2) == STRIPES.image.convert("RGB").tobytes()
    )
    assert shown(canvas, 19 + shift[0], 0, 2, 1) == bytes([0, 0, 0, 0, 0, 255])


def test_a_frame_looks_as_its_panel_does(canvas):
    ring, rect = Panel("none", 6, "#ff0000", 2), Rect(3, 3, 34, 24)
    canvas.panel(ring, rect)
    as_a_panel = list(shown(canvas, 0, 0, 40, 30))
    canvas.clear("#0000ff")
    canvas.frame(ring, rect)
    assert list(shown(canvas, 0, 0, 40, 30)) == as_a_panel


def test_a_rehearsal_shows_nothing_and_leaves_a_chore_for_each_texture(canvas):
    def paint(on):
        on.put(STRIPES, 0, 0)
        on.text("abba", 20, 20, TextStyle(14))

    with canvas.rehearsal():
        canvas.keep(paint)
    assert len(canvas.textures) == 0 and len(canvas.chores) == 3
    assert shown(canvas, 0, 0, 40, 30) == bytes([0, 0, 255]) * 1200
    canvas.do_chores()
    assert len(canvas.textures) == 3
    canvas.keep(paint)
    assert (
        shown(canvas, 0, 0, 40, 30)
        == canvas.compose(lambda on: (on.clear("#0000ff"), paint(on)), canvas.rect, 1)
        .image()
        .tobytes()
    )


@pytest.mark.parametrize(("drag", "gravity"), [(0, 0), (0, 900), (0.08, 0), (0.06, -260)])
def test_a_particle_is_where_its_steps_would_take_it_and_ends_on_time(drag, gravity):
    burst = Burst((STRIPES,), 1, (300, 300), (0.51, 0.51), spread=0, gravity=gravity, drag=drag)
    particles, canvas = Particles(), Mock(blend=1)
    particles.emit(burst, 10, 20, heading=0)
    place, step = complex(10, 20), complex(5, 0)
    for _ in range(30):
        step = step * (1 - drag) + 1j * gravity / 3600
        place += step
        particles.tick()
        particles.paint(canvas)
        assert canvas.strew.call_args.args[2][0][0] == pytest.approx(place)
    particles.tick()
    assert not particles


def test_an_underlay_is_painted_again_only_for_a_new_state_or_a_view_that_has_left_it(canvas):
    underlay, areas = Underlay(margin=6), []

    def paint(on, area):
        areas.append(area)
        on.clear("#00ff00")
        on.put(STRIPES, 20, 10)

    for left, state, paintings in (
        (0, "a", 1),
        (5, "a", 1),
        (-5, "a", 1),
        (7, "a", 2),
        (7, "b", 3),
    ):
        canvas.clear("#0000ff")
        with canvas.moved(-left, 0):
            underlay.show(canvas, canvas.rect.moved(left, 0), paint, state, {})
        assert len(areas) == paintings
        assert shown(canvas, 20 - left, 10, 6, 2) == STRIPES.image.convert("RGB").tobytes()
        assert bytes([0, 0, 255]) not in [bytes(p) for p in canvas.surface.image().getdata()]
    canvas.compose(lambda _: None, canvas.rect, 1)  # It may be something that it shows.
    underlay.show(canvas, canvas.rect.moved(7, 0), paint, "b", {})
    assert len(areas) == 4


def test_an_underlay_paints_only_the_place_of_what_leaves_it_or_comes_back(canvas):
    underlay, areas = Underlay(), []
    homes = {"left": Rect(2, 4, 6, 2), "right": Rect(30, 20, 6, 2), "afar": Rect(90, 4, 6, 2)}

    def paint(on, area):
        areas.append(area)
        on.clear("#00ff00")
        for name in homes.keys() - gaps:
            if area.overlaps(homes[name]):
                on.put(STRIPES, *homes[name][:2])

    for away, painted in (
        ((), [canvas.rect]),
        (("left",), [homes["left"]]),
        (("left", "afar"), []),
        (("right",), [Rect(2, 4, 34, 18)]),
        ((), [homes["right"]]),
    ):
        gaps = {name: homes[name] for name in away}
        areas.clear()
        underlay.show(canvas, canvas.rect, paint, "a", gaps)
        assert areas == painted
        for name in ("left", "right"):
            is_there = shown(canvas, *homes[name]) == STRIPES.image.convert("RGB").tobytes()
            assert is_there == (name not in away)


def test_strewn_copies_look_as_they_would_if_each_were_put(canvas):
    copies = [(9.3 + 8j, 1.5, 30, 1), (22 + 14.5j, 0.8, -100, 0.5), (5 + 20j, 2, 0, 0.8)]
    with canvas.moved(3, 2), canvas.faded(0.9):
        canvas.strew(STRIPES, "#ffcc00", copies)
        strewn = shown(canvas, *canvas.rect)
        canvas.clear("#0000ff")
        for at, scale, angle, alpha in copies:
            canvas.put(
                STRIPES, at.real, at.imag, scale=scale, angle=angle, alpha=alpha, tint="#ffcc00"
            )
    assert strewn == shown(canvas, *canvas.rect) != bytes([0, 0, 255]) * 1200


@pytest.mark.parametrize("word", ["Şogun", "475", "Z/X→"])
def test_a_joined_word_looks_like_its_letters(window, word):
    canvas = Canvas(Surface(window, (200, 60), offscreen=True), 1.5)
    style, pictures = TextStyle(20, "#ffcc00", outline="#102040", shadow="#00000080"), []
    for joined in (False, True):
        canvas.clear("#4080ff")
        canvas.text(word, 66, 20, style._replace(joined=joined))
        canvas.finish()
        pictures.append(canvas.surface.image())
    assert len(pictures[0].getcolors(9999)) > 50
    assert max(high for _, high in ImageChops.difference(*pictures).getextrema()) <= 3


def test_a_joined_word_of_any_length_is_shown(canvas):
    blank = shown(canvas, *canvas.rect)
    canvas.text("W" * 3000, 20, 15, TextStyle(20, joined=True))
    assert shown(canvas, *canvas.rect) != blank


def test_new_labels_are_spread_until_none_covers_another():
    labels, canvas, style = FloatingText(), Mock(lag=0), TextStyle(20)
    labels.add("-5", 300, 100, style)
    for x in (100, 104, 96):
        labels.add("-1080", x, 100, style)
    labels.spread()
    labels.paint(canvas)
    places = [call.args[1:3] for call in canvas.text.call_args_list]
    assert places == [(300, 100), (100, 100), (104, 120), (96, 140)]


def test_a_huge_atlas_is_the_first_chore_and_keeps_what_was_in_it(window):
    canvas = Canvas(Surface(window, (40, 30), offscreen=True), 1, atlas_size=(3200, 4000))
    canvas.put(STRIPES, 0, 0)
    before = shown(canvas, 0, 0, 6, 2)
    assert canvas.textures.atlas.size == (2048, 2048)
    canvas.do_chores(0)
    canvas.clear("#0000ff")
    canvas.put(STRIPES, 0, 0)
    assert canvas.textures.atlas.size == (3200, 4000) and shown(canvas, 0, 0, 6, 2) == before
