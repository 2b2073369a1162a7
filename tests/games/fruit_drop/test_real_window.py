"""The real program in a real window, worked by the real pointer."""

import json

from arcade_suite.core.dice import Dice
from arcade_suite.core.geometry import Rect
from arcade_suite.games.fruit_drop.levels.chapters import numbered_level
from arcade_suite.games.fruit_drop.rules.players import planner
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from arcade_suite.games.fruit_drop.views.layout import lay_out
from tests.games.fruit_drop.helpers import settle, spot
from tests.support.tools import wait_until

SEED = 65
"""Level 1 is then won in five moves."""


def test_a_level_won_by_mouse_drags_is_still_won_after_a_restart(desktop, home, player):
    grid = lay_out(Rect(0, 0, 1280, 720), 0.5).grid
    puzzle, random = Puzzle(numbered_level(1), SEED), Dice(0)

    def move_to(x, y):
        desktop.move(x / 2, y / 2)

    def pass_ticks(count):
        """Stepping the frozen game keeps this in time with it on a machine of any speed."""
        desktop.xdotool("key", "--delay", 2, *["F2"] * count)

    with desktop.program("play", "fruit-drop", "--seed", SEED, "--size", "640x360", "--freeze"):
        move_to(640, 490)
        desktop.xdotool("click", 1)
        while puzzle.status == "playing":
            pass_ticks(300)
            start, end = planner(puzzle, random)
            puzzle.play((start, end))
            move_to(*spot(grid, start))
            desktop.xdotool("mousedown", 1)
            move_to(*spot(grid, end))
            desktop.xdotool("mouseup", 1)
        pass_ticks(10)
        save = home / "fruit-drop.json"
        wait_until(lambda: save.exists() and json.loads(save.read_text())["data"]["stars"], "a win")

    player.window.resize_surface((640, 360))
    player.start("fruit-drop")
    settle(player)
    assert {"Nível 2", f"Recorde {puzzle.score:,}".replace(",", ".")} <= set(player.read())
