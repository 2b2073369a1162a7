"""A seeded random player. `python -m tests.soak` lets it loose for a million ticks a game."""

from random import Random
from unittest.mock import patch

from pyglet.window import mouse

from arcade_suite.core.script import parse_script
from arcade_suite.games import find_game
from arcade_suite.stage.launch import Launch
from tests.support.pads import BUTTONS
from tests.support.tools import scene_text

SIZES = [(640, 360), (360, 640), (800, 600), (701, 403), (1280, 400), (360, 360)]
_KEYS = [
    "enter",
    "enter",
    "space",
    "escape",
    "tab",
    "backspace",
    "up",
    "down",
    "left",
    "right",
    "1",
    "q",
    "lshift",
    "f1",
    "f2",
]
_DIRECTIONS = ["left", "right", "up", "down"]


class Monkey:
    def __init__(self, player, game, seed, *, ticks_a_frame=12):
        self.player, self.game, self.random = player, find_game(game), Random(seed)
        self.ticks = 0
        self._ticks_a_frame = ticks_a_frame
        self.pads = [player.plug("one"), player.plug("two")]
        self._down = set()
        self._visits = 0
        self._moves = {
            self._key: 400,
            self._button: 160,
            self._stick: 60,
            self._click_an_item: 50,
            self._click: 50,
            self._drag: 80,
            self._scroll: 15,
            self._right_click: 4,
            self._play_on: 40,
            self._replug: 3,
            self._look_away: 3,
            self._stall: 3,
            self._resize: 0.5,
        }
        player.window.resize_surface(SIZES[0])

    def visit(self, ticks, level=None):
        """Enter the game by one of its doors, thrash about, and find the way out by gamepad."""
        shell, door = self.player.shell, self._visits % 3
        self._visits += 1
        if level is not None:
            self.player.play(self.game.id, level=level, seed=self.random.randrange(1000))
        elif door == 2:  # The end of its busiest play lies near its result screens.
            script = parse_script(scene_text(self.game.id), self.game)
            shell.show_game(Launch(self.game, script.setup(self.game), script, seeded=True))
            self.player.view.play(script.setup(self.game), script)
            shell.finish_script()
        else:
            shell.start(self.game, resumed=door == 1)
        self.thrash(ticks)
        self.find_the_way_out()

    def thrash(self, ticks, *, while_=lambda: True):
        """Make random moves until the time is up or the condition fails. Returns how many."""
        shell, end, moves = self.player.shell, self.ticks + ticks, 0
        with patch.object(shell, "show_launcher", shell.host.pages.close):  # It may not leave yet.
            while self.ticks < end and while_():
                moves += 1
                (move,) = self.random.choices(list(self._moves), list(self._moves.values()))
                move()
                self._wait(self.random.choice((0, 1, 1, 2, 5, 12)))
        shell.host.pages.renew()
        return moves

    def let_go(self):
        """Of every key, button and stick."""
        self.player.send("on_show")
        self.player.send("on_activate")
        self.player.up(*self._down)
        self._down.clear()
        for pad in self.pads:
            pad.tilt(0)
            for name in (*BUTTONS, *_DIRECTIONS):
                pad.hold(name, False)

    def find_the_way_out(self):
        shell, pad = self.player.shell, self.pads[0]
        self.let_go()
        for _ in range(60):
            shell.draw()
            if shell.view is None:
                return
            page = shell.host.pages.top
            if page is None:
                pad.tap(self.random.choice(("b", "start")))
            elif page.items[-1].choose == shell.show_launcher:
                pad.tap(*["down"] * (len(page.items) - 1 - page.items.index(page.focus)), "a")
            else:
                pad.tap("start")
            self.player.wait(30)
        raise AssertionError(f"no way out of {getattr(shell.view, 'screen', self.player.read())}")

    def _wait(self, ticks):
        for _ in range(ticks):
            self.player.wait()
            self.ticks += 1
            if self.ticks % self._ticks_a_frame == 0:
                self.player.shell.draw()
                self.player.window.flip()  # Which also frees what OpenGL no longer needs.
                self.player.shell.scene.canvas.do_chores()

    def _key(self):
        bound = [key for action in self.player.host.mapper.actions for key in action.keys]
        name = self.random.choice([key for key in bound if key.isascii() and key.isalnum()] + _KEYS)
        if name in self._down:
            self.player.up(name)
            self._down.remove(name)
        elif self.random.random() < 0.25:
            self.player.down(name)
            self._down.add(name)
        else:
            self.player.down(name)
            self.player.up(name)

    def _button(self):
        pad = self.random.choice(self.pads)
        name = self.random.choice([*BUTTONS, "a", "a", "a", *_DIRECTIONS * 2])
        pad.hold(name)
        self._wait(self.random.choice((0, 1, 8)))
        pad.hold(name, False)

    def _stick(self):
        tilt = [self.random.choice((0, 0, 1, -1, self.random.uniform(-1, 1))) for _ in "xy"]
        self.random.choice(self.pads).tilt(*tilt)

    def _somewhere(self):
        """Mostly inside the window."""
        shell = self.player.shell
        canvas = shell.host.page_canvas if shell.host.paused else shell.scene.canvas
        return [self.random.uniform(-0.05, 1.05) * side for side in (canvas.width, canvas.height)]

    def _click(self):
        self.player.click(*self._somewhere())

    def _click_an_item(self):
        if menu := self.player.host.pages.top or self.player.shell.scene.menu:
            self.player.click(*self.random.choice(menu.items).rect.center)

    def _drag(self):
        x, y = self._somewhere()
        self.player.mouse("press", x, y)
        x, y = x + self.random.uniform(-90, 90), y + self.random.uniform(-90, 90)
        self.player.mouse("drag", x, y)
        self._wait(self.random.choice((0, 3, 20)))
        if self.random.random() < 0.9:
            self.player.mouse("release", x, y)

    def _scroll(self):
        self.player.send("on_mouse_scroll", 300, 180, 0, self.random.choice((-30, -1, 0.2, 1, 30)))

    def _right_click(self):
        self.player.send("on_mouse_press", 10, 10, mouse.RIGHT, 0)

    def _play_on(self):
        """Or nearly all of the time would pass in the pause menu."""
        if self.player.host.paused:
            self.pads[0].tap("start")

    def _replug(self):
        index = self.random.randrange(2)
        self.player.manager.unplug(self.pads[index])
        self._wait(3)
        self.pads[index] = self.player.plug(self.pads[index].guid)

    def _look_away(self):
        away, back = self.random.choice((("on_deactivate", "on_activate"), ("on_hide", "on_show")))
        self.player.send(away)
        self._button()
        self.player.send(back)

    def _stall(self):
        self.player.shell.update(5)

    def _resize(self):
        self.player.resize(*self.random.choice(SIZES))
