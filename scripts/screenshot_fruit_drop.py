"""Takes the pictures in docs/fruit-drop.md."""

from typing import TYPE_CHECKING, cast

from PIL import Image
from scene_scripts import scene
from studio import Studio, montage

from arcade_suite.core.dice import Dice
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.game import FRUIT_DROP
from arcade_suite.games.fruit_drop.levels.board import Fruit, Power, Tile
from arcade_suite.games.fruit_drop.levels.marks import combine
from arcade_suite.games.fruit_drop.rules.players import planner

if TYPE_CHECKING:
    from arcade_suite.games.fruit_drop.views.view import FruitDropView
    from arcade_suite.graphics.canvas import Canvas

PORTRAIT = 420, 720
BUSIEST_TICK = 138


def portraits(studio: Studio) -> Image.Image:
    """The menu card, a level and its victory, side by side."""
    studio.resize(PORTRAIT)
    studio.shell.start(FRUIT_DROP)
    shots = [studio.look(60)]
    studio.play(FRUIT_DROP.id, "level 26\nseed 1")
    shots.append(studio.look())
    view = cast("FruitDropView", studio.shell.view)
    while screen := view.play_screen if view.menu is None else None:
        start, end = planner(view.rules, Dice(0))
        screen.send("swap", *start, *end)
        view.tick()
        studio.shell.finish_script()
    return montage([*shots, studio.look(40)], columns=3, gap=10)


def chapter_map(studio: Studio) -> Image.Image:
    studio.shell.start(FRUIT_DROP)
    view = cast("FruitDropView", studio.shell.view)
    progress = view.campaign.progress
    progress.level, progress.stars = 114, {str(n): 3 - n * n % 7 % 3 for n in range(1, 114)}
    view.campaign.choose("114")
    view.show_map()
    return studio.look(10)


def strip(studio: Studio, tiles: list[Tile]) -> Image.Image:
    from arcade_suite.games.fruit_drop.views.pieces import paint_tile

    def paint(canvas: "Canvas") -> None:
        canvas.clear("#e3f4fd")
        for n, tile in enumerate(tiles):
            paint_tile(canvas, Strings(FRUIT_DROP.id, FRUIT_DROP.language), tile, 65 + 120 * n, 65)

    return studio.compose(paint, 120 * len(tiles) + 10, 130)


def main() -> None:
    words = "apple+ice kiwi+thick-ice grape+jelly orange+chain crate strong-crate iron-crate+kiwi"
    words += " stone"
    samples = [combine(word.split("+")) for word in words.split()]
    samples += Tile(Fruit.BANANA, fuse=9), Tile(Fruit.WATERMELON, star=True)
    with Studio() as studio:
        studio.shell.show_game(scene(FRUIT_DROP))
        studio.keep("fruit-drop-play", studio.look(BUSIEST_TICK))
        studio.keep("fruit-drop-powers", strip(studio, [Tile(power=power) for power in Power]))
        studio.keep("fruit-drop-obstacles", strip(studio, samples))
        studio.keep("fruit-drop-map", chapter_map(studio))
        studio.keep("fruit-drop-portrait", portraits(studio))


if __name__ == "__main__":
    main()
