"""Takes the pictures in docs/pixel-fruits.md. It needs a display, which `xvfb-run -a` provides."""

from dataclasses import replace
from pathlib import Path

from PIL import Image
from scene_scripts import scene

from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.art import goods, skills
from arcade_suite.games.pixel_fruits.art.shapes import CREAM
from arcade_suite.games.pixel_fruits.game import PIXEL_FRUITS
from arcade_suite.games.pixel_fruits.rules.catalogue import FRUITS
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.menus.pages import PAGES
from arcade_suite.games.pixel_fruits.views.view import PixelFruitsView
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.shell.profile import Profile
from arcade_suite.shell.shell import Shell
from arcade_suite.shell.window import SuiteWindow

IMAGES = Path(__file__).resolve().parents[1] / "docs/images"
BUSIEST_TICK = 106
SMALL = 640, 360


def paint_fruits(canvas: Canvas) -> None:
    """Each fruit between the emblems of its two skills."""
    canvas.clear(CREAM)
    for index, fruit in enumerate(FRUITS.values()):
        x, y = 112 + 220 * (index % 5), 52 + 116 * (index // 5)
        with canvas.moved(x, y, zoom=1.3):
            canvas.put(goods.icon(fruit), 0, 0)
        for slot, side in enumerate((-66, 66)):
            canvas.put(skills.emblem(fruit, slot), x + side, y + 4)
        canvas.text(fruit.name, x, y + 48, style.BODY)


def main() -> None:
    shell = Shell(SuiteWindow((1280, 720), offscreen=True), Profile(None))

    def after(ticks: int) -> Image.Image:
        for _ in range(ticks):
            shell.scene.tick()
        shell.draw()
        return shell.screen.image()

    shell.start(PIXEL_FRUITS)
    pictures = {"crew": after(1)}
    pictures["fruits"] = shell.scene.canvas.compose(paint_fruits, Rect(0, 0, 1104, 360), 1).image()
    fight = scene(PIXEL_FRUITS)
    veteran = replace(fight.setup, options={**fight.setup.options, "level": "10"})
    shell.show_game(replace(fight, setup=veteran))
    pictures["fight"] = after(BUSIEST_TICK)

    view = shell.view
    assert isinstance(view, PixelFruitsView)
    shell.finish_script()
    shell.window.resize_surface(SMALL)
    view.fit(shell.screen)
    shell.overlay.fit(shell.screen)
    menus = pictures["menus"] = Image.new("RGB", (2 * SMALL[0], 2 * SMALL[1]))
    for number in range(len(PAGES)):
        view.open_page(number)
        menus.paste(after(20), (number % 2 * SMALL[0], number // 2 * SMALL[1]))
    shell.close()
    for name, picture in pictures.items():
        picture.save(IMAGES / f"pixel-fruits-{name}.png", optimize=True)


if __name__ == "__main__":
    main()
