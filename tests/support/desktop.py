"""The real program in a real window, on a private display, worked by xdotool."""

import os
import subprocess
from contextlib import ExitStack, contextmanager, suppress

from PIL import ImageGrab

from arcade_suite.core.paths import data_folder
from tests.support.tools import COMMAND, START_IN, require, running, virtual_display, wait_until


class Desktop:
    def __init__(self, display):
        self.display = display
        self.window = None

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        variables = os.environ | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        return subprocess.run(command, env=variables, capture_output=True).stdout.decode().strip()

    @contextmanager
    def program(self, *arguments, **environment):
        """Run `arcade-suite` until its first frame is on screen. Leaving ends it cleanly."""
        variables = os.environ | {"DISPLAY": self.display, "ALSOFT_DRIVERS": "null"} | environment
        command = [*COMMAND, *map(str, arguments)]
        with running(command, cwd=START_IN, env=variables) as process:
            wait_until(lambda: process.poll() is not None or self._find_window(), "the window")
            assert process.poll() is None, "the program ended before it showed a window"
            wait_until(self._has_drawn, "the first frame")
            self.xdotool("windowactivate", "--sync", self.window)
            yield process
        assert process.returncode == 0

    def rect(self):
        """The left, top, width and height of the window's contents on the screen."""
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        size = {name: int(value) for name, value in (line.split("=") for line in lines)}
        self.xdotool("mousemove", "--window", self.window, 0, 0)
        x, y = (int(word.split(":")[1]) for word in self.xdotool("getmouselocation").split()[:2])
        return x, y, size["WIDTH"], size["HEIGHT"]

    def look(self):
        """The window's contents. Finding them moves the mouse to their corner."""
        x, y, width, height = self.rect()
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display).convert("RGB")

    def move(self, x, y):
        self.xdotool("mousemove", "--window", self.window, round(x), round(y))

    def screenshots(self):
        """How many F12 has saved. One more shows that every event before it has been handled."""
        return len(list((data_folder() / "screenshots").glob("*.png")))

    def steps(self, *events):
        """In a frozen game, send each key event and then take three ticks."""
        for event in events:
            self.xdotool(*event.split(), "key", "F2", "F2", "F2")
        shots = self.screenshots()
        self.xdotool("key", "F12")
        wait_until(lambda: self.screenshots() > shots, "the keys to arrive")

    def set_layout(self, *keymap):
        require("setxkbmap")
        self.xdotool("key", "Shift_L")  # The first key event gives the server its keyboard.
        subprocess.run(["setxkbmap", *keymap], env=os.environ | {"DISPLAY": self.display})

    def size(self):
        """None while the window is being replaced, as it is on going fullscreen."""
        with suppress(KeyError, ValueError):
            return self._find_window() and self.rect()[2:]

    def _has_drawn(self):
        with suppress(KeyError, ValueError):
            return self._find_window() and self.look().getcolors(16) is None

    def _find_window(self):
        self.window = self.xdotool("search", "--onlyvisible", "--name", "Arcade Suite")
        return self.window


def held(recording):
    """The actions of each line of a script."""
    return [line.split()[1:] for line in recording.read_text().splitlines() if line[0].isdigit()]


@contextmanager
def open_desktop(size="1400x900"):
    require("xdotool", "openbox")
    with ExitStack() as stack:
        desktop = Desktop(stack.enter_context(virtual_display(size)))
        variables = os.environ | {"DISPLAY": desktop.display}
        stack.enter_context(running(["openbox"], env=variables, stderr=subprocess.DEVNULL))
        wait_until(lambda: desktop.xdotool("get_num_desktops"), "the window manager")
        yield desktop
