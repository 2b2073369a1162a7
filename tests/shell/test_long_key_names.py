"""Whatever keys are bound, their names stay on screen and clear of each other."""

from itertools import combinations

import pytest

from arcade_suite.core.geometry import Rect
from arcade_suite.games import all_games, find_game
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import CENTER, shrink_to_fit

LONG = [
    "lshift",
    "rshift",
    "num_multiply",
    "execute",
    "lmeta",
    "rmeta",
    "lcommand",
    "rcommand",
    "num_subtract",
    "numlock",
    "linefeed",
    "space",
    "num_add",
    "num_divide",
]


@pytest.fixture
def rebound(player):
    for game in all_games():
        actions = zip((*game.actions, *game.view_actions), LONG, strict=False)
        player.host.settings.keys[game.id] = {action.name: (key,) for action, key in actions}
    return player


def faults(player):
    """The lines of a frame that overlap, leave the window, or are too small to read."""
    lines, paint = [], Canvas.text

    def note(canvas, text, x, y, style, *, align=CENTER, max_width=None, **options):
        fitted = shrink_to_fit(text, style, canvas.scale, max_width or 1e9)
        width = canvas.measure(text, fitted)
        box = Rect(x - width * align, y - fitted.size / 3, width, fitted.size * 2 / 3)
        lines.append((text, canvas._pixels(box), fitted.size / style.size))
        paint(canvas, text, x, y, style, align=align, max_width=max_width, **options)

    player.look()  # Until the ground is made, a frame also letters the islands that it composes.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Canvas, "text", note)
        player.shell.scene.canvas._kept.clear()
        player.shell.draw()
    right = player.window.surface.size[0]
    named = [line for line in lines if not line[0].isdigit()]  # The world's figures go anywhere.
    assert named
    return [
        *((a[0], b[0]) for a, b in combinations(named, 2) if a[1].overlaps(b[1])),
        *(text for text, box, share in named if box.left < 0 or box.right > right or share < 0.6),
    ]


def test_on_the_launcher(rebound):
    rebound.window.resize_surface((640, 360))
    rebound.shell.show_launcher()
    for _ in all_games():
        assert faults(rebound) == []
        rebound.tap("right")


@pytest.mark.parametrize("game", ["pixel-fruits", "pixel-arena", "dovus-arenasi"])
def test_in_a_tall_window(rebound, game):
    rebound.window.resize_surface((360, 640))
    rebound.play(game, "240 right p2.right" if find_game(game).players == 2 else "")
    assert faults(rebound) == []
