import pytest

from arcade_suite.audio.tracker import load_song
from arcade_suite.games.fruit_drop.art.scenery import PLACES, View

CHAPTERS = range(1, 16)


def test_each_chapter_has_a_backdrop_of_its_own():
    assert len({tuple(place(View(1280, 720))) for place in PLACES}) == len(CHAPTERS)


@pytest.mark.parametrize("view", [View(1280, 720), View(857, 1469)], ids=["wide", "tall"])
@pytest.mark.parametrize("place", PLACES)
def test_a_backdrop_goes_from_cyan_to_green_with_large_palms_in_both_corners(place, view):
    sky, *_, left, right = place(view)
    strip = sky.drawing.rasterise(1).image
    red, green, blue, _ = strip.getpixel((4, 0))
    assert red < 64 and 170 < green < blue
    red, green, blue, _ = strip.getpixel((4, strip.height - 1))
    assert green > max(red, blue, 190)
    assert left.x == 0 and right.x >= view.width and right.flip
    _, top, _, bottom = left.drawing.rasterise(1).image.getbbox()
    assert bottom - top > 360


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_each_chapter_has_a_song_that_loops_in_no_less_than_half_a_minute(chapter):
    song = load_song(f"fruit-drop-{chapter:02}")
    assert song.loop_start == 0 and song.seconds >= 30
