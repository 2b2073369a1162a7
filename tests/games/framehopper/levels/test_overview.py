"""The picture of a whole level."""

import pytest
from PIL import Image, ImageChops

from arcade_suite.games.framehopper.editor import overview
from arcade_suite.games.framehopper.editor.overview import ROUTE_COLOR, STUCK_COLOR, draw_overview
from arcade_suite.games.framehopper.editor.starter import starter_level
from arcade_suite.games.framehopper.levels.ascii import BALLOONS, KINDS, TILES, parse_ascii
from arcade_suite.games.framehopper.levels.model import Theme
from arcade_suite.graphics.pictures import rgba

LEVEL = starter_level("hills", Theme.MEADOW)
ROUTE = [(x, 160.0) for x in range(40, 140, 2)] + [(140.0, y) for y in range(160, 59, -2)]


def test_the_route_is_drawn_at_chest_height_and_a_cross_marks_where_it_gave_out():
    won, stuck = (draw_overview(LEVEL, ROUTE, finished=finished) for finished in (True, False))
    assert won.size == (64 * 16, 12 * 16)
    assert won.getpixel((90, 150)) == rgba(ROUTE_COLOR)[:3]
    assert won.getpixel((145, 55)) != stuck.getpixel((145, 55)) == rgba(STUCK_COLOR)[:3]


@pytest.mark.parametrize("symbol", [*sorted(TILES.keys() - {"."}), *KINDS, *BALLOONS])
def test_every_tile_and_thing_shows(symbol):
    with_it, without = (draw_overview(parse_ascii(f"....{cell}")) for cell in (symbol, "."))
    assert ImageChops.difference(with_it, without).crop((64, 0, 80, 16)).getbbox()


@pytest.mark.parametrize("theme", Theme)
def test_the_backdrop_fills_a_tall_level_as_it_fills_one_screen(theme):
    low, tall = (
        draw_overview(parse_ascii(f"theme: {theme}\n---\n" + ("." * 16 * n + "\n") * 12 * n))
        for n in (1, 3)
    )
    assert tall.resize(low.size, Image.Resampling.NEAREST).tobytes() == low.tobytes()


def test_a_vast_level_is_drawn_smaller(monkeypatch):
    monkeypatch.setattr(overview, "MAX_PIXELS", 20_000)
    assert draw_overview(LEVEL, ROUTE).size == (64 * 4, 12 * 4)
