"""The view of both fighters."""

from dataclasses import replace
from enum import StrEnum
from typing import ClassVar

from arcade_suite.core.game import Setup, cycled
from arcade_suite.core.run import Run
from arcade_suite.games.fighters.campaign import Campaign
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.rules.opponent.dummy import Stance
from arcade_suite.games.fighters.rules.opponent.roster import Rival
from arcade_suite.games.fighters.views.looks.dovus_arenasi import DovusArenasiLook
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.games.fighters.views.looks.pixel_arena import PixelArenaLook
from arcade_suite.games.fighters.views.screens.play import Play
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import Item


class FighterView(GameView[Match]):
    look_kind: ClassVar[type[Look]]
    campaign: Campaign

    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host, launch)
        self.campaign = Campaign(self.storage, self.game.id)
        self._look = self.look_kind(self.context)

    def screen_for(self, run: Run) -> Play:
        return Play(self.context, run, self._look, lambda: self.campaign.tally.score)

    def debug_lines(self) -> list[str]:
        states = self.rules.state()["fighters"]
        keys = ("x", "y", "vx", "vy", "hp")
        fighters = ["  ".join(f"{key} {state[key]:.1f}" for key in keys) for state in states]
        return super().debug_lines() + fighters


class PixelArenaView(FighterView):
    look_kind = PixelArenaLook


class DovusArenasiView(FighterView):
    """Another opponent comes when the pause menu closes, so leafing through them loses no match."""

    look_kind = DovusArenasiLook

    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host, launch)
        saved = self.campaign.choices()
        self._options: dict[str, str] = {"opponent": saved.opponent, "dummy": saved.dummy}
        self._shows_boxes = saved.shows_boxes

    def greet(self) -> None:
        """The launcher's card may have chosen. From now on the save knows best."""
        self._choose(**self.launch.setup.options)
        self.launch = replace(self.launch, setup=replace(self.launch.setup, options={}))
        self.restart()

    def restart(self) -> None:
        self.play(Setup(self.game.id, seed=self.new_seed(), options=self._options))

    def screen_for(self, run: Run) -> Play:
        self._options = dict(run.setup.options)
        screen = super().screen_for(run)
        screen.show_boxes(shown=self._shows_boxes)
        return screen

    def tick(self) -> None:
        if self.run is not None and self.run.setup.options != self._options:
            self.restart()
        super().tick()

    def pause_items(self) -> list[Item]:
        text, items = self.strings, [self._setting("opponent", Rival)]
        if self._options["opponent"] == Rival.DUMMY:
            boxes = Item(
                text("training.boxes"),
                adjust=lambda _: self._flip_boxes(),
                value=lambda: text("training.shown" if self._shows_boxes else "training.hidden"),
            )
            items += [self._setting("dummy", Stance), boxes]
        return items

    def _setting(self, name: str, kind: type[StrEnum]) -> Item:
        def adjust(step: int) -> None:
            self._choose(**{name: cycled(list(kind), self._options[name], step)})

        return Item(
            self.strings(f"{name}.label"),
            adjust=adjust,
            value=lambda: self.strings(f"{name}.{self._options[name]}"),
        )

    def _choose(self, **options: str) -> None:
        self._options |= options
        self.campaign.choose(
            opponent=Rival(self._options["opponent"]), dummy=Stance(self._options["dummy"])
        )

    def _flip_boxes(self) -> None:
        self._shows_boxes = not self._shows_boxes
        self.campaign.choose(shows_boxes=self._shows_boxes)
        assert isinstance(self.play_screen, Play)
        self.play_screen.show_boxes(shown=self._shows_boxes)
