"""Particles, the sword's slash and the life of the sea. White ones are tinted when shown."""

from arcade_suite.games.pixel_fruits.art.icons import COIN, STAR
from arcade_suite.games.pixel_fruits.art.shapes import (
    GOLD,
    NAVY,
    RED,
    SHALLOWS,
    WHITE,
    ball,
    box,
    ink,
    rope,
    shaded,
    shape,
    sprite,
    square,
    star_path,
)
from arcade_suite.graphics import svg
from arcade_suite.graphics.effects import Burst

REACH = 150
"""The radius at which `SHOCKWAVE` is drawn."""
DASHES = 12

SLASH = sprite(8, -46, 62, 46, svg.path("M22-42C68-28 68 28 22 42C42 20 42-20 22-42Z", WHITE))
SLASH_EDGE = sprite(8, -46, 62, 46, svg.path("M22-42C68-28 68 28 22 42C60 26 60-26 22-42Z", WHITE))
# One of the ring's dashes, anchored at its centre. A whole ring would be mostly clear pixels.
SHOCKWAVE = sprite(
    REACH - 18, -36, REACH + 4, 36, rope(f"M{REACH - 8}-27Q{REACH - 2} 0 {REACH - 8} 27", WHITE, 9)
)
WAVE = sprite(-18, -6, 18, 6, svg.line("M-15 2Q-8 3-5-3Q0 5 5-3Q8 3 15 2", WHITE, 2.8))
FOAM = sprite(-19, -4, 19, 4, svg.line("M-16 1Q-5-1.5 6-0.5M14 0.5H16", WHITE, 3.6))
WAKE = sprite(-26, -10, 26, 10, svg.ellipse(0, 0, 21, 7, SHALLOWS, stroke=WHITE, stroke_width=3))
FISH = square(
    16,
    shape("M-6 0L-14-6V6Z", "#ff7a4d"),
    shape("M-8 0Q2-12 13 0Q2 12-8 0Z", "#ffa64d"),
    svg.circle(6, -1, 1.5, NAVY),
)
GULL = sprite(-20, -11, 20, 8, rope("M-15-1Q-7-10 0 2Q7-10 15-1", WHITE, 2.6), ink("M0 3V4", 3))
BUOY = sprite(
    -17,
    -27,
    17,
    10,
    svg.ellipse(0, 3, 16, 6, SHALLOWS),
    ink("M0-10V-24") + shape("M0-24L10-20.5L0-17Z", GOLD),
    shaded(
        "M-10 2A10.4 10.4 0 1 1 10 2Q0 8-10 2Z", RED, svg.rect(-3.5, -12, 7, 20, WHITE), depth=2
    ),
)
ARM = sprite(0, -7, 40, 7, svg.rect(-5, -5, 50, 10, WHITE, stroke=NAVY, stroke_width=2.6))

_PUFF = square(9, svg.circle(0, 0, 8, WHITE))
_SMOKE = square(13, ball(0, 0, 11, WHITE))
_CHIP = square(6, box(-4, -4, 8, 8, WHITE, 1))
IMPACT = square(24, shape(star_path(8, 22, 11), GOLD), svg.path(star_path(8, 13, 6), WHITE))
RING = sprite(-22, -9, 22, 9, svg.ellipse(0, 0, 19, 6, "none", stroke=WHITE, stroke_width=2))

DUST = Burst((_PUFF,), 1, (8, 24), (0.3, 0.45), size=(0.5, 0.8), fades=True)
SPLASH = Burst((_PUFF,), 3, (50, 100), (0.25, 0.4), spread=120, gravity=420, size=(0.25, 0.45))
RIPPLE = Burst((RING,), 1, (0, 0), (0.7, 0.7), shrinks=False, fades=True)
POW = Burst((IMPACT,), 1, (0, 0), (0.16, 0.16), aligned=True, size=(0.8, 1))
CHIPS = Burst((_CHIP,), 4, (110, 230), (0.25, 0.45), spread=110, drag=0.05, spin=500)
SMOKE = Burst((_SMOKE,), 7, (50, 130), (0.3, 0.5), drag=0.08, size=(0.7, 1.1))
COINS = Burst((COIN,), 3, (130, 210), (0.55, 0.7), spread=80, gravity=620, size=(0.7, 0.8))
STARS = Burst((STAR,), 12, (300, 460), (0.6, 0.9), drag=0.06, spin=300, size=(0.6, 1))
CONFETTI = Burst((_CHIP,), 22, (140, 330), (0.8, 1.3), 110, gravity=420, drag=0.03, spin=500)

PICTURES = (
    SLASH,
    SLASH_EDGE,
    SHOCKWAVE,
    WAVE,
    FOAM,
    WAKE,
    FISH,
    GULL,
    BUOY,
    ARM,
    COIN,
    STAR,
    _PUFF,
    _SMOKE,
    _CHIP,
    IMPACT,
    RING,
)
