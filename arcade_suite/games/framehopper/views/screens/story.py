"""The opening and the ending: a picture to a page, with its words typed out beneath."""

from functools import partial

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.art.palette import BLACK, CREAM
from arcade_suite.games.framehopper.art.story import cinema, scenes
from arcade_suite.games.framehopper.views.layout import HEIGHT, WIDTH
from arcade_suite.games.framehopper.views.pen import put_all, write
from arcade_suite.games.framehopper.views.screens.slides import Slide
from arcade_suite.graphics.canvas import Canvas

OPENING = (scenes.movie_night, scenes.the_cut, scenes.the_thieves, scenes.setting_out)
ENDING = (scenes.a_wrap, scenes.the_splice, scenes.the_premiere, scenes.the_back_row)
OUTTAKES = (scenes.the_outtakes,)
"""For one who has found every reel."""

CAPTION = Rect(0, cinema.HEIGHT, WIDTH, HEIGHT - cinema.HEIGHT)
_MARGIN = 12
_LETTERS_A_TICK = 2


def story(pictures: tuple[scenes.Scene, ...], strings: Strings) -> list[Slide]:
    return [Slide(partial(_paint_page, scene, words_of(scene, strings))) for scene in pictures]


def words_of(scene: scenes.Scene, strings: Strings) -> list[str]:
    """A picture's words have its name as their key."""
    return font.wrap(strings(f"story.{scene.__name__}").upper(), WIDTH - 2 * _MARGIN)


def paint_caption_band(canvas: Canvas) -> None:
    canvas.fill(CAPTION, BLACK)
    canvas.fill(Rect(0, CAPTION.top + 1, WIDTH, 1), CREAM)


def _paint_page(scene: scenes.Scene, lines: list[str], canvas: Canvas, tick: int) -> None:
    put_all(canvas, scene(tick))
    paint_caption_band(canvas)
    typed = tick * _LETTERS_A_TICK
    for row, line in enumerate(lines):
        write(canvas, line[: max(typed, 0)], _MARGIN, CAPTION.top + 9 + row * (font.LINE + 1))
        typed -= len(line)
