import numpy as np
import pytest
from PIL import Image


@pytest.fixture
def draw(window):
    """Draws an image smoothly on black, in a rectangle of pixels, and gives the reds."""
    from arcade_suite.backend.layer import Layer, pack
    from arcade_suite.backend.sprites import Atlas
    from arcade_suite.backend.surface import Surface

    def draw(image, size, *, grows=False):
        surface = Surface(window, (size, size), offscreen=True)
        atlas = Atlas((64, 64), window.ctx, 1)
        atlas.hold(Image.new("RGBA", (20, 20), "black"))
        slot = atlas.hold(image.convert("RGBA"))
        if grows:
            atlas.hold(Image.new("RGBA", (60, 60), "black"))
            assert atlas.size == (128, 64)
        surface.clear("#000000")
        sprite = pack(size / 2, size / 2, 0, size, size, slot, b"\xff" * 4)
        Layer(atlas).draw(bytearray(sprite), pixelated=False)
        return np.asarray(surface.image())[..., 0].astype(int)

    return draw


def test_a_sprite_on_whole_pixels_is_not_blurred(draw):
    stripes = np.tile(np.array([0, 255], np.uint8), (16, 8))
    assert abs(draw(Image.fromarray(stripes), 16) - stripes).max() <= 2


@pytest.mark.parametrize("grows", [False, True])
def test_an_enlarged_sprite_is_solid_into_its_corners(draw, grows):
    assert draw(Image.new("L", (4, 4), 255), 32, grows=grows).min() >= 253
