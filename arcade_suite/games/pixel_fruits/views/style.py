"""The boxes and lettering of the HUD and the menus."""

from functools import cache

from arcade_suite.games.pixel_fruits.art.shapes import CREAM, GOLD, NAVY, PARCHMENT, RED, WHITE
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.text import Font, TextStyle

VEIL = "#0d1a3f"
MUTED = "#5d6685"
GREY = "#d3d5d8"
LEAF = "#22843c"

PANEL = Panel(CREAM, 14, NAVY, 4, NAVY, (4, 5))
MODAL = Panel(CREAM, 22, NAVY, 5, "#0a1330", (8, 9))
CARD = Panel(WHITE, 14, NAVY, 3)
FADED_CARD = Panel("#e9e6dc", 14, "#9aa0b0", 3)
TRACK = Panel(PARCHMENT, 5)
BUTTON_SHADOW = (3, 4)

SMALL = TextStyle(15, NAVY)
NOTE = SMALL._replace(color=MUTED)
LASTING = SMALL._replace(joined=True)
CAPTION = LASTING._replace(color=RED, spacing=0.6)
BODY = TextStyle(18, NAVY)
HEADING = TextStyle(22, NAVY, Font.ROUND_BLACK)


def title(size: float) -> TextStyle:
    """Red, with a gold offset shadow. An outline would muddy a small one."""
    outline, offset = NAVY if size > 45 else None, size * 0.075
    return TextStyle(size, RED, Font.ROUND_BLACK, outline, size / 26, GOLD, (offset, offset))


@cache
def flat(fill: str, radius: float = 10, border: float = 3) -> Panel:
    return Panel(fill, radius, NAVY if border else None, border)


@cache
def raised(fill: str) -> Panel:
    return flat(fill)._replace(shadow=NAVY, shadow_offset=BUTTON_SHADOW)
