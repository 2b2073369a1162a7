"""Pixel Fruits on screen: it joins the rules, the logbook, the world, the HUD and the menus."""

from dataclasses import replace
from functools import partial

from arcade_suite.backend.surface import Surface
from arcade_suite.controls.navigation import STEPS, Pointer, Press
from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits import sounds
from arcade_suite.games.pixel_fruits.art import icons
from arcade_suite.games.pixel_fruits.logbook import Logbook
from arcade_suite.games.pixel_fruits.rules import events
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.hud.hud import Hud
from arcade_suite.games.pixel_fruits.views.hud.layout import canvas_scale
from arcade_suite.games.pixel_fruits.views.hud.panels import Gauges
from arcade_suite.games.pixel_fruits.views.hud.toasts import Toasts
from arcade_suite.games.pixel_fruits.views.menus.binder import Binder, sheet_on
from arcade_suite.games.pixel_fruits.views.menus.crew_card import CrewCard
from arcade_suite.games.pixel_fruits.views.widgets import paint_cap
from arcade_suite.games.pixel_fruits.views.world.scene import WorldScene
from arcade_suite.games.pixel_fruits.views.world.troupe import Troupe
from arcade_suite.games.pixel_fruits.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import Cue

# Room for the world, the HUD and every menu without growing.
_ATLAS = 1400, 2700
_RUMBLES: dict[type, tuple[float, float]] = {
    events.Hurt: (0.5, 0.1),
    events.SkillUsed: (0.7, 0.2),
    events.Fainted: (1, 0.5),
}


class PixelFruitsView(GameView[Voyage]):
    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host, launch)
        self.logbook = Logbook(self.storage)
        self.toasts = Toasts()
        self.card: CrewCard | None = None
        self.binder: Binder | None = None
        self._last_page = 0
        self._heard: set[type] = set()
        self._stage(Voyage(self.logbook.saved or Progress()))

    def make_canvas(self, screen: Surface) -> Canvas:
        scale = canvas_scale(screen.size)
        width, height = (min(round(units * scale), 8192) for units in _ATLAS)
        return Canvas(screen, scale, atlas_size=(width, height))

    def fit(self, screen: Surface) -> None:
        self.hud.release()
        super().fit(screen)

    def layout(self) -> None:
        self.words = Words(self.strings, self.host.mapper)
        self.world = WorldScene(self.canvas, self.words)
        self.hud = Hud(self.canvas, self.host.mapper, self.words, self.open_page)
        if self.binder is not None:
            self.binder.lay_out(self.canvas.rect)
        self._preload()
        # The atlas packs in rows, and this shares one with the crew card if it is made now.
        height = sheet_on(self.canvas.rect).height
        self.canvas.preload_panel(style.MODAL, height)
        self._settle()

    # From screen to screen.

    def greet(self) -> None:
        self.card, self.binder = CrewCard(self.logbook.saved, self._set_sail), None
        self.toasts.clear()
        self.host.mixer.music(sounds.HARBOUR_SONG)
        self._settle()

    def resume(self) -> None:
        self._set_sail(self.logbook.saved or Progress())

    def begin(self) -> None:
        self.card = self.binder = None
        self._stage(self.rules)
        self._preload()
        self._settle()
        self.host.mixer.music(sounds.VOYAGE_SONG)

    def restart(self) -> None:
        """Back to the crew card, where nothing is lost without a question."""
        if self.launch.direct:
            super().restart()
        else:
            self.save()
            self.greet()

    def save(self) -> None:
        if self.run is not None:
            self.logbook.write(self.rules.progress())

    def open_page(self, number: int) -> None:
        self.binder = Binder(self.rules, number, self._buy, self._close_binder)
        self.binder.lay_out(self.canvas.rect)
        self.hud.release()
        self.toasts.clear()
        self.sound(Cue.CHOOSE)
        self._settle()

    def _buy(self, name: str) -> None:
        self.send("buy", name)

    def _close_binder(self) -> None:
        if self.binder is not None:
            self._last_page, self.binder = self.binder.number, None

    def _set_sail(self, progress: Progress) -> None:
        self.play(replace(self.launch.setup, options=progress.options()))
        greeting = "toast.welcome" if progress == Progress() else "toast.welcome_back"
        self.toasts.add(self.words(greeting))
        self.host.mixer.play(sounds.SET_SAIL)
        self.save()

    def _stage(self, voyage: Voyage) -> None:
        self.troupe, self.gauges = Troupe(voyage, self.host.settings), Gauges(voyage.pirate)

    def _preload(self) -> None:
        voyage = self.troupe.voyage
        self.canvas.chores += (
            partial(self.world.preload_gear, voyage),
            partial(self.hud.preload, voyage),
        )

    def _settle(self) -> None:
        """Tell the shell which menu is on top, and where a click pauses."""
        top = self.card or self.binder
        self.menu = top.menu if top else None
        corner = Rect(self.canvas.width - 56, 6, 48, 48)
        self.pause_button = None if self.binder else corner if self.card else self.hud.layout.pause

    # Input.

    def on_press(self, press: Press) -> bool:
        if self.binder is not None:
            used = self.sound(self.binder.press(press)) or press.nav in STEPS
        elif used := self.card is None and press.action == "menus":
            self.open_page(self._last_page)
        else:
            used = super().on_press(press)
        self._settle()
        return used

    def on_pointer(self, pointer: Pointer) -> None:
        if self.binder is not None:
            self.sound(self.binder.point(pointer))
        elif self.card is not None:
            super().on_pointer(pointer)
        else:
            self.hud.point(pointer, controls=self.on_screen_controls)
        self._settle()

    def on_earlier_finger(self, pointer: Pointer) -> None:
        self.hud.work_controls(pointer)

    # Each tick.

    def before_step(self) -> None:
        self.troupe.remember()

    def react(self, event: object) -> None:
        self.logbook.note(event)
        self.troupe.react(event, self.words)
        if text := self.words.toast(event):
            self.toasts.add(text, topic=type(event))
        if type(event) not in self._heard:  # A crowd struck at once would be deafening.
            self._heard.add(type(event))
            self.host.mixer.play(sounds.sound_of(event))
        if rumble := _RUMBLES.get(type(event)):
            self.host.rumble(None, *rumble)
        if isinstance(event, events.Gifted | events.Bought):
            self._preload()

    def animate(self) -> None:
        self._heard.clear()
        self.toasts.tick()
        self.gauges.tick()
        self.logbook.tick(self.troupe.voyage.progress)
        if self.binder is not None:
            self.binder.tick()
        if not self.playing:
            self.troupe.remember()
            self.troupe.shake.tick()
        elif self.troupe.tick(self.words):
            self.host.mixer.play(sounds.PADDLE if self.troupe.hero.wading else sounds.STEP)

    def paint(self, canvas: Canvas) -> None:
        self.world.paint(canvas, self.troupe, self.blend, self.time)
        column = self.hud.layout.toasts
        if self.card is not None:
            self.card.paint(canvas, self.words, self.time)
        elif self.binder is not None:
            self.binder.paint(canvas, self.words)
            column = self.binder.toasts
        else:
            self._paint_hud(canvas, self.troupe.voyage)
        if self.pause_button is not None:
            canvas.put(icons.PAUSE, *self.pause_button.center)
        self.toasts.paint(canvas, column)
        canvas.flush(aligned=True)

    def _paint_hud(self, canvas: Canvas, voyage: Voyage) -> None:
        if giver := voyage.giver_in_reach:
            x, y = self.world.on_screen(self.troupe, giver.position, self.blend)
            paint_cap(canvas, self.words.control("interact"), x + 34, y - 62)
        self.hud.paint_panels(canvas, voyage, self.gauges)
        if self.on_screen_controls:
            self.hud.paint_controls(canvas, voyage)
