"""Ways to work Framehopper's screens through the real shell, and to read its pixel font."""

from unittest.mock import patch

from arcade_suite.core.script import load_script
from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.load import route_path

KEYS = {"jump": "z", "run": "x"}
WALK = "@...c...E\n#########\n"
"""A map that holding right wins."""


def screen(player):
    return type(player.top).__name__


def written(player):
    """Draw a frame, and return all that it wrote in the pixel font, the HUD aside."""
    from arcade_suite.games.framehopper.views import pen

    with (
        patch.object(pen, "_line", wraps=pen._line) as lines,
        patch.object(font, "headline", wraps=font.headline) as headlines,
    ):
        player.shell.draw()
    return " ".join(call.args[0] for call in headlines.call_args_list + lines.call_args_list)


def picture(player):
    """The console's 256x240 screen."""
    player.shell.draw()
    return player.view.canvas.surface.image()


def hold(player, ticks, *keys):
    player.down(*keys)
    player.wait(ticks)
    player.up(*keys)


def confirm(player):
    """Press Enter without letting a tick pass, since a route is timed from an act's first."""
    player.down("enter")
    player.up("enter")


def follow_route(player, act, each_line=lambda: None):
    """Play an act's stored route on the keyboard."""
    down = set()
    for line in load_script(route_path(act), FRAMEHOPPER).lines:
        wanted = {KEYS.get(action, action) for action in line.held}
        player.up(*down - wanted)
        player.down(*wanted - down)
        down = wanted
        player.wait(line.ticks)
        each_line()
    player.up(*down)


def until(player, name, limit=900):
    """And, at a result, until its choices have appeared."""
    for _ in range(limit):
        if screen(player) == name and not player.top.is_guarded:
            return
        player.wait()
    raise AssertionError(f"waited for {name}, but the screen is {screen(player)}")


def drop(player, path):
    player.send("on_file_drop", 0, 0, [str(path)])


def save_map(folder, name, text=WALK):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    return folder / name


class Hand:
    """Someone with only one device. `pick` finds a menu's item as that device can."""

    def __init__(self, player):
        self.player = player

    @property
    def menu(self):
        self.player.shell.draw()
        return self.player.host.pages.top or self.player.view.menu

    def pick(self, label):
        menu = self.menu
        (item,) = (item for item in menu.items if item.label.upper() == label.upper())
        for _ in range(30):
            if menu.focus is item:
                return self.press("confirm")
            dx, dy = (a - b for a, b in zip(item.rect.center, menu.focus.rect.center, strict=True))
            if abs(dy) > 4 and abs(dx) < 200:
                self.press("down" if dy > 0 else "up")
            else:
                self.press("right" if dx > 0 else "left")
        raise AssertionError(f"could not get to {label}")


class Keyboard(Hand):
    def press(self, name):
        self.player.tap({"confirm": "z", "pause": "enter"}.get(name, name))

    def hold(self, ticks, action):
        hold(self.player, ticks, KEYS.get(action, action))


class Gamepad(Hand):
    def __init__(self, player):
        super().__init__(player)
        self.pad = player.plug()

    def press(self, name):
        self.pad.tap({"confirm": "a", "pause": "start"}.get(name, name))
        self.player.wait()

    def hold(self, ticks, action):
        button = {"jump": "a", "run": "x"}.get(action, action)
        self.pad.hold(button)
        self.player.wait(ticks)
        self.pad.hold(button, False)


class Mouse(Hand):
    def press(self, name):
        self.player.click(243, 12)

    def pick(self, label):
        (item,) = (item for item in self.menu.items if item.label.upper() == label.upper())
        self.player.click(*item.rect.center)

    def hold(self, ticks, action):
        """It turns the on-screen controls on first, through the menus, if they are hidden."""
        if not self.player.view.context.shows_controls:
            self.press("pause")
            for label in ("Options", "Comfort", "On-screen controls", "Back", "Back", "Resume"):
                self.pick(label)
        place = {"right": (53, 159), "up": (33, 139), "jump": (236, 160)}[action]
        self.player.mouse("press", *place)
        self.player.wait(ticks)
        self.player.mouse("release", *place)
