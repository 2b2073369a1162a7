"""Jellyfish Bay: clear water, and all that drifts in it."""

from arcade_suite.games.fruit_drop.art.scenery.land import hills, sapling
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, ball, scatter
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.shapes import shine, spikes
from arcade_suite.graphics import svg

_PINK, _LILAC, _PEACH = ("#ffd6ee", "#ff6cb8"), ("#e9dcff", "#9a72f2"), ("#fff0cc", "#ff9a6a")
_PALE = ("#dcfcff", "#7cdcf4")


def _jellyfish(x: float, y: float, size: float, angle: float, tones: tuple[str, str]) -> str:
    light, deep = tones
    return at(
        x,
        y,
        svg.circle(0, -8, 84, svg.radial((0.5, "#ffffff58"), "#ffffff00")),
        *(
            svg.line(f"M{dx} 8q-10 22 0 44t0 {40 - abs(dx) // 3}t2 26", light, 2.5)
            for dx in (-42, -28, 28, 42)
        ),
        *(
            svg.line(f"M{dx} 6q12 18 0 36t0 36t0 {36 - abs(dx)}", color, width)
            for dx in (-13, 0, 13)
            for color, width in ((deep, 8), (light, 2.5))
        ),
        svg.path(
            "M-56 4C-62 -74 62 -74 56 4" + "q-9 18 -18.7 2q-9 16 -18.7 -2" * 3 + "Z",
            svg.linear(light, deep),
            stroke="#ffffffc0",
            stroke_width=2.5,
        ),
        shine(-26, -34, 14, 6, -35),
        svg.circle(22, -36, 5, "#ffffff70"),
        svg.circle(36, -24, 3.5, "#ffffff70"),
        *(
            ball(dx, -12, 5, "#54286e") + svg.ellipse(dx * 1.8, -3, 7, 4, "#ff4a8c70")
            for dx in (-17, 17)
        ),
        svg.line("M-6 -5q6 7 12 0", "#54286e", 2.5),
        size=size,
        angle=angle,
    )


def _coral(x: float, y: float, size: float, color: str) -> str:
    branches = (
        "M0 0V-44Q0 -60 -12 -76M0 -22Q-30 -26 -32 -56M-26 -36L-46 -42"
        "M0 -34Q26 -40 28 -72M24 -52L44 -58M0 -10Q30 -10 42 -30"
    )
    return at(
        x,
        y,
        svg.line(branches, color, 11),
        at(-2, -2, svg.line(branches, "#ffffff50", 3)),
        size=size,
    )


def _fish(x: float, y: float) -> str:
    return svg.path(f"M{x} {y}q12 -11 26 -1l9 -6v14l-9 -6q-14 10 -26 -1Z", "#0f8fb048")


def bay(view: View) -> list[Prop]:
    headland = (
        svg.path(
            "M0 204V120Q50 84 110 122Q170 116 220 164Q290 170 340 204Z",
            svg.linear("#62d264", "#22a878"),
        )
        + svg.path("M0 196Q200 188 366 204H0Z", "#fff0b8")
        + sapling(180, 150, 0.6)
        + sapling(216, 172, 0.5)
    )
    surface = "M0 206" + "q20 -8 40 0t40 0" * 16
    beams = (
        svg.path(
            f"M{x} 208h{width}l{width - 100} 320h{-width * 2}Z",
            svg.linear("#ffffff40", "#ffffff00"),
        )
        for x, width in ((250, 50), (520, 70), (760, 40), (1080, 64))
    )
    bubbles = (
        svg.circle(x, y, 3 + n % 4 * 2, "#ffffff28", stroke="#ffffff80", stroke_width=1.5)
        for n, x, y in scatter(28, 40, 230, 1200, 400)
    )
    return view.scene(
        headland,
        at(view.width + 4, 0, headland, flip=True),
        view.across(
            svg.path(f"{surface}v12H0Z", "#38d6ec"),
            svg.line(surface, "#ffffffd0", 5),
            *beams,
            hills("#2cd09c", 560, 620, 650, 630, 650, 600, 560, foot=700),
            hills("#a8ea8c", 620, 650, 686, 676, 684, 648, 620, foot=722),
            *bubbles,
        ),
        view.between(
            *(_fish(x, y) for _, x, y in scatter(8, 620, 400, 190, 90)),
            _jellyfish(500, 330, 0.4, -10, _PALE),
            _jellyfish(790, 280, 0.32, 12, _PALE),
            _jellyfish(560, 530, 0.3, 8, _PALE),
            svg.polygon(spikes(700, 696, 17, 8, 5), "#ff9a5a", stroke="#ff9a5a", stroke_width=5),
        ),
        view.left(
            _jellyfish(240, 320, 1.3, 10, _PINK),
            _jellyfish(84, 262, 0.5, -12, _PEACH),
            _jellyfish(306, 520, 0.55, -10, _LILAC),
            _coral(200, 650, 1.2, "#ff7a7a"),
            _coral(300, 676, 0.7, "#ffc83c"),
        ),
        view.right(
            _jellyfish(1030, 410, 1.15, -10, _LILAC),
            _jellyfish(1130, 270, 0.66, 12, _PINK),
            _jellyfish(976, 256, 0.45, -6, _PEACH),
            _coral(1090, 654, 1, "#ff8ac8"),
            _coral(984, 676, 0.85, "#ff9a4a"),
        ),
        sky=("#25c3f5", "#74e4f2", "#d2fbee"),
        horizon=204,
        top=90,
        ground=("#38d6ec", "#1cc4a8"),
        palms=("#08656c", "#0f8c88"),
    )
