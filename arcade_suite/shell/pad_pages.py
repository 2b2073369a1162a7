"""The pages on which players claim their gamepads, and teach the suite an unknown one."""

from functools import partial
from typing import Any

from arcade_suite.backend.pads import Pad
from arcade_suite.controls.bindings import pad_label
from arcade_suite.controls.gamepads import Gamepads
from arcade_suite.controls.navigation import Press
from arcade_suite.controls.pad_mapping import BUTTONS, DIRECTIONS, Lesson
from arcade_suite.shell.pages import PageStack
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.menu import Item, Menu, Prompt


class PadPages:
    def __init__(self, host: Host, gamepads: Gamepads, pages: PageStack) -> None:
        self._host, self._gamepads, self._pages, self._text = host, gamepads, pages, pages.text
        self.forget_lessons = gamepads.forget_lessons

    def settle(self, view: GameView[Any]) -> None:
        """Ask whose pad is whose, if it matters and the system cannot tell."""
        if view.game.players > 1 and self._gamepads.are_guessed and not view.scripted:
            self._gamepads.accept()  # Asked once, whatever the answer.
            if not (self._pages.top and self._pages.top.title == self._text("controls.owners")):
                self._pages.open(partial(self.claim, 0))

    def owners(self, players: int) -> Menu:
        def item(player: int) -> Item:
            return Item(
                self._text("controls.player", player=player + 1),
                partial(self._pages.open, partial(self.claim, player)),
                value=lambda: self._gamepads.name(player) or self._text("none"),
            )

        return self._pages.menu(self._text("controls.owners"), list(map(item, range(players))))

    def claim(self, player: int) -> Menu:
        def take(press: Press) -> bool:
            if press.player is None:
                return False
            self._pages.back()
            self._gamepads.swap(press.player, player)
            self._host.save_settings()
            return True

        text = self._text
        note, cancel = text("controls.claim", player=player + 1), self._cancel()
        return Prompt(text("controls.owners"), note, cancel, take, any_button=True)

    def teach(self, pad: Pad | None = None) -> None:
        """Open the lesson for a pad, or for the first on which a button is pressed."""
        pupil = (pad, Lesson(pad.inputs)) if pad else None

        def hear(moved: Pad) -> bool:
            nonlocal pupil
            if pupil is None:
                if any(value for name, value in moved.inputs.items() if name[0] == "b"):
                    pupil = moved, Lesson(moved.inputs)
                    self._pages.turn(page)
                return True
            taught, lesson = pupil
            if moved is taught and (not taught.is_open or lesson.hear(taught.inputs)):
                if taught.is_open and lesson.wanted is not None:
                    self._pages.turn(page)
                else:
                    self._end(taught, lesson)
            return moved is taught

        def page() -> Menu:
            note = self._instruction(pupil[1]) if pupil else self._text("teach.which")
            title, back = self._text("teach.title"), self._pages.back
            return Menu([self._cancel()], back=back, title=title, note=note, tutor=hear)

        self._pages.open(page)

    def _end(self, pad: Pad, lesson: Lesson) -> None:
        self._pages.back()
        if pad.is_open and lesson.is_playable:
            self._gamepads.learn(pad, lesson.mapping)
            self._host.save_settings()
        else:
            self._host.toast(self._text("teach.dropped"))

    def _instruction(self, lesson: Lesson) -> str:
        text, wanted = self._text, lesson.wanted or ""
        if wanted in DIRECTIONS:
            ask = text("teach.direction", arrow=pad_label(DIRECTIONS[wanted]))
        elif f"teach.{wanted}" in text:
            ask = text(f"teach.{wanted}")
        else:
            ask = text("teach.button", name=pad_label(BUTTONS[wanted]))
        count = text("teach.count", number=lesson.step + 1, count=len(lesson.STEPS))
        return "\n".join([count, ask, *(["", text("teach.skip")] if lesson.step else [])])

    def _cancel(self) -> Item:
        return Item(self._text("cancel"), self._pages.back)
