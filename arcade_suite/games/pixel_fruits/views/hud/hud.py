"""The whole HUD for one canvas: it paints the parts and shares the pointer among them."""

import string
from collections.abc import Callable
from functools import partial

from arcade_suite.controls.mapper import ActionMapper
from arcade_suite.controls.navigation import Pointer
from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.art.shapes import CREAM, GOLD
from arcade_suite.games.pixel_fruits.levels.model import Giver
from arcade_suite.games.pixel_fruits.rules.guide import Aim
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.hud import panels
from arcade_suite.games.pixel_fruits.views.hud.cluster import Cluster
from arcade_suite.games.pixel_fruits.views.hud.fading import Fading
from arcade_suite.games.pixel_fruits.views.hud.joystick import Joystick
from arcade_suite.games.pixel_fruits.views.layout import lay_out
from arcade_suite.games.pixel_fruits.views.menus.pages import PAGES
from arcade_suite.games.pixel_fruits.views.widgets import paint_button, paint_cap, paint_icon_label
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Cue, Item, Menu
from arcade_suite.stage.toasts import Toasts

Speech = tuple[Giver, str]

_LETTERS = string.ascii_letters + string.digits + "!+,./:•'?-"


class Hud:
    def __init__(
        self, canvas: Canvas, mapper: ActionMapper, words: Words, open_page: Callable[[int], None]
    ) -> None:
        self.layout = lay_out(canvas.width, canvas.height)
        self._canvas, self._mapper, self._words = canvas, mapper, words
        self._joystick = Joystick(mapper, self.layout.stick)
        self._cluster = Cluster(mapper, self.layout.cluster)
        self._buttons = Menu(
            Item(words(f"{page.key}.title"), partial(open_page, number), rect=rect)
            for number, (page, rect) in enumerate(zip(PAGES, self.layout.buttons, strict=True))
        )
        self._hovered: Item | None = None
        self._quest: tuple[object, panels.Notice] | None = None
        layout = self.layout
        self._hint = Rect.standing(
            layout.hint.center_x, layout.hint.bottom, min(layout.hint.width, 620), 44
        )
        self._bar = panels.captain_rect(layout.hint)
        controls = *layout.buttons, layout.stick, layout.cluster
        self.fading = Fading(controls, (layout.status, layout.quest, self._bar, self._hint))

    def tick(self) -> None:
        self.fading.tick(self._hovered.rect if self._hovered else None)

    def preload(self, voyage: Voyage, toasts: Toasts) -> None:
        canvas = self._canvas
        self._cluster.preload(canvas, voyage)
        canvas.preload(*self._joystick.pictures)
        canvas.preload_text(_LETTERS, style.SMALL, style.BODY)
        for lines in range(1, 5):
            canvas.preload_panel(style.PANEL, toasts.height(lines), panels.quest_height(lines))

    def point(self, pointer: Pointer, *, controls: bool) -> Cue | None:
        if controls and self.work_controls(pointer):
            return None
        under = (item for item in self._buttons.items if item.rect.contains(pointer.x, pointer.y))
        self._hovered = next(under, None)
        return Cue.CHOOSE if self._buttons.point(pointer) is Cue.CHOOSE else None

    def work_controls(self, pointer: Pointer) -> bool:
        """Whether it is on the stick or the action buttons."""
        return any([self._joystick.point(pointer), self._cluster.touch.point(pointer)])

    def release(self) -> None:
        """Let go of whatever the pointer holds."""
        self._joystick.release()
        self._cluster.touch.release()
        self._hovered = self._buttons.pressed = None

    def paint_panels(
        self, canvas: Canvas, voyage: Voyage, gauges: panels.Gauges, speech: Speech | None
    ) -> None:
        layout, words, fading = self.layout, self._words, self.fading
        opacities = tuple(map(fading.__getitem__, layout.buttons))
        hovered, pressed = (i.rect if i else None for i in (self._hovered, self._buttons.pressed))
        canvas.keep(self._paint_buttons, opacities, hovered, pressed, words.control("menus"))
        if speech is not None:
            canvas.keep(panels.paint_speech, layout.hint, *speech, words)
        elif captain := voyage.captain_in_pursuit:
            with canvas.faded(_legible(fading[self._bar])):
                species = captain.species
                figures = species.name, species.level, captain.hp / species.hp
                canvas.keep(panels.paint_captain, self._bar, *figures, words)
        else:
            with canvas.faded(fading[self._hint]):
                canvas.keep(panels.paint_hint, layout.hint, words.hint())
        with canvas.faded(fading[layout.quest]):
            canvas.keep(panels.paint_quest, layout.quest, self._read_quest(voyage), words)
        with canvas.faded(_legible(fading[layout.status])):
            panels.paint_status(canvas, layout.status, voyage.pirate, gauges, words)

    def paint_controls(self, canvas: Canvas, voyage: Voyage) -> None:
        with canvas.faded(self.fading[self.layout.stick]):
            self._joystick.paint(canvas, voyage.pirate.heading)
        with canvas.faded(self.fading[self.layout.cluster]):
            self._cluster.paint(canvas, voyage, self._mapper.labels())

    def _read_quest(self, voyage: Voyage) -> panels.Notice:
        """Only an objective's place depends on more than these."""
        grounds = voyage.log, voyage.pirate.level, voyage.pirate.fruit
        if self._quest is None or self._quest[0] != grounds:
            aim, errand = voyage.objective, voyage.log.errand
            notice = panels.Notice(self._words.objective(voyage, aim))
            if errand and aim.aim in (Aim.HUNT, Aim.REPORT):
                count = self._words("hud.count", have=errand.have, need=errand.quest.need)
                notice = notice._replace(tally=count, done=errand.done)
            self._quest = grounds, notice
        return self._quest[1]

    def _paint_buttons(
        self,
        canvas: Canvas,
        opacities: tuple[float, ...],
        hovered: Rect | None,
        _pressed: Rect | None,
        key: str,
    ) -> None:
        for page, item, opacity in zip(PAGES, self._buttons.items, opacities, strict=True):
            fill = GOLD if item.rect == hovered else CREAM
            with canvas.faded(opacity):
                face = paint_button(canvas, item, self._buttons, fill, focused=False)
                paint_icon_label(canvas, page.icon, item.label, face)
        last = self.layout.buttons[-1]
        paint_cap(canvas, key, last.center_x, last.bottom + 21)


def _legible(opacity: float) -> float:
    """A health bar fades less."""
    return (1 + opacity) / 2
