"""The pause menu and the pages behind it: controls and options."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from arcade_suite.controls.bindings import key_label, pad_label
from arcade_suite.controls.navigation import Nav, Press
from arcade_suite.core.game import Game
from arcade_suite.core.geometry import clamp
from arcade_suite.core.settings import MAX_VOLUME
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.shell.menu_painter import paint_menu
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.menu import Cue, Item, Menu

if TYPE_CHECKING:
    from arcade_suite.shell.shell import Shell


class PauseMenu:
    """A stack of pages. The scene stands still while it has any."""

    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self._pages: list[Menu] = []

    @property
    def top(self) -> Menu | None:
        return self._pages[-1] if self._pages else None

    @property
    def canvas(self) -> Canvas:
        """The game's, if it paints these pages in its own style."""
        view = self._shell.view
        return view.canvas if view and view.menu_painter else self._shell.overlay.canvas

    def paint(self, page: Menu) -> None:
        view = self._shell.view
        self.canvas.flush()
        (view.menu_painter if view and view.menu_painter else paint_menu)(self.canvas, page)

    def press(self, press: Press) -> Cue | None:
        if press.nav is Nav.START:
            self.close()
            return Cue.BACK
        return self._pages[-1].navigate(press.nav) if press.nav else None

    def close(self) -> None:
        self._pages.clear()
        self._shell.router.release_all()

    def open_pause(self, view: GameView[Any]) -> None:
        def closing(item: Item) -> Item:
            def choose() -> None:
                self.close()
                if item.choose is not None:
                    item.choose()

            return Item(item.label, item.choose and choose)

        text = self._shell.strings
        self._open(
            text("pause.title"),
            [
                Item(text("pause.resume"), self.close),
                closing(Item(text("pause.restart"), view.restart if view.run else None)),
                Item(text("pause.controls"), lambda: self._open_controls(view)),
                Item(text("pause.options"), self.open_options),
                *map(closing, view.pause_items()),
                Item(text("pause.launcher"), self._shell.show_launcher),
            ],
        )

    def open_options(self) -> None:
        shell, text = self._shell, self._shell.strings
        items = [
            self._volume(text("options.music"), "music_volume"),
            self._volume(text("options.effects"), "effects_volume"),
            self._switch(
                text("options.fullscreen"), lambda: shell.window.fullscreen, shell.toggle_fullscreen
            ),
        ]
        if shell.view is not None:
            items += self._game_options(shell.view)
        self._open(text("pause.options"), [*items, Item(text("back"), self._back)])

    def _open_controls(self, view: GameView[Any]) -> None:
        text = self._shell.strings
        players = range(view.game.players)
        keyboards = [text("controls.player", player=player + 1) for player in players]
        heading = ("", *(keyboards if len(players) > 1 else [text("controls.keyboard")]))
        table = [(*heading, text("controls.gamepad"))]
        actions = self._shell.mapper.actions
        for action in (action for action in actions if action.player == 0):
            keys = [" / ".join(map(key_label, a.keys)) for a in actions if a.verb == action.verb]
            pad = " / ".join(map(pad_label, action.pad))
            table.append((view.strings(f"action.{action.verb}"), *keys, pad))
        for name, key, control in view.game.menu_controls:
            table.append((view.strings(f"action.{name}"), *[key for _ in players], control))
        table.append((text("controls.pause"), *[key_label("escape") for _ in players], "Start"))
        self._open(text("pause.controls"), [Item(text("back"), self._back)], table)

    def _game_options(self, view: GameView[Any]) -> Iterator[Item]:
        def toggle() -> None:
            self._shell.settings.on_screen_controls[view.game.id] = not view.on_screen_controls
            self._shell.save_settings()

        if view.game.on_screen_controls is not None:
            label = self._shell.strings("options.on_screen")
            yield self._switch(label, lambda: view.on_screen_controls, toggle)
        if view.game.presets:
            yield self._preset(view.game)
        yield from view.option_items()

    def _volume(self, label: str, name: str) -> Item:
        settings = self._shell.settings

        def adjust(step: int) -> None:
            setattr(settings, name, int(clamp(getattr(settings, name) + step, 0, MAX_VOLUME)))
            self._shell.save_settings()

        return Item(label, adjust=adjust, value=lambda: getattr(settings, name) / MAX_VOLUME)

    def _switch(self, label: str, is_on: Callable[[], bool], toggle: Callable[[], None]) -> Item:
        text = self._shell.strings
        return Item(
            label, adjust=lambda _: toggle(), value=lambda: text("on" if is_on() else "off")
        )

    def _preset(self, game: Game) -> Item:
        chosen, names = self._shell.settings.key_presets, ["", *game.presets]

        def current() -> str:
            return chosen[game.id] if chosen.get(game.id) in names else ""

        def adjust(step: int) -> None:
            chosen[game.id] = names[(names.index(current()) + step) % len(names)]
            self._shell.save_settings()

        text = self._shell.strings
        return Item(
            text("options.keys"),
            adjust=adjust,
            value=lambda: current().capitalize() or text("options.standard"),
        )

    def _open(
        self, title: str, items: list[Item], table: list[tuple[str, ...]] | None = None
    ) -> None:
        self._shell.router.release_all()
        self._pages.append(Menu(items, back=self._back, title=title, table=table or ()))

    def _back(self) -> None:
        self._pages.pop()
        self._shell.router.release_all()
