"""Fruit Drop's view: from the menu card to the map or a level, and back."""

from dataclasses import replace
from pathlib import Path

from arcade_suite.backend.surface import Surface
from arcade_suite.controls.navigation import DIRECTIONS, Nav
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.geometry import Rect
from arcade_suite.core.run import Run
from arcade_suite.games.fruit_drop.art import icons
from arcade_suite.games.fruit_drop.campaign import Campaign
from arcade_suite.games.fruit_drop.levels.model import LAST_LEVEL, chapter_of
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from arcade_suite.games.fruit_drop.rules.start import boosters_in, options_for
from arcade_suite.games.fruit_drop.views import style, widgets
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.layout import fitting_scale
from arcade_suite.games.fruit_drop.views.screens.album import Album
from arcade_suite.games.fruit_drop.views.screens.chapter_map import ChapterMap
from arcade_suite.games.fruit_drop.views.screens.giving_up import GivingUp
from arcade_suite.games.fruit_drop.views.screens.lobby import Lobby
from arcade_suite.games.fruit_drop.views.screens.play import Play
from arcade_suite.games.fruit_drop.views.screens.shelf import Shelf
from arcade_suite.games.fruit_drop.views.sheet import CardSheet
from arcade_suite.graphics.canvas import Canvas, atlas_for
from arcade_suite.making.packs import locate
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import Item
from arcade_suite.stage.screens import Answer

_ATLAS = 1800, 1900


class FruitDropView(GameView[Puzzle]):
    action_nav = DIRECTIONS | {"pick": Nav.CONFIRM, "drop": Nav.BACK}
    campaign: Campaign
    context: FruitDropContext

    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host, launch)
        self.campaign = Campaign(self.storage)
        self.context = FruitDropContext(host, launch, self.strings, self.screens, self.campaign)
        self.pause_sheet = CardSheet

    def screen_for(self, run: Run) -> Play:
        return Play(self.context, run, leave=self._go_on)

    def greet(self) -> None:
        self.screens.show(Lobby(self.context, self._start, self.show_map))

    def resume(self) -> None:
        if self.campaign.attempt is None:
            self.greet()
        else:
            self._start()

    def restart(self) -> None:
        """Before the first move it is free, and keeps the boosters. After it, it is a loss."""
        if self.run is None:
            return
        if self.launch.direct or (self.campaign.outcome is None and not self.rules.turn):
            options = options_for(boosters_in(self.run.setup.options))
            self.play(replace(self.run.setup, seed=self.new_seed(), options=options))
        elif self.campaign.outcome is not None:
            self.greet()
        elif not isinstance(self.screens.top, GivingUp):
            self.screens.push(GivingUp(self.context, self._give_up))

    def drop(self, path: Path) -> None:
        place = locate(path)
        if pack := place.pack:
            place = pack.place(pack.next_up(self.campaign.cleared(pack)) or place.level)
        self.campaign.choose(place.name)
        self._start()

    def pause_items(self) -> list[Item]:
        return [Item(self.strings("menu.leave"), self.greet)] if self.run else []

    def sound(self, answer: Answer) -> None:
        super().sound(answer if self.campaign.progress.sound else None)

    def make_canvas(self, screen: Surface) -> Canvas:
        scale = fitting_scale(screen.size)
        return Canvas(screen, scale, atlas_size=atlas_for(scale, _ATLAS))

    def layout(self) -> None:
        self.context.fit(self.canvas)
        super().layout()

    def tick(self) -> None:
        self.context.toasts.tick()
        super().tick()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if button := self.screens.top.pause_button:
            canvas.keep(widgets.paint_button, button, style.SKY, "", icons.PAUSE)
        x, y = self.context.layout.grid.center if self.run else canvas.rect.moved(0, 288).center
        self.context.toasts.paint(canvas, Rect.around(x, y, 592, 50))

    def _start(self) -> None:
        try:
            self.campaign.start(self.new_seed(), self.play)
        except SuiteError as error:
            self.host.toast(str(error))

    def _give_up(self) -> None:
        self.campaign.finish(self.rules)

    def _go_on(self) -> None:
        """A win that leads into another chapter goes there by the map. The last ends the game."""
        outcome = self.campaign.outcome
        assert outcome is not None
        try:
            if outcome.stars:
                self.campaign.choose_next()
        except SuiteError as error:
            self.host.toast(str(error))
        if outcome.stars and outcome.level.number == LAST_LEVEL:
            self.screens.show(Album(self.context, self.greet))
        elif outcome.level.number and outcome.level.chapter != self.campaign.level.chapter:
            self.show_map()
        else:
            self.greet()

    def show_map(self) -> None:
        chapter = chapter_of(self.campaign.level.number or self.campaign.progress.level)
        self.screens.show(ChapterMap(self.context, chapter, self.greet, self._show_shelf))

    def _show_shelf(self) -> None:
        self.screens.show(Shelf(self.context, self.greet, back=self.show_map))
