"""The icons of the powers."""

from arcade_suite.games.fruit_drop.art.shapes import lit, shine, spikes, twinkle
from arcade_suite.graphics import svg

SPECTRUM = ("#ff3b5c", "#ff9a1f", "#ffe234", "#4fdc4a", "#2fb4ff", "#a45cff")
_EDGE = {"stroke": "#231a4d", "stroke_width": 3}


def _rocket() -> str:
    """It points up."""
    hull = "M50 2C69 17 72 46 64 72H36C28 46 31 17 50 2Z"
    red = svg.linear("#ff7a6b", "#e0162f", end=(1, 0))
    return "".join(
        (
            svg.path("M38 72Q36 88 50 100Q64 88 62 72Z", svg.linear("#ffd426", "#ff5a14")),
            svg.path("M44 72Q43 83 50 90Q57 83 56 72Z", "#fffbd0"),
            svg.path("M34 46Q16 56 18 80L37 69ZM66 46Q84 56 82 80L63 69Z", red, **_EDGE),
            svg.rect(39, 69, 22, 8, "#8a93b8", 3, **_EDGE),
            svg.clipped(
                svg.path(hull, "#000"),
                svg.rect(28, 0, 44, 80, svg.linear("#fff", "#fff", "#aebde0", end=(1, 0))),
                svg.ellipse(50, 8, 26, 17, red),
                svg.rect(28, 61, 44, 5, red),
            ),
            svg.path(hull, "none", **_EDGE),
            svg.circle(50, 42, 9.5, lit("#d6f7ff", "#38b6ff", "#1668d8"), **_EDGE),
            shine(47, 39, 2, 3, 40, 0.9),
        )
    )


def _bomb() -> str:
    return "".join(
        (
            svg.line("M64 27Q68 12 80 16", "#231a4d", 8),
            svg.line("M64 27Q68 12 80 16", "#f0d29a", 4),
            svg.rect(52, 21, 22, 16, "#8a93b8", 4, transform="rotate(30 63 29)", **_EDGE),
            svg.circle(46, 58, 33, lit("#7f88bd", "#30345e", "#12122b"), **_EDGE),
            shine(32, 43, 6, 11, 42, 0.85),
            svg.line("M71 62Q68 78 53 83", "#ff9a5c", 3.4, opacity=0.7),
            svg.polygon(spikes(82, 17.5, 16, 7, 7), "#ff7a14", stroke="#fff3b0", stroke_width=1.5),
            svg.polygon(spikes(82, 17.5, 9, 4.5, 7), "#fffbd0"),
        )
    )


def _rainbow() -> str:
    def arc(radius: float) -> str:
        return f"M{50 - radius} 68V62A{radius} {radius} 0 0 1 {50 + radius} 62V68"

    def cloud(x: float) -> str:
        puffs = ((-10, 74, 9), (0, 68, 11), (10, 74, 9), (0, 76, 9))
        edge = "".join(svg.circle(x + dx, y, r + 2.6, "#231a4d") for dx, y, r in puffs)
        white = svg.linear("#fff", "#fff", "#d3e8ff")
        return edge + "".join(svg.circle(x + dx, y, r, white) for dx, y, r in puffs)

    return "".join(
        (
            svg.line(arc(29.5), "#231a4d", 37, stroke_linecap="butt"),
            *(svg.line(arc(42.7 - n * 5.3), color, 5.8) for n, color in enumerate(SPECTRUM)),
            svg.line("M15 42Q24 25 42 21", "#fff", 2.6, opacity=0.75),
            cloud(22),
            cloud(78),
            twinkle(84, 18, 11),
        )
    )


def _lightning() -> str:
    bolt = "M44 3H73L59 37H81L35 98L45 56H21Z"
    return "".join(
        (
            svg.path(bolt, svg.linear("#fffbb0", "#ffdd1f", "#ff9d00"), **_EDGE),
            svg.line("M48 10L31 50", "#fff", 3.6, opacity=0.9),
            twinkle(17, 26, 9),
            twinkle(77, 70, 10),
        )
    )


ROCKET, BOMB, RAINBOW, LIGHTNING = _rocket(), _bomb(), _rainbow(), _lightning()
