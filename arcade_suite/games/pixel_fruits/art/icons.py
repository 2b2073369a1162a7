"""Icons for the HUD and the menus, each about 40 units square."""

from arcade_suite.games.pixel_fruits.art.shapes import (
    CREAM,
    GOLD,
    GREEN,
    NAVY,
    PARCHMENT,
    RED,
    SHALLOWS,
    STONE,
    WHITE,
    WOOD,
    at,
    ball,
    both_sides,
    box,
    circle_path,
    darker,
    ink,
    oval,
    rope,
    shaded,
    shape,
    square,
    star_path,
)
from arcade_suite.graphics import svg

BACKPACK = square(
    20,
    ink("M-5-11Q-5-17 0-17T5-11", 2.6),
    both_sides(box(9, 1, 7, 12, darker(RED), 3)),
    box(-12, -12, 24, 28, RED, 7),
    shape("M-12-3V-5Q-12-12-5-12H5Q12-12 12-5V-3Q0 3-12-3Z", "#ff7a66"),
    box(-7, 6, 14, 10, GOLD),
    svg.rect(-2, -3, 4, 6, GOLD, 1, stroke=NAVY, stroke_width=1.5),
)
SCROLL = square(
    20,
    box(-11, -13, 22, 26, "#fff0c2"),
    ink("M-6-4H6M-6 1H2", 1.8),
    box(-15, -17, 28, 7, "#eac27a", 3.5),
    box(-13, 10, 28, 7, "#eac27a", 3.5),
    svg.circle(7, 6, 4, RED, stroke=NAVY, stroke_width=1.5),
)
_SHEET = "M-17-11L-6-15L6-11L17-15V11L6 15L-6 11L-17 15Z"
MAP = square(
    20,
    svg.path(_SHEET, SHALLOWS),
    svg.path("M-6-15L6-11V15L-6 11Z", "#41bfe6"),
    svg.path("M-14 6Q-14-4-7-3T0-6Q5-10 11-8T12 3Q6 4 2 6T-6 8T-14 6Z", GREEN),
    svg.line("M4-6L11 1M11-6L4 1", RED, 3),
    shape(_SHEET, "none"),
)
CART = square(
    20,
    ball(-1, -9, 5.5, RED),
    ball(8, -9, 5.5, GREEN),
    shape("M-11-7H17L13 6H-8Z", GOLD),
    ink("M-18-13H-13L-7 10H13", 2.6),
    ink("M-1-3V2M7-3V2", 1.6),
    ball(-4, 14.5, 2.6, WHITE),
    ball(10, 14.5, 2.6, WHITE),
)
COIN = square(
    12,
    shaded(circle_path(0, 0, 10), GOLD, depth=2),
    svg.line("M-2.5-4.5V4.5H1Q4 4.5 4 2.2T0.5 0H-2.5H0Q3 0 3-2.2T0.5-4.5Z", "#a8631a", 1.7),
)
TOKEN = square(
    27,
    shaded(star_path(12, 23, 20), WOOD),
    ball(0, 0, 14, RED),
    svg.path("M-13-4Q-10-13 0-13T13-4Z", "#33305e"),
    both_sides(svg.rect(2, -2, 6, 6, WHITE), svg.rect(3, -0.5, 3, 3.5, NAVY)),
)
ANCHOR = square(
    44,
    rope("M0-22V32M-14-11H14M-27 12Q-22 32 0 32T27 12" + circle_path(0, -30, 7), STONE, 6),
    both_sides(shape("M30 1L36 18L19 14Z", STONE)),
)
SPEECH = square(
    22,
    shape("M-10-15H10Q18-15 18-7V1Q18 9 10 9H0L-10 17V9Q-18 9-18 1V-7Q-18-15-10-15Z", WHITE),
    *(svg.circle(x, -3, 2.4, NAVY) for x in (-8, 0, 8)),
)
LOCK = square(
    16,
    rope("M-5.5 0V-5Q-5.5-11 0-11T5.5-5V0", STONE, 2),
    box(-10, -2, 20, 15, GOLD, 3),
    ink("M0 3.5V8", 3),
)
NO_FRUIT = square(
    27,
    svg.circle(0, 2, 19, PARCHMENT, stroke="#b3a276", stroke_width=2.6, stroke_dasharray="6 4"),
    svg.line("M-6-3Q-6-9 0-9T6-4Q6-1 0 2V5M0 11.5V12", "#b3a276", 3.6),
)
STAR = square(14, shape(star_path(5, 12, 6), GOLD))
CROSS = square(12, svg.line("M-7-7L7 7M7-7L-7 7", WHITE, 4.5))
PAUSE = square(
    26,
    svg.circle(2, 3, 20, NAVY),
    svg.circle(0, 0, 19, CREAM, stroke=NAVY, stroke_width=3),
    both_sides(svg.rect(2, -8, 5.5, 16, NAVY, 1.5)),
)
POINTER = square(14, at(0, 0, shape("M-8-10L11 0L-8 10L-3 0Z", GOLD)))
PURSE = square(
    27,
    shape("M-7-10L-12-21Q0-17 12-21L7-10Z", WOOD),
    shaded("M-7-10H7Q24 4 19 16Q17 22 0 22T-19 16Q-24 4-7-10Z", WOOD),
    box(-9, -13, 18, 5, RED),
    at(-12, -5, COIN.markup),
)
HAT = square(
    16,
    oval(0, 3, 14, 5, "#f7d46a"),
    shape("M-7 2Q-8-8 0-8T7 2Q0 5-7 2Z", "#f7d46a"),
    svg.line("M-5 0Q0 2 5 0", "#1aa6a0", 2.4),
)
TICK = square(22, ball(0, 0, 18, GREEN), svg.line("M-8 1L-2 7L9-6", WHITE, 5))
