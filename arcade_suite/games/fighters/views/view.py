"""The view of both fighters."""

from typing import ClassVar

from arcade_suite.core.run import Run
from arcade_suite.games.fighters.campaign import Campaign
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.views.looks.dovus_arenasi import DovusArenasiLook
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.games.fighters.views.looks.pixel_arena import PixelArenaLook
from arcade_suite.games.fighters.views.screens.play import Play
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch


class FighterView(GameView[Match]):
    look_kind: ClassVar[type[Look]]

    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host, launch)
        self.campaign = Campaign(self.storage, self.game.id)
        self._look = self.look_kind(self.context)

    def screen_for(self, run: Run) -> Play:
        return Play(self.context, run, self._look)

    def debug_lines(self) -> list[str]:
        states = self.rules.state()["fighters"]
        keys = ("x", "y", "vx", "vy", "hp")
        fighters = ["  ".join(f"{key} {state[key]:.1f}" for key in keys) for state in states]
        return super().debug_lines() + fighters


class PixelArenaView(FighterView):
    look_kind = PixelArenaLook


class DovusArenasiView(FighterView):
    look_kind = DovusArenasiLook
