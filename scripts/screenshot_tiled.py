"""Takes the pictures in the makers' manuals, by opening a map in Tiled and pressing F5.

It needs Tiled, openbox, xdotool and a display of its own:
`xvfb-run -a -s "-screen 0 1920x620x24" python scripts/screenshot_tiled.py [PICTURE ...]`
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from PIL import ImageGrab
from studio import IMAGES

from arcade_suite.cli.main import main as suite

TILED_WIDTH, GAME_WIDTH, HEIGHT = 1124, 796, 620
SEA_WIDTH, ENEMIES_TAB, A_QUEST = 1920, (1667, 328), (1525, 327)
TITLE_BAR, BORDERS = 20, 5
CLOSE_PROPERTIES = 529, 120
"""The button that closes that panel in Tiled 1.8, which leaves more room for the map."""
CLOSE_PROJECT, PROPERTIES_EDGE = (252, 51), (275, 360)
WHEEL_DOWN = 5


def xdotool(*arguments: object) -> str:
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=60).stdout


def level(*arguments: object) -> None:
    if status := suite(["level", *map(str, arguments)]):
        sys.exit(status)


def isolate(folder: Path) -> None:
    """Give Tiled and the game fresh settings, with Tiled's network requests turned off."""
    settings = folder / "mapeditor.org/tiled.conf"
    settings.parent.mkdir()
    settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    places = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "ARCADE_SUITE_HOME")
    os.environ.update(dict.fromkeys(places, str(folder)), ALSOFT_DRIVERS="null")


def arrange(title: str, left: int, top: int, width: int, stack: ExitStack) -> None:
    """Wait for a window, put it in its place, and close it when the stack closes."""
    window = xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[-1]
    stack.callback(xdotool, "windowactivate", "--sync", window, "key", "alt+F4", "sleep", 2)
    time.sleep(3)
    xdotool("windowsize", window, width - 2, HEIGHT - TITLE_BAR - BORDERS)
    xdotool("windowmove", window, left, top)
    xdotool("windowactivate", "--sync", window)
    time.sleep(2)


def photograph(path: Path, name: str, *, shows_properties: bool) -> None:
    with ExitStack() as stack:
        level("edit", path)
        arrange(path.name, 1, TITLE_BAR, TILED_WIDTH, stack)  # Qt leaves out the frame.
        if shows_properties:
            xdotool("key", "alt+m", "sleep", 1, "key", "Up", "Return", "sleep", 1)
            xdotool("mousemove", *CLOSE_PROJECT, "click", 1, "sleep", 1)
            xdotool("mousemove", *PROPERTIES_EDGE, "mousedown", 1, "sleep", 0.5)
            xdotool("mousemove_relative", 80, 0, "sleep", 0.5, "mouseup", 1)
            xdotool("mousemove", 60, HEIGHT // 2, "click", "--repeat", 10, WHEEL_DOWN)
        else:
            xdotool("mousemove", *CLOSE_PROPERTIES, "click", 1)
        xdotool("mousemove", 0, HEIGHT, "key", "F5")
        arrange("Arcade Suite", TILED_WIDTH, 0, GAME_WIDTH, stack)
        time.sleep(3)  # For the fruit to land.
        ImageGrab.grab((0, 0, TILED_WIDTH + GAME_WIDTH, HEIGHT)).save(IMAGES / f"{name}.png")


def an_act(folder: Path) -> None:
    level("new", folder / "new.tmx")
    level("solve", folder / "new.tmx", "--image", IMAGES / "route.png")
    level("convert", "1a", hills := folder / "my levels/hills.tmx")
    photograph(hills, "tiled", shows_properties=False)


def a_board(folder: Path) -> None:
    level("new", heart := folder / "my boards/heart.tmx", "--game", "fruit-drop")
    photograph(heart, "tiled-board", shows_properties=True)


def a_sea(folder: Path) -> None:
    level("convert", "home", sea := folder / "my seas/torn.tmx")
    view = {"scale": 0.5, "viewCenter": {"x": 1010, "y": 500}}
    session = json.dumps({"fileStates": {sea.name: view}})
    sea.with_name("pixel-fruits.tiled-session").write_text(session)
    with ExitStack() as stack:
        level("edit", sea)
        arrange(sea.name, 1, TITLE_BAR, SEA_WIDTH, stack)
        xdotool("mousemove", *CLOSE_PROJECT, "click", 1, "sleep", 2)
        xdotool("mousemove", *PROPERTIES_EDGE, "mousedown", 1, "sleep", 0.5)
        xdotool("mousemove_relative", 80, 0, "sleep", 0.5, "mouseup", 1)
        xdotool("mousemove", *ENEMIES_TAB, "click", 1, "sleep", 1)
        xdotool("mousemove", *A_QUEST, "click", 1, "sleep", 1)
        xdotool("mousemove", 60, HEIGHT // 2, "click", "--repeat", 10, WHEEL_DOWN, "sleep", 1)
        ImageGrab.grab((0, 0, SEA_WIDTH, HEIGHT)).save(IMAGES / "tiled-sea.png")


PICTURES = {"tiled": an_act, "tiled-board": a_board, "tiled-sea": a_sea}


def main() -> None:
    for name in sys.argv[1:] or PICTURES:
        with ExitStack() as stack:
            folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            isolate(Path(folder))
            stack.enter_context(manager := subprocess.Popen(["openbox"]))
            stack.callback(manager.terminate)
            PICTURES[name](Path(folder))


if __name__ == "__main__":
    main()
