"""The colours, lettering and boxes that the screens share."""

from typing import NamedTuple

from arcade_suite.graphics import svg
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.text import Font, TextStyle

INK = "#14507d"
SOFT_INK = "#34749e"
ORANGE = "#ff7a14"
YELLOW = "#ffd23f"
RED = "#e8274b"
GREEN = "#1f9e3a"
VEIL = "#0a4a78"
SHADE = "#0b6aa84d"

TITLE = TextStyle(88, ORANGE, Font.ROUND_BLACK, shadow=YELLOW, shadow_offset=(0, 6))
HEADING = TITLE._replace(size=54, shadow_offset=(0, 4))
SUBHEADING = HEADING._replace(size=34, shadow_offset=(0, 3))
VALUE = TextStyle(30, INK, Font.ROUND_BLACK)
STRONG = VALUE._replace(size=24)
LABEL = TextStyle(16, SOFT_INK, Font.ROUND_BLACK, spacing=0.6)
BODY = TextStyle(21, INK)
NOTE = TextStyle(18, INK)

PILL = Panel(svg.linear("#fffffff0", "#ffffffb8"), 31, "#ffffff", 2, SHADE, (0, 4), 3)
SLIP = PILL._replace(fill="#ffffffe8", radius=18)
GOAL = Panel(svg.linear("#ffffff", "#eef9ff"), 20, "#ffffff", 2, SHADE, (0, 4), 3)
FRAME = Panel("#ffffffa0", 26, "#ffffff", 3, "#0b5a9866", (0, 6), 7)
CARD = Panel(svg.linear("#fff", (0.7, "#fff"), "#e9f8ff"), 40, "#fff", 4, "#0a4f8866", (0, 10), 10)
WELL = Panel("#e3f4fd", 22)


class Look(NamedTuple):
    """A button's colours."""

    light: str
    main: str
    lip: str
    ink: str


SUNNY = Look("#ffe55c", "#ff9d14", "#d96a00", "#b04e00")
SKY = Look("#b5ecff", "#4dbdf7", "#2388cc", "#1569a8")
LEAF = Look("#c4f78a", "#4fcc3f", "#27a33a", "#1d7a30")
FADED = Look("#e6eef4", "#c3d2de", "#9db1c2", "#8399ac")

TOAST = Panel("#14507d", 25, "#ffffff", 3, SHADE, (0, 4), 3)
TOAST_TEXT = TextStyle(24)
