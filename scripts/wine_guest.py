"""The parts of `wine.py` that run on Windows itself. The first argument names one."""

import ctypes
import subprocess
import sys
import threading
import time
from ctypes import wintypes
from pathlib import Path
from typing import Any

from arcade_suite.backend.startup import prepare_libraries
from arcade_suite.cli.main import main
from arcade_suite.core.paths import data_folder
from arcade_suite.core.settings import SETTINGS
from arcade_suite.core.storage import Notice, Storage

_DOWN, _UP = 0x246, 0x247


def faulty_keys() -> None:
    """The suite, with an error in its handler for the P key."""
    prepare_libraries()
    from arcade_suite.shell.router import Router

    usual = Router.on_key_press
    faulty: Any = lambda self, symbol, held: 1 / (symbol - ord("p")) and usual(self, symbol, held)  # noqa: E731
    Router.on_key_press = faulty  # type: ignore[method-assign]
    sys.exit(main(["play", "pixel-arena"]))


def touch(recording: str) -> None:
    """Two players put two fingers each on Pixel Arena's buttons, and lift them in turn."""
    prepare_libraries()
    from arcade_suite.backend import windows
    from arcade_suite.games import find_game
    from arcade_suite.shell.app import open_shell
    from arcade_suite.shell.recorder import Recorder

    shell = open_shell(None, Recorder(Path(recording)))
    shell.host.settings.on_screen_controls["pixel-arena"] = True
    shell.start(find_game("pixel-arena"))
    view: Any = shell.view
    view.play_screen.countdown.skip()
    user32, handle = windows._user32(), wintypes.HWND(shell.window._view_hwnd)
    (left, top), (right, bottom) = view.canvas.locate(0, 0), view.canvas.locate(1, 1)
    places = {button.action: button.rect.center for button in view.play_screen.touch.buttons}

    def post_messages() -> None:
        for message in (_DOWN, _UP):
            for finger, action in enumerate(("right", "punch", "p2.left", "p2.jump"), 1):
                time.sleep(1)
                x, y = places[action]
                at = wintypes.POINT(
                    int((x - left) / (right - left)), int((y - top) / (bottom - top))
                )
                user32.ClientToScreen(handle, ctypes.byref(at))
                user32.PostMessageW(handle, message, finger, at.y << 16 | at.x)
        time.sleep(1)
        shell.quit()

    threading.Thread(target=post_messages).start()
    shell.window.run()
    shell.close()


def busy_file() -> None:
    """A save waits for a program that has its file open for a moment, and names one that stays."""
    notices: list[Notice] = []
    storage, path = Storage(data_folder(), notices.append), data_folder() / "settings.json"
    settings = storage.load(SETTINGS)
    storage.save(SETTINGS, settings)
    for volume, seconds in ((1, 0.15), (2, 4)):
        reader = threading.Timer(seconds, path.open().close)
        reader.start()
        settings.music_volume = volume
        storage.save(SETTINGS, settings)
        print(Storage(data_folder()).load(SETTINGS).music_volume, *(each.key for each in notices))
        reader.join()
    storage.retry()
    print(Storage(data_folder()).load(SETTINGS).music_volume)


def tiled(folder: str) -> None:
    """Tiled is found by the maps that it opens, and is given an awkward name whole."""
    import shutil

    from arcade_suite.tiled.program import open_in_tiled

    base = Path(sys.base_prefix)
    program = shutil.copy(base / "python.exe", base / "tiled.exe")
    for key, value in ((".tmx", "Map"), (r"Map\shell\open\command", f'"{program}" "%1"')):
        subprocess.run(
            ["reg", "add", rf"HKCR\{key}", "/ve", "/d", value, "/f"], capture_output=True
        )
    script = Path(folder, "çay & %PATH% ^ !x!.py")
    script.write_text("import sys; open(sys.argv[0] + '.ran', 'w')")
    open_in_tiled(script)
    time.sleep(3)
    print(script.with_suffix(".py.ran").exists())


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
