"""Bunting, stripes and crates: what people have put up."""

from arcade_suite.core.geometry import Point, lerp
from arcade_suite.games.fruit_drop.art.scenery.pieces import BRIGHT, at, ball
from arcade_suite.graphics import svg


def bunting(start: Point, end: Point, sag: float, count: int) -> str:
    def along(t: float) -> Point:
        return lerp(start[0], end[0], t), lerp(start[1], end[1], t) + 4 * sag * t * (1 - t)

    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 2 * sag
    parts = [
        svg.line(f"M{start[0]} {start[1]}Q{middle[0]} {middle[1]} {end[0]} {end[1]}", "#fff", 2)
    ]
    for n in range(count):
        (left, top), (right, bottom) = along((n + 0.1) / count), along((n + 0.9) / count)
        tip = (left + right) / 2 - (bottom - top) * 0.6, (top + bottom) / 2 + (right - left) * 1.15
        parts.append(svg.polygon(((left, top), (right, bottom), tip), BRIGHT[n % len(BRIGHT)]))
    return "".join(parts)


def awning(top: float, bottom: float, height: float, color: str) -> str:
    """Striped cloth with a scalloped hem at y = 0. `top` and `bottom` are its widths."""
    parts: list[str] = []
    for n in range(7):
        start, stripe = n / 7 - 0.5, color if n % 2 == 0 else "#fffaf0"
        hem = f"M{start * bottom:.1f} 0v7a.9 .7 0 0 0 {bottom / 7:.1f} 0v-7"
        cloth = f"{hem}L{(start + 1 / 7) * top:.1f} {-height}H{start * top:.1f}Z"
        parts += svg.path(cloth, stripe), svg.path(f"{hem}Z", "#50206020")
    return "".join(parts)


def crate(x: float, y: float, size: float, angle: float = 0) -> str:
    return at(
        x,
        y,
        svg.rect(-25, -50, 50, 50, "#b9772f", 4),
        svg.line("M-19 -44L19 -6M19 -44L-19 -6", "#e6ab58", 7),
        svg.rect(-22, -47, 44, 44, "none", 2, stroke="#f2c06e", stroke_width=7),
        svg.rect(-26, -51, 52, 52, "none", 4, stroke="#8a5224", stroke_width=2),
        size=size,
        angle=angle,
    )


def heap(x: float, y: float, color: str, across: int = 4) -> str:
    """A pyramid of round fruit."""
    return "".join(
        svg.circle(px, py + 1, 9.5, "#5a2a1060") + ball(px, py, 8.5, color)
        for row in reversed(range(3))
        for n in range(across - row)
        for px, py in [(x + (n - (across - row - 1) / 2) * 16, y - 5 - row * 12)]
    )
