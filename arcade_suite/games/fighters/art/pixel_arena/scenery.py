"""Pixel Arena's dusk: a city of blocks behind a floodlit road."""

from itertools import cycle

from arcade_suite.core.geometry import Rect
from arcade_suite.games.fighters.art.pixel_arena.figure import COLORS
from arcade_suite.games.fighters.art.shared import Stage, paint_backdrop, stars
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas

FLOOR_COLOR = "#202449"
_FAR, _MIDDLE, _NEAR, _STEEL = "#553a6c", "#42306a", "#2c2557", "#191a40"
_WARM = "#ffd08a"

# Each tower's width, its height as a share of the tallest, and what stands on its roof.
_TOWERS = (
    *((56, 0.42, "tank"), (40, 0.7, "steps"), (64, 0.3, ""), (48, 0.56, "mast")),
    *((36, 1.0, "spire"), (56, 0.48, ""), (72, 0.26, "tank"), (40, 0.62, "mast")),
    *((48, 0.84, "steps"), (64, 0.36, ""), (44, 0.52, "spire"), (80, 0.22, ""), (48, 0.74, "mast")),
)
# Blocks from the middle of a roof: left, top, width and height.
_ROOFS = {
    "": (),
    "steps": ((-14, -10, 28, 10), (-8, -20, 16, 10)),
    "spire": ((-12, -12, 24, 12), (-6, -26, 12, 14), (-2, -52, 4, 26)),
    "mast": ((6, -30, 3, 30), (0, -22, 15, 3), (2, -14, 11, 3)),
    "tank": ((-12, -26, 24, 16), (-8, -30, 16, 4), (-10, -10, 3, 10), (7, -10, 3, 10)),
}
# A cloud's rows from the top down: left end and width, in blocks.
_CLOUD = ((9, 6), (6, 13), (2, 21), (0, 28))
# Each cloud's place as shares of the sky, and the size of its blocks.
_CLOUDS = ((0.17, 0.3, 8), (0.66, 0.3, 10), (0.42, 0.46, 6), (0.86, 0.5, 6), (-0.03, 0.5, 6))


def paint_stage(canvas: Canvas, stage: Stage) -> None:
    width, height, floor, size, margin = stage
    whole = Rect(0, 0, width, height).inset(-margin)
    canvas.wash(whole._replace(height=floor + margin + 1), "#151d45", "#694270")
    x, y, radius = width * 0.18, height * 0.2, min(width, height) * 0.085
    moon = svg.circle(x, y, radius * 2.4, svg.radial("#ffb46a66", "#ffc98a00"))
    moon += svg.circle(x, y, radius, "#ffdca0", opacity=0.82)
    glow = svg.linear("#ff8a6a00", "#ff8a6a60")
    blocks = svg.group(
        *(_star(*star) for star in stars(width, floor * 0.7)),
        *(_cloud(across * width, down * floor, block * size) for across, down, block in _CLOUDS),
        svg.rect(whole.left, floor - 220 * size, whole.width, 220 * size, glow),
        _skyline(whole, floor, size * 0.8, tallest=290, first=8, color=_FAR, light=0),
        _skyline(whole, floor, size, tallest=175, first=3, color=_MIDDLE, light=0.25),
        _skyline(whole, floor, size * 1.25, tallest=84, first=0, color=_NEAR, light=0.6),
        _road(whole, floor),
        shape_rendering="crispEdges",
    )
    masts = (_floodlight(width * player, floor, size, player) for player in (0, 1))
    paint_backdrop(canvas, whole, moon, blocks, *masts)


def _star(x: float, y: float, light: float) -> str:
    """The brightest have points."""
    rays = f"M{x - 3:.0f} {y:.0f}h9v3h-9zM{x:.0f} {y - 3:.0f}h3v9h-3z" if light > 0.68 else ""
    return svg.path(f"M{x:.0f} {y:.0f}h3v3h-3z{rays}", "#ffffff", opacity=light)


def _cloud(x: float, y: float, block: float) -> str:
    """The sun has set, and lights it from below."""
    rows = (
        svg.rect(x + left * block, y + row * block, wide * block, block + 1, "#8763a6")
        for row, (left, wide) in enumerate(_CLOUD)
    )
    under = svg.rect(x + 2 * block, y + 4 * block, 22 * block, block * 0.6, "#ffa58a")
    return svg.group(*rows, under, opacity=0.42)


def _skyline(
    whole: Rect, floor: float, size: float, *, tallest: float, first: int, color: str, light: float
) -> str:
    """A row of towers, with windows as bright as `light`."""
    walls, windows, x = "", "", 0.0
    for number, (width, share, roof) in enumerate(cycle(_TOWERS[first:] + _TOWERS[:first])):
        if x * size > whole.width:
            break
        top = -tallest * share
        walls += f"M{x} {top}h{width}V1H{x}z"
        for left, rise, wide, high in _ROOFS[roof]:
            walls += f"M{x + width / 2 + left} {top + rise}h{wide}v{high + 1}h{-wide}z"
        for row in range(int(-top - 10) // 14 if light else 0):
            lit = (n for n in range(width // 12) if (number * 7 + row * 5 + n * n * 3) % 4 == 0)
            windows += "".join(f"M{x + 5 + n * 11} {top + 8 + row * 14}h4v6h-4z" for n in lit)
        x += width
    return svg.group(
        svg.path(walls, color),
        svg.path(windows, _WARM, fill_opacity=light),
        transform=f"translate({whole.left} {floor}) scale({size})",
    )


def _road(whole: Rect, floor: float) -> str:
    marks = "".join(f"M{x} {floor + 20}h44v6h-44z" for x in range(-62, int(whole.right), 80))
    return (
        svg.rect(whole.left, floor, whole.width, whole.bottom - floor, FLOOR_COLOR)
        + svg.rect(whole.left, floor, whole.width, 4, "#5a62a8")
        + svg.rect(whole.left, floor + 4, whole.width, 4, "#303668")
        + svg.path(marks, "#566391")
    )


def _floodlight(edge: float, floor: float, size: float, player: int) -> str:
    """Each side is lit in its player's colour."""
    color = COLORS[player]
    beam = svg.linear(f"{color}55", f"{color}00", end=(1, 0.45))
    struts = "".join(f"M50 {-y}l16 -22l-16 -22" for y in range(0, 260, 44))
    lamps = (svg.rect(x, y, 12, 10, "#f4fff9") for x in (36, 52, 68) for y in (-300, -286))
    return svg.group(
        svg.polygon([(60, -304), (760, 0), (190, 0), (50, -276)], beam),
        svg.line(f"M50 0V-270M66 0V-270{struts}", _STEEL, 4),
        svg.circle(58, -288, 62, svg.radial(f"{color}aa", f"{color}00")),
        svg.rect(30, -306, 56, 36, _STEEL, 3),
        *lamps,
        svg.rect(40, -10, 36, 10, _STEEL),
        transform=f"translate({edge} {floor}) scale({size * (1 - 2 * player)} {size})",
    )
