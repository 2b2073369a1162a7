"""Takes the pictures in docs/fruit-drop.md. It needs a display, which `xvfb-run -a` provides."""

from pathlib import Path
from random import Random
from typing import cast

from PIL import Image
from scene_scripts import scene

from arcade_suite.core.game import Setup
from arcade_suite.games.fruit_drop.game import FRUIT_DROP
from arcade_suite.games.fruit_drop.rules.board import Fruit, Power, Tile
from arcade_suite.games.fruit_drop.rules.levels import Level
from arcade_suite.games.fruit_drop.rules.players import greedy
from arcade_suite.games.fruit_drop.views.pieces import paint_tile
from arcade_suite.games.fruit_drop.views.view import FruitDropView
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.shell.profile import Profile
from arcade_suite.shell.shell import Shell
from arcade_suite.shell.window import SuiteWindow
from arcade_suite.stage.launch import Launch

IMAGES = Path(__file__).resolve().parents[1] / "docs/images"
PORTRAIT = 420, 720
BUSIEST_TICK = 504


def view(shell: Shell) -> FruitDropView:
    return cast(FruitDropView, shell.view)


def look(shell: Shell, ticks: int = 0) -> Image.Image:
    for _ in range(ticks):
        shell.scene.tick()
    shell.draw()
    return shell.screen.image()


def portraits(shell: Shell) -> Image.Image:
    """The menu card, a level and its victory, side by side."""
    shell.window.resize_surface(PORTRAIT)
    shell.start(FRUIT_DROP)
    shots = [look(shell, 60)]
    shell.show_game(Launch(FRUIT_DROP, Setup(FRUIT_DROP.id, "26", 1), direct=True))
    shell.finish_script()
    shots.append(look(shell))
    while view(shell).card is None:
        start, end = greedy(view(shell).rules, Random(0))
        view(shell).send("swap", *start, *end)
        shell.scene.tick()
        shell.finish_script()
    shots.append(look(shell, 40))
    sheet = Image.new("RGB", (3 * PORTRAIT[0] + 20, PORTRAIT[1]), "white")
    for n, shot in enumerate(shots):
        sheet.paste(shot, (n * (PORTRAIT[0] + 10), 0))
    return sheet


def strip(shell: Shell, tiles: list[Tile]) -> Image.Image:
    def paint(canvas: Canvas) -> None:
        canvas.clear("#e3f4fd")
        for n, tile in enumerate(tiles):
            paint_tile(canvas, view(shell).strings, tile, 65 + 120 * n, 65)

    canvas = shell.scene.canvas
    return canvas.compose(
        paint, canvas.rect._replace(width=120 * len(tiles) + 10, height=130), 1
    ).image()


def main() -> None:
    shell = Shell(SuiteWindow((1280, 720), offscreen=True), Profile(None))
    shell.show_game(scene(FRUIT_DROP))
    look(shell, BUSIEST_TICK).save(IMAGES / "fruit-drop-play.png")
    strip(shell, [Tile(power=power) for power in Power]).save(IMAGES / "fruit-drop-powers.png")
    obstacles = dict.fromkeys(Level(40).obstacles.values())
    samples = [
        tile if tile.blocker else tile._replace(fruit=fruit)
        for tile, fruit in zip(obstacles, Fruit, strict=True)
    ]
    strip(shell, samples).save(IMAGES / "fruit-drop-obstacles.png")
    portraits(shell).save(IMAGES / "fruit-drop-portrait.png")
    shell.close()


if __name__ == "__main__":
    main()
