"""Fruit Drop on screen: from the menu card to a level, its result, and back."""

from dataclasses import replace
from functools import partial

from arcade_suite.audio.synth import Effect
from arcade_suite.backend.surface import Surface
from arcade_suite.controls.mapper import Device
from arcade_suite.controls.navigation import DIRECTIONS, Nav, Pointer, Press
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.art import icons
from arcade_suite.games.fruit_drop.campaign import Campaign, Outcome
from arcade_suite.games.fruit_drop.rules.board import Swap
from arcade_suite.games.fruit_drop.rules.events import Lost, Won
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from arcade_suite.games.fruit_drop.views import hud, theme, widgets
from arcade_suite.games.fruit_drop.views.backdrop import Beach, Setting
from arcade_suite.games.fruit_drop.views.cards.card import Card
from arcade_suite.games.fruit_drop.views.cards.lesson import Lesson
from arcade_suite.games.fruit_drop.views.cards.lobby import Lobby
from arcade_suite.games.fruit_drop.views.cards.pause import paint_pause
from arcade_suite.games.fruit_drop.views.cards.results import Defeat, Victory
from arcade_suite.games.fruit_drop.views.feedback import Feedback
from arcade_suite.games.fruit_drop.views.layout import fitting_scale, lay_out
from arcade_suite.games.fruit_drop.views.notices import Notices
from arcade_suite.games.fruit_drop.views.table import Table
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import READING_TICKS, Cue, Item

SONGS = ("fruit-drop-calypso", "fruit-drop-bossa")
"""The levels take them in turn."""


class FruitDropView(GameView[Puzzle]):
    action_nav = DIRECTIONS | {"pick": Nav.CONFIRM, "drop": Nav.BACK}

    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host, launch)
        self.campaign = Campaign(self.storage)
        self.notices = Notices()
        self.table: Table | None = None
        self.card: Card | None = None
        self.menu_painter = paint_pause
        self._setting: Setting | None = None
        self._outcome: Outcome | None = None
        self._lives = self.campaign.progress.lives
        """As the attempt began. A lost one is saved before its last move has been seen."""

    # From one screen to the next.

    def greet(self) -> None:
        self.run = self.table = None
        start, toggle, play = self._start, self._toggle_sound, self._play
        self._show(Lobby(self.campaign, self.notices, start=start, toggle_sound=toggle, play=play))
        self._choose_music()

    def begin(self) -> None:
        self.notices = Notices()
        feedback = Feedback(self.host, self._play)
        self.table = Table(self.rules, self.places, feedback, self.notices, self._swap)
        by_pointer = self.launch.direct or self.host.mapper.device is Device.POINTER
        self.table.hand.shows_cursor = not by_pointer
        self.campaign.progress.level = self.rules.level.number
        self._outcome, self._lives = None, self.campaign.progress.lives
        self._show(None)
        self._choose_music()
        if self._setting is None or self._setting.level != self.rules.level:
            self._set_table()

    def restart(self) -> None:
        """An attempt that is under way keeps its boosters. One that is over has used them up."""
        if self._outcome is not None and not self.launch.direct:
            self.greet()
        elif self.run is not None:
            self.play(replace(self.run.setup, seed=self.new_seed()))

    def pause_items(self) -> list[Item]:
        return [Item(self.strings("menu.leave"), self.greet)] if self.table else []

    def react(self, event: object) -> None:
        assert self.table is not None
        self.table.react(event)
        if isinstance(event, Won | Lost):
            self._outcome = self.campaign.finish(self.rules)

    @property
    def busy(self) -> bool:
        """A script's next move waits only for the board. Its end waits for a still picture."""
        if self.card is not None:
            return self._guarded or not self.card.settled
        table = self.table
        return table is not None and (
            table.playback.busy or (table.afterglow and not self.scripted)
        )

    def animate(self) -> None:
        self.notices.tick()
        if self.table is not None:
            self.table.tick()
            if self.card is None and not self.table.playback.busy:
                self._show(self._next_card())
        if self.card is not None:
            self.card.tick()

    def _start(self) -> None:
        self.play(self.campaign.start(self.new_seed()))

    def _next_card(self) -> Card | None:
        """What the player is owed once the board has come to rest."""
        if (outcome := self._outcome) is not None:
            self.host.mixer.music(None)
            self._lives = outcome.lives
            if outcome.stars:
                return Victory(outcome, self.greet, self._play)
            self._play(sounds.LOSS)
            return Defeat(outcome, self.rules, self.greet)
        if self.launch.direct or not (lesson := self.campaign.next_lesson(self.rules.level)):
            return None

        def close() -> None:
            self.campaign.learn(lesson[0])
            self._show(None)

        return Lesson(*lesson, close)

    def _show(self, card: Card | None) -> None:
        self.card, self.menu = card, card.menu if card else None
        if card and self.table:
            self.table.hand.drop()

    # Input.

    def on_press(self, press: Press) -> bool:
        if self._guarded and press.nav in (Nav.CONFIRM, Nav.BACK):
            return True
        if self.card is not None or self.table is None or press.nav is None:
            return super().on_press(press)
        return self.table.hand.navigate(press.nav, repeated=press.repeated)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.card is None and self.table is not None:
            self.table.hand.point(pointer.gesture, *self.places.to_board(pointer.x, pointer.y))
        elif not self._guarded:
            super().on_pointer(pointer)

    @property
    def _guarded(self) -> bool:
        """A press meant for the board must not dismiss a card before it has been read."""
        return self.table is not None and self.card is not None and self.card.age < READING_TICKS

    def _swap(self, swap: Swap) -> None:
        self.send("swap", *swap[0], *swap[1])

    # Sound.

    def sound(self, cue: Cue | None) -> bool:
        return super().sound(cue) if self.campaign.progress.sound else cue is not None

    def _play(self, effect: Effect) -> None:
        if self.campaign.progress.sound:
            self.host.mixer.play(effect)

    def _choose_music(self) -> None:
        progress = self.campaign.progress
        self.host.mixer.music(SONGS[(progress.level - 1) % len(SONGS)] if progress.sound else None)

    def _toggle_sound(self) -> None:
        self.campaign.toggle_sound()
        self.host.mixer.play(sounds.SETTING)
        self.notices.toast("sound_on" if self.campaign.progress.sound else "sound_off")
        self._choose_music()

    # The picture.

    def make_canvas(self, screen: Surface) -> Canvas:
        return Canvas(screen, fitting_scale(screen.size))

    def layout(self) -> None:
        self.places = lay_out(self.canvas.rect, self.canvas.scale)
        self._beach = Beach(self.canvas, self.places)
        self._setting = None
        if self.table is not None:
            self.table.fit(self.places)
            self._set_table()

    def _set_table(self) -> None:
        """Have every texture of an attempt made at once, so that no cascade has to."""
        canvas = self.canvas
        self._setting = Setting(canvas, self.strings, self.places, self._beach, self.rules.level)
        canvas.chores += (
            partial(Table.preload, canvas, self.places),
            partial(Notices.preload, canvas, self.strings),
            partial(hud.preload, canvas, self.strings),
        )

    def paint(self, canvas: Canvas) -> None:
        strings, places, time = self.strings, self.places, self.time
        if self.table is None:
            self._beach.paint(canvas)
            self._beach.paint_clouds(canvas, time)
        else:
            self._paint_attempt(canvas, self.table)
        if self.card is not None:
            self.card.paint(canvas, strings, time)
        self.pause_button = places.pause if self.table else places.corner
        widgets.paint_button(canvas, self.pause_button, theme.SKY, icon=icons.PAUSE)
        toast = places.grid.center if self.table else (canvas.width / 2, canvas.height / 2 + 288)
        self.notices.paint_toast(canvas, strings, toast)

    def _paint_attempt(self, canvas: Canvas, table: Table) -> None:
        strings, places, time = self.strings, self.places, self.time
        assert self._setting is not None
        self._setting.paint(canvas, table.feedback.shake.offset)
        self._beach.paint_clouds(canvas, time)
        table.paint(canvas, strings, time)
        canvas.flush()
        hud.paint_figures(canvas, strings, places, table.playback.tally, self._lives, time)
        if table.hand.shows_cursor:
            widgets.paint_note(canvas, strings("keys", **self.host.mapper.labels()), places.keys)
        canvas.flush()
        table.paint_effects(canvas)
        self.notices.paint_cheer(canvas, strings, places.grid)
        canvas.flush()
