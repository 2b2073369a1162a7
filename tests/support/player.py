"""Drives the real shell in this process, a tick at a time, through the window's own events."""

from pyglet.window import key, mouse

from arcade_suite.core.script import Script, parse_script
from arcade_suite.core.timestep import DT
from arcade_suite.games import find_game
from arcade_suite.shell.profile import Profile
from arcade_suite.shell.shell import Shell
from arcade_suite.stage.launch import Launch
from tests.support.pads import FakeManager, FakePad


def symbol(name):
    return getattr(key, f"_{name}" if name.isdigit() else name.upper())


class Player:
    def __init__(self, window, folder, recorder=None):
        self.window, self.folder = window, folder
        window.resize_surface((1280, 720))
        self.open(recorder)

    def open(self, recorder=None):
        self.shell = Shell(self.window, Profile(self.folder), recorder)
        self.send("on_activate")
        self.manager = FakeManager()
        self.shell.router.watch_pads(self.manager)

    @property
    def view(self):
        return self.shell.view

    @property
    def host(self):
        return self.shell.host

    @property
    def top(self):
        """The screen that hears the player."""
        return self.view.screens.top

    def state(self):
        return self.view.run.state()

    def start(self, game):
        """As from the launcher: at its first screen, with its save."""
        self.shell.start(find_game(game))
        self.wait()

    def play(self, game, script="", *, level=None, seed=None, options=None, watch=False):
        """As with --script: straight into play, and on to the script's end."""
        game = find_game(game)
        parsed = parse_script(script, game) if script else Script()
        setup = parsed.setup(game, level, seed, options)
        self.shell.show_game(Launch(game, setup, parsed, direct=True, seeded=True, watch=watch))
        self.shell.finish_script()

    def reopen(self, recorder=None):
        """Quit, and start the program again on the same data folder."""
        self.shell.close()
        self.open(recorder)

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.shell.update(DT)

    def resize(self, width, height):
        self.window.resize_surface((width, height))
        self.wait()

    def look(self):
        """Draw a frame, once the art that follows the first is made, and return it as an image."""
        if self.shell.scene.canvas.chores:
            self.shell.draw()
            self.shell.scene.canvas.do_chores()
        self.shell.draw()
        return self.window.surface.image()

    def read(self):
        """Draw a frame, and return each line of text that the scene and the shell painted."""
        lines = []
        canvases = (self.shell.scene.canvas, self.host.overlay.canvas)
        for canvas in canvases:

            def spy(text, *arguments, _paint=canvas.text, **options):
                lines.append(text)
                _paint(text, *arguments, **options)

            canvas.text = spy
            canvas._kept.clear()
        self.shell.draw()
        for canvas in canvases:
            del canvas.text
        return lines

    def send(self, event, *arguments):
        """Dispatch a window event now, past pyglet's queue."""
        self.window.send(event, *arguments)

    def down(self, *names):
        for name in names:
            self.send("on_key_press", symbol(name), 0)

    def up(self, *names):
        for name in names:
            self.send("on_key_release", symbol(name), 0)

    def tap(self, *names):
        for name in names:
            self.down(name)
            self.up(name)
            self.wait()

    def plug(self, guid="pad", **details):
        pad = FakePad(guid, **details)
        self.manager.plug(pad)
        return pad

    def mouse(self, gesture, x, y):
        """`press`, `drag`, `release` or `motion`, in the units of whatever is on top."""
        details = {"motion": (0, 0), "drag": (0, 0, mouse.LEFT, 0)}.get(gesture, (mouse.LEFT, 0))
        self.send(f"on_mouse_{gesture}", *self._on_window(x, y), *details)

    def finger(self, finger, phase, x, y):
        self.send("on_finger", finger, phase, *self._on_window(x, y))

    def _on_window(self, x, y):
        canvas = self.host.page_canvas if self.host.paused else self.shell.scene.canvas
        (left, top), (right, bottom) = canvas.locate(0, 0), canvas.locate(1, 1)
        return (x - left) / (right - left), self.window.surface.size[1] - (y - top) / (bottom - top)

    def click(self, x, y):
        for gesture in ("motion", "press", "release"):
            self.mouse(gesture, x, y)
        self.wait()

    def choose(self, label):
        """Click the item of the menu on top that has this label."""
        self.shell.draw()
        menu = self.host.pages.top or self.shell.scene.menu
        (item,) = (item for item in menu.items if item.label == label)
        self.click(*item.rect.center)
