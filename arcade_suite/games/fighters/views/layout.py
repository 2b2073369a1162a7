"""Where everything lies. The arena is as wide as fits, whatever the window's height."""

from collections.abc import Iterator
from dataclasses import dataclass

from arcade_suite.controls.touch import TouchButton
from arcade_suite.core.actions import action_name
from arcade_suite.core.geometry import Rect
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, FLOOR_SHARE

SHAKE_MARGIN = 16
_BLOWS = ("punch", "kick", "block")


@dataclass(frozen=True)
class Layout:
    screen: Rect
    buttons: list[TouchButton]
    pause: Rect
    restart: Rect
    """Where a click starts the next match."""

    @property
    def is_narrow(self) -> bool:
        return _is_narrow(self.screen)

    @property
    def zoom(self) -> float:
        return min(self.screen.width / ARENA_WIDTH, 1)

    @property
    def floor(self) -> float:
        return self.screen.height * FLOOR_SHARE


def lay_out_pixel_arena(screen: Rect) -> Layout:
    pause = Rect.around(screen.width - 44, 128, 56, 56)
    return Layout(screen, list(_mirrored_buttons(screen)), pause, restart=screen)


def lay_out_dovus_arenasi(screen: Rect) -> Layout:
    x, y = (44, 128) if _is_narrow(screen) else (52, 52)
    restart = Rect.around(screen.center_x, screen.height * 0.33 + 104, 300, 68)
    pause = Rect.around(screen.width - x, y, 56, 56)
    return Layout(screen, list(_matching_buttons(screen)), pause, restart)


def _is_narrow(screen: Rect) -> bool:
    return screen.width < ARENA_WIDTH - 1


def _mirrored_buttons(screen: Rect) -> Iterator[TouchButton]:
    """Player 2's cluster mirrors player 1's, but left stays left of right."""
    width, bottom = screen.width, screen.height
    if _is_narrow(screen):
        y = bottom - 62
        places = [
            (62, y, 84, 84),
            (154, y, 84, 84),
            (108, y - 84, 176, 64),
            (274, y - 36, 128, 128),
        ]
    else:
        y = bottom - 82
        places = [(58, y, 68, 64), (136, y, 68, 64), (232, y, 100, 64), (340, y, 88, 88)]
    for player, verbs in enumerate((("left", "right"), ("right", "left"))):
        for verb, (x, y, *size) in zip((*verbs, "jump", "punch"), places, strict=True):
            rect = Rect.around(width - x if player else x, y, *size)
            yield TouchButton(action_name(player, verb), rect, round=verb == "punch")


def _matching_buttons(screen: Rect) -> Iterator[TouchButton]:
    """Both clusters read the same way: left, right, jump, then punch, kick and block."""
    width, bottom = screen.width, screen.height
    if _is_narrow(screen):
        span = 300
        moves = [Rect.around(50 + n * 100, bottom - 54, 88, 76) for n in range(3)]
        blows = [Rect.around(50 + n * 100, bottom - 150, 92, 92) for n in range(3)]
    else:
        span = 444
        moves = [Rect.around(30 + n * 68, bottom - 82, 60, 60) for n in range(3)]
        blows = [Rect.around(246 + n * 81, bottom - 82, 72, 72) for n in range(3)]
    verbs = ("left", "right", "jump", *_BLOWS)
    for player, left in enumerate((20, width - 20 - span)):
        for verb, rect in zip(verbs, moves + blows, strict=True):
            yield TouchButton(action_name(player, verb), rect.moved(left, 0), verb in _BLOWS)
