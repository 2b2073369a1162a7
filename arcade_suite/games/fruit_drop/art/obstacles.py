"""Overlays, blockers and markers. Each overlay leaves its fruit readable."""

from arcade_suite.games.fruit_drop.art.shapes import CELL, lit, shine, spikes, twinkle
from arcade_suite.games.fruit_drop.levels.board import Blocker, Overlay
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing


def _ice() -> str:
    frost = svg.radial((0.4, "#c8f2ff14"), "#6fcdffe6", radius=0.66)
    return "".join(
        (
            svg.rect(3, 3, 94, 94, frost, 13, stroke="#1f8fe0", stroke_width=4),
            svg.path("M6 14Q6 6 14 6H88L80 15H15V80L6 88Z", "#fff", opacity=0.8),
            svg.path("M94 86Q94 94 86 94H12L20 85H85V20L94 12Z", "#3fa9f0", opacity=0.7),
            svg.path("M15 44L44 15H58L15 58ZM15 64L64 15H69L15 69Z", "#fff", opacity=0.3),
            svg.line("M85 58L74 64L71 75L60 85M74 64L66 60M71 75L79 79", "#fff", 2, opacity=0.9),
            twinkle(80, 20, 11),
        )
    )


def _thick_ice() -> str:
    """A deeper block, under a cap of snow with icicles."""
    frost = svg.radial((0.35, "#c8f2ff30"), (0.75, "#8fd4ffcc"), "#2f8fe8", radius=0.62)
    cap = (
        "M3 14Q3 2 15 2H85Q97 2 97 14V20L91 42L85 20L78 28L72 17H58L52 25L46 17H30L23 31L17 20"
        "L10 46L3 20Z"
    )
    return "".join(
        (
            svg.rect(4, 4, 92, 92, frost, 12, stroke="#0f5fc0", stroke_width=7),
            svg.path("M8 92V66L18 76L24 88L38 84L50 92L64 83L76 87L83 74L92 64V92Z", "#e6f8ff"),
            svg.path("M20 56L56 20H66L20 66Z", "#fff", opacity=0.3),
            svg.path(cap, "#fff", stroke="#0f5fc0", stroke_width=2.4),
        )
    )


def _jelly() -> str:
    blob = (
        "M22 5Q36 1 50 5Q64 1 78 5Q95 6 95 23Q99 36 95 50Q99 64 95 77Q95 95 78 95Q64 99 50 95"
        "Q36 99 22 95Q5 95 5 77Q1 64 5 50Q1 36 5 23Q5 6 22 5Z"
    )
    drips = "M4 4H96V22Q90 34 84 22Q78 13 71 20Q66 30 60 19Q50 10 38 17Q31 36 24 21Q14 13 4 30Z"
    tint = svg.radial(
        (0.5, "#ff7ac624"), (0.72, "#ff4fb05c"), (0.82, "#ff4fb0e0"), "#ff3ba5f0", radius=0.6
    )
    bubbles = ((17, 76, 4.5), (27, 86, 2.8), (83, 80, 5), (86, 66, 2.6))
    return "".join(
        (
            svg.path(blob, tint),
            svg.clipped(svg.path(blob, "#000"), svg.path(drips, "#ff62b8", opacity=0.92)),
            svg.path(blob, "none", stroke="#d4177f", stroke_width=3),
            svg.line("M12 20Q14 11 25 11M36 9H44", "#fff", 4, opacity=0.9),
            *(
                svg.circle(x, y, r, "#ffffff55", stroke="#ffe3f3", stroke_width=1.5)
                for x, y, r in bubbles
            ),
        )
    )


def _chain(angle: float) -> str:
    """Links from side to side. They cross low, and leave the top of the fruit in view."""
    flat = "".join(f"M{x - 3} 62h6a5 5 0 0 1 0 10h-6a5 5 0 0 1 0 -10Z" for x in range(10, 91, 20))
    edgewise = "".join(f"M{x - 5} 67h10" for x in range(20, 91, 20))
    return svg.group(
        svg.line(flat, "#28324a", 6),
        svg.line(flat, "#c3cee2", 2.8),
        svg.line(edgewise, "#28324a", 6.5),
        svg.line(edgewise, "#f6f9ff", 3),
        transform=f"rotate({angle} 50 67)",
    )


def _padlock() -> str:
    return "".join(
        (
            svg.line("M44 68V64A6 6 0 0 1 56 64V68", "#28324a", 6),
            svg.line("M44 68V64A6 6 0 0 1 56 64V68", "#f6f9ff", 2.6),
            svg.rect(
                38,
                67,
                24,
                20,
                svg.linear("#ffe98a", "#f2a100"),
                5,
                stroke="#28324a",
                stroke_width=2.4,
            ),
            svg.line("M50 74V80", "#28324a", 4),
        )
    )


def _crate(wood: svg.Gradient, *fittings: str) -> str:
    edge = {"stroke": "#5f3210", "stroke_width": 2.4}
    corners = ((11, 10), (89, 10), (11, 86), (89, 86))
    return "".join(
        (
            svg.rect(3, 8, 94, 91, "#5f3210", 10),
            svg.rect(3, 2, 94, 92, wood, 10, **edge),
            svg.rect(16, 15, 68, 66, svg.linear("#7a4316", "#9c5c24"), 3, **edge),
            svg.line("M33 16V80M50 16V80M67 16V80", "#5f3210", 1.6),
            *(
                svg.line(brace, "#5f3210", 16) + svg.line(brace, "#d9984f", 11.5)
                for brace in ("M15 14L85 82", "M85 14L15 82")
            ),
            svg.line("M24 7H76", "#ffd9a0", 2.4, opacity=0.9),
            *fittings,
            *(
                svg.circle(x, y, 3, "#e8edf5", stroke="#5f3210", stroke_width=1.4)
                for x, y in corners
            ),
            svg.rect(8, 34, 84, 28, svg.linear("#fff0cf", "#f3cf94"), 6, **edge),
        )
    )


def _stone() -> str:
    rock = (
        "M22 6L68 3Q76 3 82 9L94 24Q97 28 97 35L96 78Q95 86 88 91L78 96H20Q10 95 6 86L3 74"
        "L4 26Q6 10 22 6Z"
    )
    return "".join(
        (
            svg.clipped(
                svg.path(rock, "#000"),
                svg.rect(0, 0, 100, 100, "#69727f"),
                svg.polygon([(0, 0), (90, 0), (72, 20), (24, 22), (16, 70), (0, 84)], "#c6ccd4"),
                svg.polygon(
                    [(90, 0), (100, 30), (100, 90), (82, 72), (84, 34), (72, 20)], "#828b98"
                ),
                svg.polygon(
                    [(24, 22), (72, 20), (84, 34), (82, 72), (66, 80), (28, 80), (16, 70)],
                    svg.linear("#b1b8c2", "#8e97a4"),
                ),
            ),
            svg.line("M58 21L52 36L61 46L56 57M52 36L42 40M28 80L35 68L31 60", "#5a626f", 2.6),
            *(
                svg.circle(x, y, r, "#7a8390")
                for x, y, r in ((70, 64, 4), (63, 71, 2), (29, 42, 3))
            ),
            svg.path(rock, "none", stroke="#3d4450", stroke_width=3),
            svg.line("M11 28Q13 15 26 13", "#fff", 3, opacity=0.8),
        )
    )


def _fuse(ring: str) -> Drawing:
    """The black marker that a countdown is written on."""
    markup = "".join(
        (
            svg.line("M44 16Q47 7 55 9", "#5f3210", 4),
            svg.circle(
                32, 36, 26, lit("#565b73", "#1b1c29", "#000"), stroke=ring, stroke_width=3.4
            ),
            shine(20, 21, 3, 6, 48, 0.5),
            svg.polygon(spikes(56, 9, 9, 4, 6), "#ff7a14"),
            svg.circle(56, 9, 3.4, "#fffbd0"),
        )
    )
    return Drawing(66, 66, markup, (32, 36))


def _iron(outline: str) -> str:
    return svg.path(outline, svg.linear("#dfe6f2", "#7c8aa6"), stroke="#28324a", stroke_width=2.4)


def _cell(markup: str) -> Drawing:
    return Drawing(CELL, CELL, markup)


_SHACKLE = svg.circle(50, 49, 45, "none", stroke="#28324a", stroke_width=7) + svg.circle(
    50, 49, 45, "none", stroke="#aab7cf", stroke_width=3.4
)

_CORNERS = (
    "M3 12Q3 2 13 2H31L3 30Z",
    "M97 12Q97 2 87 2H69L97 30Z",
    "M3 84Q3 94 13 94H31L3 66Z",
    "M97 84Q97 94 87 94H69L97 66Z",
)
_BANDS = ("M3 12Q3 2 13 2H20V94H13Q3 94 3 84Z", "M97 12Q97 2 87 2H80V94H87Q97 94 97 84Z")

OVERLAYS = {
    (Overlay.ICE, 2): _cell(_thick_ice()),
    (Overlay.ICE, 1): _cell(_ice()),
    (Overlay.JELLY, 1): _cell(_jelly()),
    (Overlay.CHAIN, 2): _cell(_SHACKLE + _chain(27) + _chain(-27) + _padlock()),
    (Overlay.CHAIN, 1): _cell(_SHACKLE + _chain(-27)),
}
"""By kind, and the hits that it has left."""

BLOCKERS = {
    (Blocker.CRATE, 1): _cell(_crate(svg.linear("#e2a45c", "#b9722f"))),
    (Blocker.CRATE, 2): _cell(_crate(svg.linear("#c07f3c", "#8f5320"), *map(_iron, _CORNERS))),
    (Blocker.CRATE, 3): _cell(
        _crate(
            svg.linear("#8f5320", "#6b3a14"),
            *map(_iron, ("M20 2H80V16H20Z", "M20 80H80V94H20Z", *_BANDS)),
        )
    ),
    (Blocker.STONE, 0): _cell(_stone()),
}
FUSE, URGENT_FUSE = _fuse("#ffffff"), _fuse("#ff3b3b")
