"""Fits a place, which is drawn for a window of 1280 by 720, to a window of any shape."""

from typing import NamedTuple

from arcade_suite.core.geometry import Point
from arcade_suite.games.fruit_drop.art.scenery.palms import edge_palms
from arcade_suite.games.fruit_drop.art.scenery.pieces import at
from arcade_suite.games.fruit_drop.art.scenery.sky import SUN
from arcade_suite.games.fruit_drop.art.shapes import polar
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

WIDTH, HEIGHT = 1280, 720
STRIP = 8


class Prop(NamedTuple):
    """A drawing, placed from the window's lower left corner."""

    drawing: Drawing
    x: float
    y: float
    scale: float | Point = 1
    flip: bool = False


class View(NamedTuple):
    """A window's size. Its methods say which part of the window a piece of markup keeps to."""

    width: float
    height: float

    def left(self, *parts: str) -> str:
        return "".join(parts)

    def middle(self, *parts: str) -> str:
        return at((self.width - WIDTH) / 2, 0, *parts)

    def right(self, *parts: str) -> str:
        return at(self.width - WIDTH, 0, *parts)

    def across(self, *parts: str) -> str:
        """Stretched from side to side, as hills and water may be."""
        return svg.group(*parts, transform=f"scale({(self.width + 4) / WIDTH:.4f} 1)")

    def between(self, *parts: str) -> str:
        """In the middle, if the two sides leave room for it."""
        return self.middle(*parts) if self.width > 1100 else ""

    def sun(self, x: float, y: float) -> Prop:
        return Prop(SUN, x / WIDTH * self.width, (y / HEIGHT - 1) * self.height, 2)

    def rays(self, horizon: float) -> Prop:
        """A fan of light from the horizon. It is drawn small, since a glow stretches well."""
        width, height = self.width / 3 + 2, (self.height - HEIGHT + horizon) / 3 + 2
        x, y = width / 2, height
        fan = (
            svg.polygon(
                (
                    (x, y),
                    polar(x, y, width + height, turn - 4),
                    polar(x, y, width + height, turn + 4),
                ),
                "#ffffff20",
            )
            for turn in range(-80, 81, 20)
        )
        return Prop(Drawing(width, height, "".join(fan), (0, height)), 0, horizon - HEIGHT, 3)

    def overhead(self, depth: float, *parts: str) -> Prop:
        """It keeps to the top, where all else keeps to the bottom."""
        return Prop(Drawing(self.width + 4, depth, "".join(parts), (0, 0)), 0, -self.height - 2)

    def stretched(self, strip: str) -> Prop:
        """A strip a little taller than the window, drawn out past both its sides."""
        height = self.height + 8
        return Prop(
            Drawing(STRIP, height, strip, (0, height)), -self.width, 0, (4 * self.width / STRIP, 1)
        )

    def corners(self, drawing: Drawing) -> list[Prop]:
        return [Prop(drawing, 0, 0), Prop(drawing, self.width + 4, 0, flip=True)]

    def scene(
        self,
        *layers: str,
        top: float,
        sky: tuple[str, str, str],
        horizon: float,
        ground: tuple[str, str],
        palms: tuple[str, str] = ("#0a6e5c", "#129277"),
        above: Prop | None = None,
    ) -> list[Prop]:
        """`layers` go from back to front, and are cut off at `top`: clear pixels are slow too.

        The colours of the `sky` fall to the `horizon`, and those of the `ground` go on from there.
        What is `above` lies between the sky and the layers.
        """
        depth, tall = HEIGHT - horizon, HEIGHT - top
        level = self.height + 8 - depth
        strip = svg.rect(
            0, 0, STRIP, level + 2, svg.linear(sky[0], (0.62, sky[1]), sky[2])
        ) + svg.rect(0, level, STRIP, depth + 2, svg.linear(*ground))
        land = Drawing(self.width + 4, tall, at(0, -top, *layers), (0, tall))
        return [
            self.stretched(strip),
            *([above] if above else []),
            Prop(land, 0, 0),
            *self.corners(edge_palms(*palms)),
        ]
