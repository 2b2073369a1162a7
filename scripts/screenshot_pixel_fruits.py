"""Takes the pictures in docs/pixel-fruits.md."""

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from PIL import Image
from scene_scripts import scene
from studio import Studio, montage

from arcade_suite.games.pixel_fruits.game import PIXEL_FRUITS
from arcade_suite.games.pixel_fruits.levels.catalogue import FRUITS

if TYPE_CHECKING:
    from arcade_suite.games.pixel_fruits.views.screens.play import Play
    from arcade_suite.graphics.canvas import Canvas

BUSIEST_TICK = 106
SMALL = 640, 360


def paint_fruits(canvas: "Canvas") -> None:
    """Each fruit between the emblems of its two skills."""
    from arcade_suite.games.pixel_fruits.art import goods, shapes, skills
    from arcade_suite.games.pixel_fruits.views import style

    canvas.clear(shapes.CREAM)
    for index, fruit in enumerate(FRUITS.values()):
        x, y = 112 + 220 * (index % 5), 52 + 116 * (index // 5)
        with canvas.moved(x, y, zoom=1.3):
            canvas.put(goods.icon(fruit), 0, 0)
        for slot, side in enumerate((-66, 66)):
            canvas.put(skills.emblem(fruit, slot), x + side, y + 4)
        canvas.text(fruit.name, x, y + 48, style.BODY)


def menus(studio: Studio) -> Image.Image:
    studio.shell.finish_script()
    studio.resize(SMALL)
    pages = []
    for number in range(4):
        cast("Play", studio.shell.view and studio.shell.view.play_screen).open_page(number)
        pages.append(studio.look(20))
    return montage(pages, columns=2)


def main() -> None:
    with Studio() as studio:
        studio.shell.start(PIXEL_FRUITS)
        studio.keep("pixel-fruits-crew", studio.look(1))
        studio.keep("pixel-fruits-fruits", studio.compose(paint_fruits, 1104, 360))
        fight = scene(PIXEL_FRUITS)
        veteran = replace(fight.setup, options={**fight.setup.options, "level": "10"})
        studio.shell.show_game(replace(fight, setup=veteran))
        studio.keep("pixel-fruits-fight", studio.look(BUSIEST_TICK))
        studio.keep("pixel-fruits-menus", menus(studio))


if __name__ == "__main__":
    main()
