import numpy as np
import pytest

from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import PixelArt, rgba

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


def test_a_rehearsal_makes_textures_and_shows_nothing(canvas):
    with canvas.rehearsal():
        canvas.put(STRIPES, 0, 0)
    assert len(canvas.textures) == 1 and shown(canvas, 0, 0, 1, 1) == bytes([0, 0, 255])


def test_many_pictures_at_once_are_as_each_is_alone(canvas):
    rows = [(10.5, 12, 2, 30, "#ff8000"), (30, 14.25, 1.5, -100, "#40ff40")]
    with canvas.moved(3, 2), canvas.faded(0.5):
        for x, y, scale, angle, tint in rows:
            canvas.put(STRIPES, x, y, scale=scale, angle=angle, tint=tint)
        alone = np.frombuffer(shown(canvas, 0, 0, 40, 30), np.uint8).astype(int)
        canvas.clear("#0000ff")
        x, y, scales, angles = np.array([row[:4] for row in rows]).T
        colors = np.array([rgba(row[4]) for row in rows]).T
        canvas.put_many([STRIPES], np.zeros(2, int), np.array([x, y]), scales, angles, colors)
    assert abs(np.frombuffer(shown(canvas, 0, 0, 40, 30), np.uint8) - alone).max() <= 1
