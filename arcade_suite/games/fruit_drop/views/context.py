"""What Fruit Drop's screens share."""

from dataclasses import dataclass, field

from arcade_suite.audio.synth import Effect
from arcade_suite.games.fruit_drop.campaign import Campaign
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.views import style
from arcade_suite.games.fruit_drop.views.backdrop import Beach, Setting
from arcade_suite.games.fruit_drop.views.layout import Layout, lay_out
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.screens import Context
from arcade_suite.stage.toasts import Toasts

SONGS = ("fruit-drop-calypso", "fruit-drop-bossa")
"""The levels take them in turn."""


@dataclass
class FruitDropContext(Context):
    campaign: Campaign
    toasts: Toasts = field(default_factory=lambda: Toasts(style.TOAST, style.TOAST_TEXT))
    layout: Layout = field(init=False)
    beach: Beach = field(init=False)
    _setting: Setting | None = None

    def fit(self, canvas: Canvas) -> None:
        self.layout = lay_out(canvas.rect, canvas.scale)
        self.beach, self._setting = Beach(canvas, self.layout), None

    def setting(self, canvas: Canvas, level: Level) -> Setting:
        """It is kept for another attempt."""
        if self._setting is None or self._setting.level != level:
            self._setting = Setting(canvas, self.strings, self.layout, self.beach, level)
        return self._setting

    def song(self, level: Level) -> str | None:
        return SONGS[(level.number - 1) % len(SONGS)] if self.campaign.progress.sound else None

    def play(self, effect: Effect) -> None:
        if self.campaign.progress.sound:
            self.host.mixer.play(effect)

    def toast(self, key: str) -> None:
        self.toasts.add(self.strings(f"toast.{key}"))
