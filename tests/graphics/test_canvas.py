import pytest
from PIL import Image

from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics import art_cache
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import PixelArt
from arcade_suite.graphics.pixel_canvas import PixelCanvas
from arcade_suite.graphics.text import TextStyle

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


def test_a_fill_is_even_to_its_corners(canvas):
    canvas.fill(canvas.rect, "#ffffff")
    assert set(shown(canvas, 0, 0, 40, 30)) == {255}


@pytest.mark.parametrize("by_numpy", [False, True])
def test_a_consoles_pixels_are_stretched_between_black_bars(window, by_numpy):
    screen = Surface(window, (40, 10), offscreen=True)
    screen.clear("#00ff00")
    canvas = PixelCanvas(screen, (6, 2), aspect=3)
    canvas._enlarger = canvas._enlarger if by_numpy else None
    canvas.put(STRIPES, 0, 0, tint="#ff8000")
    canvas.finish()
    wanted = Image.new("RGB", (40, 10))
    wanted.paste("#ff8000", (5, 0), STRIPES.rasterise(5).image.getchannel("R"))
    assert screen.image().tobytes() == wanted.tobytes()


def test_a_long_path_breaks_after_a_slash(canvas):
    path, style = "/home/someone/levels/hills.tmx", TextStyle(20)
    lines = canvas.wrap(path, style, canvas.measure(path, style) - 20)
    assert lines == ("/home/someone/levels/", "hills.tmx")


def test_a_backdrop_that_was_kept_comes_back_the_same_without_being_painted(canvas, monkeypatch):
    monkeypatch.setattr(art_cache, "_WORTH_KEEPING", -1)
    painted = canvas.compose(lambda on: on.put(STRIPES, 3, 1, tint="#ff8000"), canvas.rect, 1)
    kept = canvas.compose(lambda on: on.paste(painted, 0, 0), canvas.rect, 1, keep_as="test")
    again = canvas.compose(pytest.fail, canvas.rect, 1, keep_as="test")
    assert painted.image() == kept.image() == again.image()


def test_a_wash_runs_from_top_to_bottom_and_is_even_across(canvas):
    canvas.wash(canvas.rect, "#000000", "#ff0000")
    rows = [shown(canvas, 0, y, 40, 1) for y in range(30)]
    assert all(row == row[:3] * 40 and row[2] == 0 for row in rows)
    assert [row[0] for row in rows] == pytest.approx([8.5 * (y + 0.5) for y in range(30)], abs=1)


def test_a_shadow_fades_away_from_its_panel_and_never_shows_through_it(canvas):
    canvas.panel(Panel("#00000000", 3, None, 0, "#000000", (0, 3), 2), Rect(8, 6, 24, 12))
    blues = shown(canvas, 20, 0, 1, 30)[2::3]
    assert set(blues[6:18]) == {255}
    assert blues[18] < 60 and list(blues[18:]) == sorted(blues[18:]) and blues[-1] == 255


def test_what_is_faded_lets_the_ground_through(canvas):
    with canvas.faded(0.5), canvas.faded(0.5):
        canvas.fill(Rect(0, 0, 9, 9), "#ff0000")
    canvas.fill(Rect(20, 0, 9, 9), "#ff0000")
    assert list(shown(canvas, 4, 4, 1, 1)) == pytest.approx([64, 0, 191], abs=1)
    assert list(shown(canvas, 24, 4, 1, 1)) == [255, 0, 0]
