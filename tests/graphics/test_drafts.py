"""A large canvas shows rough art at once, and then the very pixels of one that waited."""

import threading
import time
from functools import partial

import numpy as np
import pytest

from arcade_suite.backend.surface import Surface
from arcade_suite.graphics import composition, renderer, svg
from arcade_suite.graphics.art_cache import ART_CACHE
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing, Silhouette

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


def test_hurried_work_is_done_first():
    gate, done = threading.Event(), []
    renderer.in_background(gate.wait)
    work = [renderer.in_background(partial(done.append, n)) for n in range(3)]
    renderer.hurry(work[2])
    gate.set()
    work[1].result()
    assert done == [2, 0, 1]
