"""The level that `level new` begins with: small, winnable, and with one of the common things."""

from dataclasses import replace
from typing import Any

from arcade_suite.games.framehopper.levels.ascii import parse_ascii
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Level, Theme

_MAP = r"""
................................................................
................................................................
................................................................
................................................................
...................h............................................
............................ccc.................................
...........ccc.............c...c................................
..................===...........................................
.........../##\.................................................
..@..cc.../####\......W..........k...................ccc.....E..
############################...########.m.......################
############################...########.........################
"""


def starter_level(name: str, theme: Theme) -> Level:
    level = parse_ascii(_MAP)
    settings: dict[Kind, dict[str, Any]] = {
        Kind.PLATFORM: {"path": ((6.0 * TILE, 0.0),)},
        Kind.WALKER: {"patrol": 3},
    }
    things = (replace(thing, **settings.get(thing.kind, {})) for thing in level.things)
    return replace(level, things=tuple(things), name=name, theme=theme)
