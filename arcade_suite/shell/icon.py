"""The suite's joystick, as its logo and as the icon of its window and its desktop entry."""

from PIL import Image

from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing
from arcade_suite.shell import style

JOYSTICK = Drawing(
    52,
    56,
    svg.rect(2, 38, 48, 16, "#6a5cf0", 6)
    + svg.rect(2, 36, 48, 12, "#9a8fff", 6)
    + svg.line("M21 40L25 20", "#f1eeff", 6)
    + svg.circle(26, 15, 13, svg.radial("#ffa3b8", "#f0325f", center=(0.35, 0.3), radius=0.7))
    + svg.ellipse(39, 39, 6, 3.5, style.GOLD),
)


def icon(pixels: int) -> Image.Image:
    tile = svg.rect(2, 2, 72, 72, svg.linear("#3a1d63", style.NIGHT), 16)
    markup = tile + svg.group(JOYSTICK.markup, transform="translate(12 10)")
    return Drawing(76, 76, markup).rasterise(pixels / 76).image
