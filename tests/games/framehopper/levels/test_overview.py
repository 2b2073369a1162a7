"""The picture of a whole level."""

import numpy as np

from arcade_suite.games.framehopper.editor import overview
from arcade_suite.games.framehopper.editor.overview import ROUTE_COLOR, STUCK_COLOR, draw_overview
from arcade_suite.games.framehopper.editor.starter import starter_level
from arcade_suite.games.framehopper.level.model import Theme
from arcade_suite.graphics.pictures import rgba

LEVEL = starter_level("hills", Theme.MEADOW)
ROUTE = [(40.0, 160.0), (140.0, 160.0), (140.0, 60.0)]


def test_the_route_is_drawn_at_chest_height_and_a_cross_marks_where_it_gave_out():
    won, stuck = (draw_overview(LEVEL, ROUTE, finished=finished) for finished in (True, False))
    assert won.size == (64 * 16, 12 * 16)
    assert won.getpixel((90, 150)) == rgba(ROUTE_COLOR)[:3]
    assert won.getpixel((145, 55)) != stuck.getpixel((145, 55)) == rgba(STUCK_COLOR)[:3]


def test_no_seam_shows_between_the_pieces_that_it_is_drawn_in(monkeypatch):
    whole = draw_overview(LEVEL)
    monkeypatch.setattr(overview, "_BLOCK", 7)
    assert np.array_equal(draw_overview(LEVEL), whole)


def test_a_vast_level_is_drawn_smaller(monkeypatch):
    monkeypatch.setattr(overview, "MAX_PIXELS", 20_000)
    assert draw_overview(LEVEL, ROUTE).size == (64 * 4, 12 * 4)
