"""Shows the HUD as one texture, which is redrawn only when a reading changes."""

import math

from PIL import Image

from arcade_suite.core.strings import Strings
from arcade_suite.games.framehopper.art.hud import SEGMENTS, SIZE, Readings, draw_hud
from arcade_suite.games.framehopper.rules.tuning import TUNING
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.actors.hero import COSTUMES
from arcade_suite.games.framehopper.views.layout import BAND
from arcade_suite.games.framehopper.views.pen import clock
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import PixelArt


class Hud:
    def __init__(self, text: Strings) -> None:
        self.shown: Readings | None = None
        self._labels = text("hud.pow").upper(), text("hud.score").upper()
        self._picture = PixelArt(Image.new("RGBA", SIZE))

    def paint(self, canvas: Canvas, world: World, frames: int, act: str) -> None:
        hero = world.hero
        readings = Readings(
            self._labels,
            COSTUMES[hero.form].portrait,
            "∞" if world.handicap.infinite_lives else str(world.lives),
            hero.shielded,
            math.ceil(hero.pow / TUNING.pow_max * SEGMENTS),
            world.score,
            world.carrots,
            frames,
            clock(world.elapsed),
            world.frozen,
            act,
        )
        if readings != self.shown:
            self.shown = readings
            draw_hud(self._picture.image, readings)
            canvas.textures.refresh(self._picture, canvas.scale)
        canvas.put(self._picture, 0, BAND.top)
