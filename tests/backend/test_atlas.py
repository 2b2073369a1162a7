from contextlib import suppress
from random import Random

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image


@pytest.fixture
def draw(window):
    """Draws an image smoothly on black, in a rectangle of pixels, and gives the reds."""
    from arcade_suite.backend.atlas import Atlas, bordered
    from arcade_suite.backend.layer import Layer, pack
    from arcade_suite.backend.surface import Surface

    def draw(image, size, *, grows=False):
        surface = Surface(window, (size, size), offscreen=True)
        atlas = Atlas((64, 64), window.ctx, 1)
        atlas.hold(bordered(Image.new("RGBA", (20, 20), "black")))
        slot = atlas.hold(bordered(image.convert("RGBA")))
        if grows:
            atlas.hold(bordered(Image.new("RGBA", (60, 100), "black")))
            assert atlas.size == (128, 128)
        surface.clear("#000000")
        sprite = pack(size / 2, size / 2, 0, size, size, slot, b"\xff" * 4)
        Layer(atlas).draw(bytearray(sprite), surface.projection, pixelated=False)
        return np.asarray(surface.image())[..., 0].astype(int)

    return draw


def test_a_sprite_on_whole_pixels_is_not_blurred(draw):
    stripes = np.tile(np.array([0, 255], np.uint8), (16, 8))
    assert abs(draw(Image.fromarray(stripes), 16) - stripes).max() <= 2


@pytest.mark.parametrize("grows", [False, True])
def test_an_enlarged_sprite_is_solid_into_its_corners(draw, grows):
    assert draw(Image.new("L", (4, 4), 255), 32, grows=grows).min() >= 253


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(1, 90), st.integers(1, 90)), max_size=25))
def test_pictures_never_overlap_or_leave_the_atlas(window, sizes):
    from arcade_suite.backend.atlas import AllocatorException, Skyline

    skyline, taken = Skyline(130, 200), np.zeros((400, 400), int)
    for width, height in sizes:
        with suppress(AllocatorException):
            x, y = skyline.alloc(width, height)
            taken[y : y + height, x : x + width] += 1
    assert taken.max() == bool(sizes) and taken[:200, :130].sum() == taken.sum()


def test_an_atlas_grows_for_any_shapes_and_keeps_every_picture(window):
    from arcade_suite.backend.atlas import Atlas

    atlas, random = Atlas((64, 64), window.ctx, 1), Random(1)
    shapes = [random.choice([(9, 9), (300, 5), (5, 300), (40, 70)]) for _ in range(60)]
    for number, shape in enumerate(shapes, 1):
        atlas.hold(np.full(shape, number, np.uint32))
    counts = np.bincount(np.frombuffer(atlas.texture.read(), np.uint32).clip(max=61))
    assert list(counts[1:61]) == [height * width for height, width in shapes]
