"""What the scripts that take pictures for the docs share. It needs no display.

Whatever imports arcade, as every view does, must be imported after the `Studio` has opened.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

from PIL import Image

from arcade_suite.backend.startup import open_window
from arcade_suite.core.geometry import Rect
from arcade_suite.core.script import parse_script
from arcade_suite.games import find_game
from arcade_suite.shell.profile import Profile
from arcade_suite.stage.launch import Launch

if TYPE_CHECKING:
    from arcade_suite.graphics.canvas import Painter

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"


class Studio:
    """The suite off screen, with default settings and no saves."""

    def __init__(self, size: tuple[int, int] = (1280, 720)) -> None:
        window = open_window(size, offscreen=True)
        from arcade_suite.shell.shell import Shell

        self.shell = Shell(window, Profile(None))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.shell.close()

    def play(self, name: str, text: str) -> None:
        """To the end of a script."""
        game = find_game(name)
        script = parse_script(text, game)
        self.shell.show_game(Launch(game, script.setup(game), script, direct=True, seeded=True))
        self.shell.finish_script()

    def look(self, ticks: int = 0) -> Image.Image:
        for _ in range(ticks):
            self.shell.scene.tick()
        self.shell.scene.canvas.do_chores()
        self.shell.draw()
        return self.shell.host.screen.image()

    def resize(self, size: tuple[int, int]) -> None:
        self.shell.window.resize_surface(size)
        self.shell.update(0)

    def compose(self, paint: "Painter", width: int, height: int) -> Image.Image:
        """A picture of a game's art, apart from any scene."""
        return self.shell.scene.canvas.compose(paint, Rect(0, 0, width, height), 1).image()

    def keep(self, name: str, image: Image.Image) -> None:
        image.save(IMAGES / f"{name}.png", optimize=True)


def montage(images: Sequence[Image.Image], columns: int, gap: int = 0) -> Image.Image:
    """Pictures of one size, in full rows."""
    across, down = (side + gap for side in images[0].size)
    sheet = Image.new("RGB", (columns * across - gap, len(images) // columns * down - gap), "white")
    for number, image in enumerate(images):
        sheet.paste(image, (number % columns * across, number // columns * down))
    return sheet
