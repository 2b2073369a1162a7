"""The way through the game: which screen follows which.

The story is imported when it is shown, since that draws its art and would delay every start.
"""

import logging
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.campaign import Campaign, Next, Rush
from arcade_suite.games.framehopper.levels.load import ACTS, BONUSES, SCENES
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.start import Start
from arcade_suite.games.framehopper.rules.world import Status, World
from arcade_suite.games.framehopper.standing import BOSS_ACTS, acts_of, has_every_reel, world_of
from arcade_suite.games.framehopper.views.context import FramehopperContext
from arcade_suite.games.framehopper.views.hud import Hud
from arcade_suite.games.framehopper.views.problems import vetted
from arcade_suite.games.framehopper.views.screens.demo import Demo, demo_acts
from arcade_suite.games.framehopper.views.screens.finale import pack_finale, rush_finale
from arcade_suite.games.framehopper.views.screens.helper_select import HelperSelect
from arcade_suite.games.framehopper.views.screens.shelf import Shelf
from arcade_suite.games.framehopper.views.screens.slides import Slides
from arcade_suite.games.framehopper.views.screens.title import Title
from arcade_suite.games.framehopper.views.screens.world_map import WorldMap
from arcade_suite.making.packs import INSIDE, Pack, locate
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.screens import Screen

log = logging.getLogger(__name__)


class Journey:
    """The screens' `Way`."""

    def __init__(self, view: GameView[World], campaign: Campaign) -> None:
        self._view, self.campaign = view, campaign
        self.context = FramehopperContext(
            view.host, view.launch, view.strings, view.screens, campaign, self, Hud(view.strings)
        )
        self._demos = cycle(demo_acts())

    @property
    def level(self) -> str:
        """The act or the map file that is being played."""
        return (self._view.run and self._view.run.setup.level) or ACTS[0]

    def greet(self) -> None:
        self._show(Title(self.context))

    def show_title(self) -> None:
        self._show(Title(self.context, started=True))

    def show_map(self, at: str | None = None, coming_from: str | None = None) -> None:
        self._show(WorldMap(self.context, at or self.campaign.act, coming_from))

    def show_demo(self) -> None:
        try:
            self._show(Demo(self.context, next(self._demos)))
        except SuiteError as error:
            log.warning("the attract mode cannot play: %s", error)

    def set_out(self) -> None:
        """To the checkpoint where a scene was left, or else the map, by way of any opening."""
        progress = self.campaign.progress
        if left := progress.checkpoints.get(progress.act):
            self.start(progress.act, left.helper)
        elif progress.seen_opening:
            self.show_map()
        else:
            self.show_opening(then=self.show_map)

    def show_opening(self, then: Callable[[], None]) -> None:
        from arcade_suite.games.framehopper.views.screens.story import OPENING, story

        self.campaign.see_opening()
        self._show(Slides(self.context, story(OPENING, self._view.strings), "title", then))

    def show_ending(self) -> None:
        from arcade_suite.games.framehopper.views.screens.story import ENDING, OUTTAKES, story

        pictures = ENDING + (OUTTAKES if has_every_reel(self.campaign.progress) else ())
        slides = story(pictures, self._view.strings)
        self._show(Slides(self.context, slides, "ending", self.show_credits))

    def start_rush(self) -> None:
        self._view.leave_run()
        self.campaign.rush = Rush()
        self.start(BOSS_ACTS[0], self.campaign.progress.helper)

    def show_credits(self) -> None:
        from arcade_suite.games.framehopper.views.screens.credits import credit_roll

        slides = credit_roll(self._view.strings, self.campaign.progress.score)
        self._show(Slides(self.context, slides, "ending", self.greet))

    def show_shelf(self, at: str | None = None, inside: Path | None = None) -> None:
        """With the cursor on a level or a pack. A pack's level is shown among its fellows."""
        outer, is_in_pack, _ = (at or "").rpartition(INSIDE)
        try:
            self._show(Shelf(self.context, inside or (Path(outer) if is_in_pack else None), at))
        except SuiteError as error:
            self._view.host.toast(str(error))
            self._show(Shelf(self.context, None, at))

    def receive(self, path: Path) -> None:
        """A dropped map plays at once, and a pack from where the player has got to."""
        self._view.leave_run()
        self.campaign.rush = None
        if (pack := locate(path).pack) is None:
            self.start(str(path), self.campaign.progress.helper)
        elif level := pack.next_up(self.campaign.cleared(pack)):
            self.choose_helper(pack.place(level).name)
        else:
            self.show_shelf(inside=pack.path)

    def choose_helper(self, level: str) -> None:
        """A maker's level with no Swap Star has no use for one."""
        try:
            if level in SCENES or vetted(level).swap_stars:
                self._show(HelperSelect(self.context, level))
            else:
                self.start(level, self.campaign.progress.helper)
        except SuiteError as error:
            self._view.host.toast(str(error))
            self.show_shelf(at=level)

    def start(self, level: str, helper: Form, *, afresh: bool = False) -> None:
        """Play an act or a map file. If it is broken, say why and stay put."""
        try:
            vetted(level)
            self._view.leave_run()
            self._view.play(self.campaign.setup(level, helper, afresh=afresh))
        except SuiteError as error:
            self._view.host.toast(str(error))

    def restart(self) -> None:
        """After a game over, that is the world's first act."""
        view, level = self._view, self.level
        assert view.run is not None
        if self.campaign.rush is not None:
            self.start_rush()
            return
        if not view.launch.direct:
            is_over = level in ACTS and not view.rules.lives
            level = acts_of(world_of(level))[0] if is_over else level
            self.start(level, view.rules.helper, afresh=True)
            return
        start = self.campaign.with_options(Start.from_options(view.run.setup.options))
        try:
            view.play(replace(view.run.setup, options=start.options()))
        except SuiteError as error:
            view.host.toast(str(error))

    def move_on(self) -> None:
        """Leave the run, for whatever follows it."""
        self._view.leave_run()
        place, rush = self.campaign.place, self.campaign.rush
        is_cleared = self._view.rules.status is Status.CLEARED
        if rush and is_cleared and rush.act:
            self.start(rush.act, self.campaign.progress.helper)
        elif rush and is_cleared:
            self._show(rush_finale(self.context, rush))
        elif not (place and place.pack and is_cleared):
            self.give_up()
        elif following := place.pack.after(place.level):
            self.choose_helper(place.pack.place(following).name)
        elif place.pack.next_up(self.campaign.cleared(place.pack)) is None:
            self.show_pack_ending(place.pack)
        else:
            self.give_up()

    def give_up(self) -> None:
        """Leave the run, for the list or the map that it was chosen from."""
        self._view.leave_run()
        outcome, level, place = self.campaign.outcome, self.level, self.campaign.place
        if self.campaign.rush is not None:
            self.show_title()
        elif level in BONUSES:
            self.show_map(at=level)
        elif outcome is not None and outcome.next is Next.ENDING:
            self.show_ending()
        elif level not in ACTS:
            self.show_shelf(at=place.name if place else level)
        else:
            self.show_map(coming_from=level if self._view.rules.status is Status.CLEARED else None)

    def show_pack_ending(self, pack: Pack) -> None:
        self._show(pack_finale(self.context, pack))

    def _show(self, screen: Screen) -> None:
        self._view.leave_run()
        self.campaign.rush = None
        self._view.screens.show(screen)
        self._view.host.mixer.muffled = False
        if self._view.ticks_shown:
            self.context.shutter.open()
