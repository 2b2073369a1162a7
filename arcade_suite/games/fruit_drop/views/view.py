"""Fruit Drop's view: from the menu card to a level, and back."""

from dataclasses import replace

from arcade_suite.backend.surface import Surface
from arcade_suite.controls.navigation import DIRECTIONS, Nav
from arcade_suite.core.geometry import Rect
from arcade_suite.core.run import Run
from arcade_suite.games.fruit_drop.art import icons
from arcade_suite.games.fruit_drop.campaign import Campaign
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from arcade_suite.games.fruit_drop.views import style, widgets
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.layout import fitting_scale
from arcade_suite.games.fruit_drop.views.screens.lobby import Lobby
from arcade_suite.games.fruit_drop.views.screens.play import Play
from arcade_suite.games.fruit_drop.views.sheet import CardSheet
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import Item
from arcade_suite.stage.screens import Answer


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
        return Play(self.context, run, leave=self.greet)

    def greet(self) -> None:
        self.screens.show(Lobby(self.context, start=self._start))

    def restart(self) -> None:
        """An attempt that is under way keeps its boosters. One that is over has used them up."""
        if self.campaign.outcome is not None and not self.launch.direct:
            self.greet()
        elif self.run is not None:
            self.play(replace(self.run.setup, seed=self.new_seed()))

    def pause_items(self) -> list[Item]:
        return [Item(self.strings("menu.leave"), self.greet)] if self.run else []

    def sound(self, answer: Answer) -> None:
        super().sound(answer if self.campaign.progress.sound else None)

    def make_canvas(self, screen: Surface) -> Canvas:
        return Canvas(screen, fitting_scale(screen.size))

    def layout(self) -> None:
        self.context.fit(self.canvas)
        super().layout()

    def tick(self) -> None:
        self.context.toasts.tick()
        super().tick()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if button := self.screens.top.pause_button:
            widgets.paint_button(canvas, button, style.SKY, icon=icons.PAUSE)
        x, y = self.context.layout.grid.center if self.run else canvas.rect.moved(0, 288).center
        self.context.toasts.paint(canvas, Rect.around(x, y, 592, 50))

    def _start(self) -> None:
        self.play(self.campaign.start(self.new_seed()))
