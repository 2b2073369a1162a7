"""The view of Pixel Fruits: from the crew card to the voyage, and back."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from arcade_suite.backend.surface import Surface
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.run import Run
from arcade_suite.games.pixel_fruits import sounds
from arcade_suite.games.pixel_fruits.campaign import Campaign
from arcade_suite.games.pixel_fruits.levels.load import load_sea
from arcade_suite.games.pixel_fruits.levels.model import Sea
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views.context import PixelFruitsContext
from arcade_suite.games.pixel_fruits.views.layout import canvas_scale
from arcade_suite.games.pixel_fruits.views.screens.crew import Crew
from arcade_suite.games.pixel_fruits.views.screens.play import Play
from arcade_suite.games.pixel_fruits.views.screens.shelf import own_seas, show_shelf
from arcade_suite.games.pixel_fruits.views.sheet import CreamSheet
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.canvas import Canvas, atlas_for
from arcade_suite.making.packs import locate
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch

# Room for the world, the HUD and every menu without growing.
_ATLAS = 1400, 2700


class PixelFruitsView(GameView[Voyage]):
    campaign: Campaign
    context: PixelFruitsContext

    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host, launch)
        self.campaign = Campaign(self.storage)
        words = Words(self.strings, host.mapper)
        self.context = PixelFruitsContext(host, launch, self.strings, self.screens, words)
        self.pause_sheet = CreamSheet
        self._level = launch.setup.level
        """The name of the sea that is chosen, if it is a maker's."""

    def screen_for(self, run: Run) -> Play:
        self.context.toasts.clear()
        place, onward = self.campaign.place, None
        if place and place.pack and (after := place.pack.after(place.level)):
            onward = partial(self._sail_on, place.pack.place(after).name)
        return Play(self.context, run, onward)

    def greet(self) -> None:
        self.leave_run()
        try:
            sea, saved = self._chosen(self._level)
        except SuiteError as error:
            self.host.toast(str(error))
            self._level, (sea, saved) = None, self._chosen(None)
        shelf = (
            partial(show_shelf, self.context, self._choose) if self._level or own_seas() else None
        )
        self.screens.show(Crew(self.context, sea, saved, self._set_sail, shelf))

    def resume(self) -> None:
        self._sail_on(None)

    def drop(self, path: Path) -> None:
        self._sail_on(self._next_in(path))

    def reload(self) -> None:
        """The pirate keeps their place, and all that they have."""
        assert self.run is not None
        progress = self.rules.progress().fitted_to(load_sea(self.run.setup.level))
        self.play(replace(self.run.setup, options=progress.options(), map=()))

    def restart(self) -> None:
        """Back to the crew card, where nothing is lost without a question."""
        if self.launch.direct:
            super().restart()
        else:
            self.greet()

    def make_canvas(self, screen: Surface) -> Canvas:
        scale = canvas_scale(screen.size)
        return Canvas(screen, scale, atlas_size=atlas_for(scale, _ATLAS))

    def layout(self) -> None:
        self.context.forget_world()
        super().layout()

    def _chosen(self, level: str | None) -> tuple[Sea, Progress | None]:
        sea = load_sea(level)
        return sea, self.campaign.saved(sea, locate(level) if level else None)

    def _next_in(self, path: Path) -> str:
        """A map, or the first sea of a pack that is not yet won."""
        place = locate(path)
        if pack := place.pack:
            place = pack.place(pack.next_up(self.campaign.cleared(pack)) or pack.levels[-1])
        return place.name

    def _choose(self, path: Path | None) -> None:
        try:
            self._level = self._next_in(path) if path else None
        except SuiteError as error:
            self.host.toast(str(error))
        else:
            self.greet()

    def _sail_on(self, level: str | None) -> None:
        """Past the crew card, from wherever that sea was left."""
        self.leave_run()
        try:
            _, saved = self._chosen(level)
        except SuiteError as error:
            self.host.toast(str(error))
        else:
            self._level = level
            self._set_sail(saved or Progress())

    def _set_sail(self, progress: Progress) -> None:
        try:
            self.play(
                replace(self.launch.setup, level=self._level, options=progress.options(), map=())
            )
        except SuiteError as error:
            self.host.toast(str(error))
            return
        island = self.rules.sea.nearest_island(*self.rules.sea.spawn).name
        greeting = "toast.welcome" if progress == Progress() else "toast.welcome_back"
        self.context.toasts.add(self.strings(greeting, island=self.context.words.name(island)))
        self.host.mixer.play(sounds.SET_SAIL)
