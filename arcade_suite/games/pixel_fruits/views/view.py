"""The view of Pixel Fruits: from the crew card to the voyage, and back."""

from dataclasses import replace

from arcade_suite.backend.surface import Surface
from arcade_suite.core.run import Run
from arcade_suite.games.pixel_fruits import sounds
from arcade_suite.games.pixel_fruits.campaign import Campaign
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.context import PixelFruitsContext
from arcade_suite.games.pixel_fruits.views.layout import canvas_scale
from arcade_suite.games.pixel_fruits.views.screens.crew import Crew
from arcade_suite.games.pixel_fruits.views.screens.menus import sheet_on
from arcade_suite.games.pixel_fruits.views.screens.play import Play
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.games.pixel_fruits.views.world import WorldView
from arcade_suite.graphics.canvas import Canvas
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

    def screen_for(self, run: Run) -> Play:
        self.context.toasts.clear()
        return Play(self.context, run)

    def greet(self) -> None:
        self.leave_run()
        self.screens.show(Crew(self.context, self.campaign.saved, self._set_sail))

    def resume(self) -> None:
        self._set_sail(self.campaign.saved or Progress())

    def restart(self) -> None:
        """Back to the crew card, where nothing is lost without a question."""
        if self.launch.direct:
            super().restart()
        else:
            self.greet()

    def make_canvas(self, screen: Surface) -> Canvas:
        scale = canvas_scale(screen.size)
        width, height = (min(round(units * scale), 8192) for units in _ATLAS)
        return Canvas(screen, scale, atlas_size=(width, height))

    def layout(self) -> None:
        self.context.world = WorldView(self.canvas, self.context.words)
        # The atlas packs in rows, and this shares one with the crew card if it is made now.
        self.canvas.preload_panel(style.MODAL, sheet_on(self.canvas.rect).height)
        super().layout()

    def _set_sail(self, progress: Progress) -> None:
        self.play(replace(self.launch.setup, options=progress.options()))
        greeting = "toast.welcome" if progress == Progress() else "toast.welcome_back"
        self.context.toasts.add(self.strings(greeting))
        self.host.mixer.play(sounds.SET_SAIL)
