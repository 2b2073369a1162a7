"""The pictures that effects are made of. The white ones take a tint."""

from arcade_suite.games.fruit_drop.art.powers import SPECTRUM
from arcade_suite.games.fruit_drop.art.shapes import CELL, polar, shine, spikes, twinkle
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

DROP = Drawing(
    26,
    26,
    svg.circle(13, 13, 11.5, svg.radial("#fff", (0.7, "#fff"), "#d8d8d8", center=(0.4, 0.35))),
)
GLINT = Drawing(40, 40, twinkle(20, 20, 19))
SHARD = Drawing(34, 34, svg.polygon([(3, 12), (31, 3), (22, 31)], "#ffffffe0", stroke="#b8c8d8"))
SPLINTER = Drawing(
    46, 16, svg.polygon([(2, 4), (44, 2), (37, 8), (42, 13), (5, 14)], "#fff", stroke="#777")
)
LINK = Drawing(34, 22, svg.rect(3, 3, 28, 16, "none", 8, stroke="#fff", stroke_width=5))
CONFETTI = Drawing(20, 12, svg.rect(1, 1, 18, 10, "#fff", 2))
PUFF = Drawing(70, 70, svg.circle(35, 35, 34, svg.radial((0.55, "#fff"), "#ffffff00")))
RING = Drawing(CELL, CELL, svg.circle(50, 50, 45, "none", stroke="#fff", stroke_width=7))
SHOCKWAVE = Drawing(
    300, 300, svg.circle(150, 150, 149, svg.radial((0.7, "#ffffff00"), (0.95, "#fff"), "#ffffff00"))
)
FIREBALL = Drawing(
    260,
    260,
    "".join(
        (
            svg.polygon(spikes(130, 130, 126, 82, 12), "#ff5a1f", stroke="#d61f2f", stroke_width=5),
            svg.polygon(spikes(130, 130, 96, 62, 12), "#ffb61f", transform="rotate(15 130 130)"),
            svg.polygon(spikes(130, 130, 62, 42, 12), "#fffbd0"),
        )
    ),
)

BEAM_LENGTH = 20
BEAM = Drawing(
    BEAM_LENGTH,
    40,
    svg.rect(0, 0, BEAM_LENGTH, 40, svg.linear("#ffffff00", (0.3, "#fff"), (0.7, "#fff"), "#fff0")),
    (0, 20),
)
"""It is stretched from its left end."""

TRAIL = Drawing(
    CELL,
    64,
    svg.path(
        "M0 32C60 2 100-4 100 32C100 68 60 62 0 32Z", svg.linear("#ff8a1f00", "#ff8a1f", end=(1, 0))
    )
    + svg.path("M25 32Q70 18 97 20V44Q70 46 25 32Z", svg.linear("#fff3a000", "#fff", end=(1, 0))),
    (CELL, 32),
)
"""It is stretched from the rocket, at its right end."""

STREAK = Drawing(
    80,
    18,
    svg.path("M0 9L71 1A8 8 0 0 1 71 17Z", svg.linear("#ffffff00", "#fff", "#fff", end=(1, 0))),
    (71, 9),
)
"""A spark in flight to the right."""

RIBBON = Drawing(
    BEAM_LENGTH,
    50,
    "".join(svg.rect(0, 1 + 8 * n, BEAM_LENGTH, 48 - 8 * n, hue) for n, hue in enumerate(SPECTRUM)),
    (0, 25),
)
"""A length of rainbow, stretched as a beam is. Its clear margin smooths its edges."""

GLOW = Drawing(CELL, CELL, svg.circle(50, 50, 49, svg.radial("#fff", (0.4, "#ffffffb0"), "#fff0")))


def _rays() -> Drawing:
    tips = ((polar(200, 200, 199, n - 7), polar(200, 200, 199, n + 7)) for n in range(0, 360, 30))
    wedges = "".join(
        f"M200 200L{x} {y}L{other_x} {other_y}Z" for (x, y), (other_x, other_y) in tips
    )
    return Drawing(400, 400, svg.path(wedges, svg.radial("#fff", (0.45, "#ffffffc0"), "#ffffff00")))


def _billow(x: float, y: float, radius: float, puffs: int, fill: svg.Fill) -> str:
    """A disc with a scalloped edge."""
    rim = (polar(x, y, 0.74 * radius, n * 360 / puffs) for n in range(puffs))
    discs = [(*at, radius * (0.21 if n % 2 else 0.26)) for n, at in enumerate(rim)]
    return "".join(svg.circle(*disc, fill) for disc in (*discs, (x, y, 0.76 * radius)))


def _great_fireball() -> Drawing:
    layers = (
        svg.polygon(spikes(300, 300, 296, 200, 16), "#ffd23f", stroke="#ff7a14", stroke_width=6),
        _billow(300, 300, 254, 14, "#d61f2f"),
        _billow(300, 296, 238, 14, "#ff5a1f"),
        _billow(300, 296, 186, 12, "#ffa51f"),
        _billow(300, 296, 134, 10, "#ffe45c"),
        svg.polygon(spikes(300, 298, 104, 56, 10), "#fffef0"),
    )
    return Drawing(600, 600, "".join(layers))


def _cloud() -> Drawing:
    puffs = [(52, 108, 42), (102, 74, 52), (166, 62, 56), (218, 88, 44), (252, 114, 36)]
    puffs += [(108, 120, 40), (158, 122, 42), (206, 122, 38)]
    body = svg.linear("#b9aef5", (0.55, "#6f5fcf"), "#45359e")
    parts = (
        *(svg.circle(x, y, radius + 4, "#231a4d") for x, y, radius in puffs),
        *(svg.circle(*puff, body) for puff in puffs),
        shine(146, 30, 8, 18, 60, 0.6),
        shine(80, 46, 6, 14, 50, 0.6),
    )
    return Drawing(300, 170, "".join(parts))


def _whirl() -> Drawing:
    """Six arms, each swelling and tapering as it winds outward."""

    def arm(turn: float, color: str) -> str:
        def edge(lead: float) -> list[tuple[float, float]]:
            shares = (n / 120 for n in range(121))
            return [polar(300, 300, 296 * s, turn - 250 * s + lead * (1 - s**4)) for s in shares]

        gloss = svg.polygon([*edge(20), *edge(10)[::-1]], "#ffffff80")
        return svg.polygon([*edge(31), *edge(-31)[::-1]], color) + gloss

    return Drawing(600, 600, "".join(arm(60 * n, color) for n, color in enumerate(SPECTRUM)))


def _splash() -> Drawing:
    parts = [svg.circle(110, 110, 52, "#fff")]
    for n, reach in enumerate((92, 64, 84, 58, 96, 70, 80, 60, 88)):
        turn = 40 * n + 9 * (n % 3)
        roots = polar(110, 110, 40, turn - 30), polar(110, 110, 40, turn + 30)
        neck, tip = polar(110, 110, 56, turn), polar(110, 110, reach, turn)
        (x, y), (other_x, other_y) = roots
        bend = f"Q{neck[0]} {neck[1]}"
        finger = f"M{x} {y}{bend} {tip[0]} {tip[1]}{bend} {other_x} {other_y}Z"
        parts += (
            svg.path(finger, "#fff", stroke="#fff", stroke_width=10),
            svg.circle(*tip, 12, "#fff"),
        )
    return Drawing(220, 220, "".join(parts))


RAYS, GREAT_FIREBALL, CLOUD, WHIRL, SPLASH = (
    _rays(),
    _great_fireball(),
    _cloud(),
    _whirl(),
    _splash(),
)
