"""The pages that list a game's controls, and rebind them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from arcade_suite.controls.bindings import SUITE_KEYS, pad_label
from arcade_suite.controls.navigation import Nav, Press
from arcade_suite.controls.rebinding import Rebinder, reset
from arcade_suite.core.actions import Action
from arcade_suite.shell.pad_pages import PadPages
from arcade_suite.shell.pages import PageStack
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.menu import Item, Menu, Prompt


class ControlPages:
    def __init__(self, view: GameView[Any], pages: PageStack, pads: PadPages) -> None:
        self._host, self._view, self._pages, self._pads = view.host, view, pages, pads
        self._game, self._settings, self._text = view.game, view.host.settings, pages.text
        self._players = range(view.game.players)
        self._keys = Rebinder(view.game, self._settings)
        self._buttons = Rebinder(view.game, self._settings, pad=True)

    def main(self) -> Menu:
        change = self._link(self._text("controls.change"), self._changes)
        return self._pages.menu(self._text("pause.controls"), [change], table=self._table())

    def _table(self) -> Iterator[tuple[str, ...]]:
        """The players share a column for their gamepads while their buttons are the same."""
        text, actions = self._text, self._host.mapper.actions
        verbs = dict.fromkeys(action.verb for action in actions)
        rows = {verb: [action for action in actions if action.verb == verb] for verb in verbs}
        keyboards = [self._whose("keyboard", player) for player in self._players]
        gamepads = [text("controls.gamepad")]
        if any(action.pad != alike[0].pad for alike in rows.values() for action in alike):
            gamepads = [self._whose("gamepad", player) for player in self._players]
        yield "", *keyboards, *gamepads
        for verb, alike in rows.items():
            keys = (" / ".join(map(self._keys.label, action.keys)) for action in alike)
            buttons = (" / ".join(map(pad_label, action.pad)) for action in alike[: len(gamepads)])
            yield self._view.strings(f"action.{verb}"), *keys, *buttons
        yield (
            text("controls.pause"),
            *(self._keys.label("escape") for _ in keyboards),
            *(pad_label("start") for _ in gamepads),
        )

    def _changes(self) -> Menu:
        text = self._text
        items = [
            self._link(self._whose(name, player), partial(self._actions, rebinder, name, player))
            for name, rebinder in (("keyboard", self._keys), ("gamepad", self._buttons))
            for player in self._players
        ]
        if len(self._players) > 1:
            owners = partial(self._pads.owners, len(self._players))
            items.append(self._link(text("controls.owners"), owners))
        items.append(Item(text("teach.title"), self._pads.teach))
        if self._game.presets:
            items.append(self._preset())
        items.append(Item(text("controls.reset"), self._reset))
        clashes = (
            text(
                "controls.clash",
                key=self._keys.label(key),
                one=self._name(one),
                other=self._name(other),
            )
            for key, one, other in self._keys.clashes()
        )
        return self._pages.menu(text("controls.change"), items, note=next(clashes, ""))

    def _actions(self, rebinder: Rebinder, name: str, player: int) -> Menu:
        def item(action: Action) -> Item:
            labels = " / ".join(map(rebinder.label, rebinder.controls(action)))
            prompt = partial(self._pages.open, partial(self._prompt, rebinder, action))
            return Item(self._view.strings(f"action.{action.verb}"), prompt, value=lambda: labels)

        items = [item(action) for action in rebinder.actions if action.player == player]
        return self._pages.menu(self._whose(name, player), items)

    def _prompt(self, rebinder: Rebinder, action: Action) -> Menu:
        def take(press: Press) -> bool:
            control = press.pad if rebinder.pad else press.key
            if control is None or control in SUITE_KEYS or press.nav is Nav.START:
                return False
            self._pages.back()
            if rivals := rebinder.rivals(action, control):
                self._pages.open(partial(self._warning, rebinder, action, control, rivals[0]))
            else:
                self._bind(rebinder, action, control)
            return True

        note = self._text("controls.press_button" if rebinder.pad else "controls.press_key")
        return Prompt(self._view.strings(f"action.{action.verb}"), note, self._cancel(), take)

    def _warning(self, rebinder: Rebinder, action: Action, control: str, rival: Action) -> Menu:
        def swap() -> None:
            self._pages.back()
            self._bind(rebinder, action, control)

        text = self._text
        return Menu(
            [Item(text("controls.swap"), swap), self._cancel()],
            back=self._pages.back,
            title=text("controls.taken"),
            note=text("controls.taken_by", key=rebinder.label(control), action=self._name(rival)),
        )

    def _preset(self) -> Item:
        chosen, names = self._settings.key_presets, ["", *self._game.presets]
        current = chosen[self._game.id] if chosen.get(self._game.id) in names else ""

        def adjust(step: int) -> None:
            chosen[self._game.id] = names[(names.index(current) + step) % len(names)]
            self._host.save_settings()

        return Item(
            self._text("controls.preset"),
            adjust=adjust,
            value=lambda: current.capitalize() or self._text("controls.standard"),
        )

    def _bind(self, rebinder: Rebinder, action: Action, control: str) -> None:
        rebinder.bind(action, control)
        self._host.save_settings()

    def _reset(self) -> None:
        reset(self._game, self._settings)
        self._pads.forget_lessons()
        self._host.save_settings()
        self._host.toast(self._text("controls.was_reset"))

    def _link(self, label: str, page: Callable[[], Menu]) -> Item:
        return Item(label, partial(self._pages.open, page))

    def _cancel(self) -> Item:
        return Item(self._text("cancel"), self._pages.back)

    def _whose(self, device: str, player: int) -> str:
        return self._for_player(self._text(f"controls.{device}"), player)

    def _name(self, action: Action) -> str:
        return self._for_player(self._view.strings(f"action.{action.verb}"), action.player)

    def _for_player(self, name: str, player: int) -> str:
        if len(self._players) == 1:
            return name
        return self._text("controls.of_player", name=name, player=player + 1)
