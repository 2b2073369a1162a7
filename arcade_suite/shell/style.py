"""The look of the suite's own screens."""

from arcade_suite.graphics import svg
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.text import Font, TextStyle

NIGHT = "#0d0b22"
INK = "#241a05"
GOLD = "#ffd24a"
MUTED = "#b4b0dc"

SHEET = Panel(svg.linear("#2a2558", "#1b1840"), 26, "#5a52a6", 2, "#00000088", (0, 10), 12)
BUTTON = Panel("#ffffff14", 14)
FOCUSED = Panel(svg.linear("#ffe27a", "#ffb52e"), 14, shadow="#a8620a", shadow_offset=(0, 4))
KEY_CAP = Panel("#f1eeff", 7, shadow="#7d76b8", shadow_offset=(0, 3))

HEADING = TextStyle(44, font=Font.ROUND_BLACK, shadow="#00000066", shadow_offset=(0, 3))
LABEL = TextStyle(26)
FOCUSED_LABEL = LABEL._replace(color=INK)
BODY = TextStyle(22, "#e6e3ff", Font.ROUND)
CAPTION = TextStyle(20, MUTED)
KEY = TextStyle(20, "#221c4d", Font.ROUND_BLACK)
