"""What Fruit Drop's screens share."""

from dataclasses import dataclass, field

from arcade_suite.audio.synth import Effect
from arcade_suite.games.fruit_drop.campaign import Campaign
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.views import style
from arcade_suite.games.fruit_drop.views.backdrop import Backdrop, Setting
from arcade_suite.games.fruit_drop.views.layout import Layout, lay_out
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.screens import Context
from arcade_suite.stage.toasts import Toasts


@dataclass
class FruitDropContext(Context):
    campaign: Campaign
    toasts: Toasts = field(default_factory=lambda: Toasts(style.TOAST, style.TOAST_TEXT))
    layout: Layout = field(init=False)
    _backdrop: Backdrop | None = None
    _setting: Setting | None = None

    def fit(self, canvas: Canvas) -> None:
        self.layout = lay_out(canvas.rect, canvas.scale)
        self._backdrop = self._setting = None

    def backdrop(self, canvas: Canvas, chapter: int) -> Backdrop:
        if self._backdrop is None or self._backdrop.chapter != chapter:
            self._backdrop = Backdrop(canvas, self.layout, chapter)
        return self._backdrop

    def setting(self, canvas: Canvas, level: Level) -> Setting:
        """It is kept for another attempt."""
        if self._setting is None or self._setting.level != level:
            backdrop = self.backdrop(canvas, level.chapter)
            self._setting = Setting(canvas, self.strings, self.layout, backdrop, level)
        return self._setting

    def song(self, chapter: int) -> str | None:
        return f"fruit-drop-{chapter:02}" if self.campaign.progress.sound else None

    def play(self, effect: Effect) -> None:
        if self.campaign.progress.sound:
            self.host.mixer.play(effect)

    def toast(self, key: str) -> None:
        self.toasts.add(self.strings(f"toast.{key}"))
