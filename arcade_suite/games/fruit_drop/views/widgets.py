"""Buttons, hearts and goals, as both the HUD and the cards paint them."""

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.art import icons
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_ICONS
from arcade_suite.games.fruit_drop.levels.board import Fruit
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.progress import LIVES
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.rules.puzzle import BOOSTER_MOVES
from arcade_suite.games.fruit_drop.views import style
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import Drawing
from arcade_suite.graphics.text import LEFT, Font, TextStyle

FOCUS = Panel("none", 29, "#1463d6", 4)
CHECK = icons.sized(icons.CHECK, 28)
HEART_STEP = 29

_LONGEST_NAME = 22
_LIP = 6
_EXTRA_MOVES = TextStyle(32, "#ffffff", Font.ROUND_BLACK, "#1d7a30", 3)
_GLOSS = Panel(svg.linear("#ffffffc0", "#ffffff20"), 16)
_HEARTS = icons.sized(icons.NO_HEART, 28), icons.sized(icons.HEART, 28)
_GOAL_ICONS = {fruit: icons.sized(icon, 48) for fruit, icon in FRUIT_ICONS.items()}


def paint_button(
    canvas: Canvas,
    rect: Rect,
    look: style.Look,
    label: str = "",
    icon: Drawing | None = None,
    *,
    focused: bool = False,
    down: bool = False,
) -> None:
    """A glossy face on a darker lip, into which it sinks when it is pressed."""
    face = Rect(rect.left, rect.top + (4 if down else 0), rect.width, rect.height - _LIP)
    if focused:
        canvas.panel(FOCUS, rect.inset(-6))
    canvas.panel(Panel(look.lip, 23), face._replace(top=rect.top + _LIP))
    canvas.panel(Panel(svg.linear(look.light, look.main), 23, look.lip, 1.5), face)
    canvas.panel(_GLOSS, Rect(face.left + 11, face.top + 4, face.width - 22, face.height * 0.38))

    size = round(face.height * 0.5)
    lettering = TextStyle(size, "#ffffff", Font.ROUND_BLACK, look.ink, size / 11, look.ink)
    icon_width = size * (1.35 if label else 1) if icon else 0
    room = face.width - 32 - icon_width
    left = face.center_x - (min(canvas.measure(label, lettering), room) + icon_width) / 2
    if icon:
        small = icons.sized(icon, size)
        canvas.put(small, left + size / 2, face.center_y + 2, tint=look.ink, scale=1.12)
        canvas.put(small, left + size / 2, face.center_y)
    canvas.text(label, left + icon_width, face.center_y, lettering, align=LEFT, max_width=room)


def level_name(strings: Strings, level: Level) -> str:
    if level.day:
        return strings("daily.name", day=f"{level.day.day:02}", month=f"{level.day.month:02}")
    if level.number:
        return strings("level", level=level.number)
    return level.name if len(level.name) <= _LONGEST_NAME else f"{level.name[: _LONGEST_NAME - 1]}…"


def paint_stars(canvas: Canvas, stars: int, x: float, y: float, size: float) -> None:
    """A rating out of three, centred on a point."""
    for n in range(3):
        star = icons.sized(icons.STAR if n < stars else icons.NO_STAR, size)
        canvas.put(star, x + (n - 1) * size * 0.9, y - (n == 1) * size * 0.12)


def paint_booster(
    canvas: Canvas, booster: Booster, x: float, y: float, *, angle: float, alpha: float = 1
) -> None:
    canvas.put(icons.sized(icons.BOOSTERS[booster], 70), x, y, angle=angle, alpha=alpha)
    if booster is Booster.MOVES:
        canvas.text(f"+{BOOSTER_MOVES}", x - 1, y, _EXTRA_MOVES, alpha=alpha)


def paint_hearts(canvas: Canvas, lives: int, x: float, y: float) -> None:
    """Centred on a point."""
    for n in range(LIVES):
        canvas.put(_HEARTS[n < lives], x + (n - (LIVES - 1) / 2) * HEART_STEP, y)


def goal_icon_x(rect: Rect) -> float:
    return rect.left + 38


def paint_goal(
    canvas: Canvas, rect: Rect, fruit: Fruit, have: int, need: int, swell: float = 1
) -> None:
    x, y, met = goal_icon_x(rect), rect.center_y, have >= need
    canvas.put(_GOAL_ICONS[fruit], x, y, scale=swell)
    lettering = style.VALUE._replace(color=style.GREEN) if met else style.VALUE
    canvas.text(f"{min(have, need)}/{need}", (x + 20 + rect.right) / 2, y, lettering, scale=swell)
    if met:
        canvas.put(CHECK, x + 18, y + 12)


def paint_note(canvas: Canvas, text: str, box: Rect) -> None:
    """On one line, or on two of about equal length if the box is tall enough."""
    canvas.panel(style.SLIP, box)
    lines, words = [text], text.split()
    if box.height > 2.5 * style.NOTE.size:
        splits = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
        # A break after a comma or a stop is worth a few letters of imbalance.
        lines = min(splits, key=lambda pair: max(map(len, pair)) - 10 * (pair[0][-1] in ",."))
    for n, line in enumerate(lines):
        y = box.center_y + (n - (len(lines) - 1) / 2) * 23
        canvas.text(line, box.center_x, y, style.NOTE, max_width=box.width - 20)
