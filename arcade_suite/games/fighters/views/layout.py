"""Where everything lies. The arena is as wide as fits, whatever the window's height."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from arcade_suite.controls.touch import TouchButton
from arcade_suite.core.actions import action_name
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, FLOOR_SHARE

SHAKE_MARGIN = 16
_MOVES, _BLOWS = ("left", "right", "jump"), ("punch", "kick", "block")
_HEADROOM = 260
"""Arena units above the floor that a jump fills, with a name over it."""
_APRON = 44
"""How much floor a close-up shows."""
_CLOSE, _REPLAY = 1.6, 2


class Lens(NamedTuple):
    """Where a close-up lies."""

    frame: Rect
    floor: float
    zoom: float
    scenery: Rect
    """What its scenery covers when the fighters are in the middle of the arena."""
    slide: float = 0
    """How far the scenery moves either way from there."""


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
    def zooms(self) -> list[float]:
        """At which the fighters are shown during a match."""
        return [self.zoom, *([self.close_up.zoom] if self.close_up else [])]

    @property
    def floor(self) -> float:
        return self.screen.height * FLOOR_SHARE

    @cached_property
    def close_up(self) -> Lens | None:
        """A tall window has one in its sky, between the moon and the highest jump."""
        _, _, width, height = self.screen
        bottom = self.floor - _HEADROOM * self.zoom - 12
        top = max(height * 0.2 + width * 0.085 + 16, bottom - _HEADROOM * _CLOSE - _APRON)
        zoom = (bottom - top - _APRON) / _HEADROOM
        if zoom < 1.5 * self.zoom:
            return None
        frame, slide = Rect(14, top, width - 28, bottom - top), width / 4
        scenery = Rect.around(*frame.center, frame.width + 2 * slide, frame.height)
        return Lens(frame, bottom - _APRON, zoom, scenery.inset(-SHAKE_MARGIN), slide)

    @cached_property
    def replay(self) -> Lens:
        """Without a close-up, the replay has the whole screen but for a band above and below."""
        top = max(self.floor - _HEADROOM * _REPLAY, 96)
        frame = Rect(0, top, self.screen.width, self.floor + 62 - top)
        return self.close_up or Lens(frame, self.floor, _REPLAY, self.screen.inset(-SHAKE_MARGIN))

    @property
    def replay_captions(self) -> tuple[Point, Point]:
        frame = self.replay.frame
        return (frame.center_x, frame.top - 46), (frame.center_x, self.floor + 110)

    @property
    def call(self) -> Point:
        """Where the countdown and the knockout are called."""
        y = self.close_up.frame.top + 76 if self.close_up else self.screen.height * 0.38
        return self.screen.center_x, y

    @property
    def banner(self) -> float:
        """The middle of the result, which stays above the winner."""
        return self.close_up.frame.top - 8 if self.close_up else self.screen.height * 0.37

    @property
    def notice(self) -> Rect:
        return Rect.around(self.screen.center_x, self.screen.height * 0.2 + 58, 440, 64)

    @property
    def lead(self) -> Rect:
        """Where training says who recovers first."""
        return Rect.around(self.screen.center_x + 36 * self.is_narrow, 124, 396, 40)

    @property
    def inputs(self) -> Rect:
        """Where training lists them."""
        return Rect(16, 104, 140, 222) if self.is_narrow else Rect(16, 16, 140, 222)


def lay_out_pixel_arena(screen: Rect) -> Layout:
    pause = Rect.around(screen.width - 44, 104, 56, 56)
    return Layout(screen, list(_mirrored_buttons(screen)), pause, restart=screen)


def lay_out_dovus_arenasi(screen: Rect, *, is_alone: bool) -> Layout:
    x, y = (44, 128) if _is_narrow(screen) else (52, 52)
    pause = Rect.around(screen.width - x, y, 56, 56)
    buttons = _parted_buttons(screen) if is_alone else _matching_buttons(screen)
    layout = Layout(screen, list(buttons), pause, restart=screen)
    return replace(layout, restart=Rect.around(screen.center_x, layout.banner + 80, 300, 64))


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
    for player, left in enumerate((20, width - 20 - span)):
        for verb, rect in zip(_MOVES + _BLOWS, moves + blows, strict=True):
            yield TouchButton(action_name(player, verb), rect.moved(left, 0), verb in _BLOWS)


def _parted_buttons(screen: Rect) -> Iterator[TouchButton]:
    """One player has a thumb for each half of their cluster."""
    y = screen.height - (110 if _is_narrow(screen) else 86)
    for number, (move, blow) in enumerate(zip(_MOVES, _BLOWS, strict=True)):
        yield TouchButton(move, Rect.around(64 + number * 100, y, 88, 80))
        yield TouchButton(blow, Rect.around(screen.width - 274 + number * 104, y, 92, 92), True)
