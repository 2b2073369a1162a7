"""A large canvas shows rough art at once, and then the very pixels of one that waited."""

import threading
import time
from functools import partial
from unittest.mock import create_autospec

import numpy as np
import pytest

from arcade_suite.backend.atlas import Atlas
from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics import composition, renderer, svg
from arcade_suite.graphics.art_cache import ART_CACHE
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import Drawing, Silhouette
from arcade_suite.graphics.text import TextStyle

BALL, SUN, MOON = (Drawing(70, 70, svg.circle(35, 35, 30, fill)) for fill in ("red", "gold", "tan"))


@pytest.fixture
def picture(window, tmp_path, monkeypatch):
    monkeypatch.setattr(ART_CACHE, "_folder", None)
    monkeypatch.setattr(composition, "_BAND", 27_000)  # It then takes seven.

    def picture(*, drafts):
        """A canvas, and what looks at a frame of it."""
        canvas = Canvas(Surface(window, (600, 300), offscreen=True), 3, atlas_size=(256, 256))
        if drafts:
            canvas.allow_drafts()
        sky = canvas.compose(lambda on: on.put(SUN, 50, 50), canvas.rect, 3, keep_as="sky")
        whole = canvas.compose(lambda on: on.paste(sky, 0, 0), canvas.rect, 3)
        canvas.preload(MOON)

        def look():
            canvas.paste(whole, 0, 0)
            canvas.keep(Canvas.put, BALL, 110, 50)
            canvas.put(Silhouette(MOON), 160, 60, angle=20)
            canvas.finish()
            return np.asarray(canvas.surface.image()).astype(int)

        return canvas, look

    return picture


def finish(canvas):
    while not canvas.is_finished:
        canvas.collect()
        canvas.do_chores()
        time.sleep(0.005)


@pytest.mark.parametrize("process_fails", [False, True])
def test_drafts_lie_in_the_right_places_and_give_way_to_sharp_art(
    picture, monkeypatch, process_fails
):
    if process_fails:
        monkeypatch.setattr(renderer, "_start_process", lambda: 1 / 0)
    sharp = picture(drafts=False)[1]()
    canvas, look = picture(drafts=True)
    assert 0.2 < abs(look() - sharp).mean() < 4
    finish(canvas)
    assert abs(look() - sharp).max() <= 1


def test_only_sharp_art_is_kept_for_the_next_start(picture, tmp_path):
    sharp = picture(drafts=False)[1]()
    ART_CACHE.keep_in(tmp_path)
    picture(drafts=True)[0].release()  # Left while it was still rough.
    renderer.in_background(list).result()
    assert abs(picture(drafts=False)[1]() - sharp).max() <= 1


@pytest.mark.parametrize("drafts", [False, True])
def test_a_chore_composes_the_same_picture_with_one_texture_at_each_step(
    picture, monkeypatch, drafts
):
    def paint(on):
        on.panel(Panel("teal"), Rect(5, 5, 190, 90))
        for number, ball in enumerate((BALL, SUN, MOON)):
            on.put(ball, 40 + 60 * number, 50)
        on.text("Sky", 100, 50, TextStyle(30, outline="navy"))

    def chore():
        made.append((yield from canvas.composing(paint, canvas.rect, 3)))

    canvas, _ = picture(drafts=False)
    at_once = np.asarray(canvas.compose(paint, canvas.rect, 3).image()).astype(int)
    (canvas, _), made = picture(drafts=drafts), []
    monkeypatch.setattr(Atlas, "hold", hold := create_autospec(Atlas.hold, side_effect=Atlas.hold))
    canvas.carry_on(chore())
    while not canvas.is_finished:
        hold.reset_mock()
        canvas.collect()
        canvas.do_chores(0)
        assert hold.call_count <= 1
    assert abs(np.asarray(made[0].image()) - at_once).max() <= 1


def test_hurried_work_is_done_first():
    gate, done = threading.Event(), []
    renderer.in_background(gate.wait)
    work = [renderer.in_background(partial(done.append, n)) for n in range(3)]
    renderer.hurry(work[2])
    gate.set()
    work[1].result()
    assert done == [2, 0, 1]
