"""Draws any boss from its `BossArt`, with the signs that all of them share."""

from collections.abc import Iterator

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, panels
from arcade_suite.games.framehopper.art.boss import boss_art, glint
from arcade_suite.games.framehopper.art.kit import Placed, tinted
from arcade_suite.games.framehopper.rules.bosses.boss import Boss, Role
from arcade_suite.games.framehopper.views.actors.things import bob, seeing_stars
from arcade_suite.games.framehopper.views.layout import MIDDLE
from arcade_suite.games.framehopper.views.pen import put_box, write
from arcade_suite.graphics.canvas import Canvas

_PIP = 7
_SIGN_HEIGHT = 12
"""Above the top of its box, which is a little lower than its picture."""


def boss_pictures(boss: Boss, at: tuple[int, int], calm: bool) -> Iterator[Placed]:
    """When `calm`, a hit turns it pale where it would otherwise flash."""
    art, (x, y), name = boss_art(boss.kind), at, boss.state.name
    body = None
    if name in art.poses:
        picture = art.poses[name].at(boss.age, boss.facing)
        if name in ("hit", "dying") and (boss.age < 20 if calm else boss.age // 4 % 2 == 0):
            picture = tinted(picture, "I" if calm else "W", "W")
        body = picture, x + (name == "dying") * (boss.age // 2 % 2 * 2 - 1), y
    yield from art.stage(boss, body)

    top = y - int(boss.height)
    if prop := boss.prop:
        over = x + round(prop.x - boss.x), y + round(prop.y - prop.height - boss.y)
        yield from glint(*over, boss.offered)
    if boss.state.role is Role.TELEGRAPH:
        clear_of = (y - (26 if prop else 8)) if boss.state.buried else top
        yield panels.ALERT, x, clear_of - _SIGN_HEIGHT
    elif boss.vulnerable:
        yield panels.POINTER, x, top - _SIGN_HEIGHT + bob(boss.age * 3)
    if name == "hit" or (boss.is_upset and not boss.state.buried):
        yield from seeing_stars(x, top - 4, boss.age, radius=14)


def paint_health(canvas: Canvas, boss: Boss, name: str) -> None:
    """The bar fills as the boss makes its entrance."""
    shown = min(boss.hp, boss.age // 10) if boss.state.name == "intro" else boss.hp
    width = font.width(name) + boss.max_hp * _PIP + 20
    box = Rect(MIDDLE - width // 2, 5, width, 17)
    put_box(canvas, box)
    write(canvas, name, box.left + 7, box.top + 5, "F")
    for pip in range(boss.max_hp):
        art = panels.HEALTH_FULL if pip < shown else panels.HEALTH_EMPTY
        canvas.put(art, box.right - 5 - (boss.max_hp - pip) * _PIP, box.top + 5)
