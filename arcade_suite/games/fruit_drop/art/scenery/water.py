"""Seas, falls and foam, and a boat."""

import math

from arcade_suite.games.fruit_drop.art.scenery.pieces import at, scatter, shaded
from arcade_suite.graphics import svg


def swell(horizon: float) -> str:
    return ripples(22, 0, horizon + 12, 1240, 706 - horizon)


def ripples(count: int, left: float, top: float, width: float, height: float) -> str:
    strokes = (
        f"M{x} {y}h{16 + n * 37 % 30 + n}" for n, x, y in scatter(count, left, top, width, height)
    )
    return svg.line("".join(strokes), "#ffffff60", 3)


def foam(x: float, y: float, width: float, size: float = 14) -> str:
    """Centred on x."""
    count = max(3, round(width / size / 1.3))
    puffs = [
        (
            x + width * (n / count - 0.5),
            size * (0.55 + n * 0.618 % 1 * 0.4 + 0.45 * math.sin(math.pi * n / count)),
        )
        for n in range(count + 1)
    ]
    return "".join(
        (
            svg.ellipse(x, y + size * 0.7, width * 0.5 + size * 2.4, size * 0.9, "#ffffff60"),
            *(svg.circle(px + 3, y - r * 0.6, r, "#c9f5fb") for px, r in puffs),
            *(svg.circle(px, y + size * 0.5 - r * 0.6, r * 0.85, "#fff") for px, r in puffs),
        )
    )


def wake(x: float, y: float, width: float) -> str:
    """Rings round what stands in the water."""
    return svg.ellipse(
        x, y, width * 0.62, width * 0.11, "none", stroke="#ffffff70", stroke_width=2
    ) + svg.ellipse(x, y, width / 2, width * 0.07, "#ffffffb0")


def fall(x: float, top: float, width: float, height: float) -> str:
    """A sheet of water, centred on x, that spreads a little as it drops."""
    half = width / 2
    sheet = (
        f"M{x - half + 6} {top}H{x + half - 6}q8 2 8 22l6 {height - 22}"
        f"H{x - half - 8}l6 {22 - height}q0 -20 8 -22Z"
    )
    streaks = [
        f"M{px} {py}v{height * (0.1 + n % 3 * 0.05):.0f}"
        for n, px, py in scatter(
            round(width * height / 2200) + 5, x - half + 5, top + 12, width - 10, height * 0.78
        )
    ]
    return "".join(
        (
            svg.path(sheet, svg.linear("#bdf6ff", (0.14, "#56cff5"), "#d9fcff")),
            svg.line("".join(streaks[::3]), "#2fb2ea60", 6),
            svg.line("".join(streaks[1::3] + streaks[2::3]), "#ffffffc0", 3.5),
            svg.line(f"M{x - half + 8} {top + 3}H{x + half - 8}", "#fff", 5),
            foam(x, top + height, width + 20, 7 + width / 11),
        )
    )


def sailboat(x: float, y: float, size: float, color: str) -> str:
    return at(
        x,
        y,
        svg.ellipse(0, 2, 62, 6, "#ffffff70"),
        svg.line("M0 -14V-116", "#8a5630", 4),
        shaded(
            "M5 -112Q46 -76 48 -24H5Z", "#fff", svg.path("M0 -72H60v16H0ZM0 -44H60v11H0Z", color)
        ),
        svg.path("M-5 -98Q-34 -66 -44 -24H-5Z", "#ffe9a6"),
        svg.path("M0 -118l-20 5l20 6Z", color),
        svg.path("M-52 -18H54Q46 2 28 2H-30Q-46 0 -52 -18Z", color),
        svg.line("M-51 -17H53", "#fff", 4),
        size=size,
    )
