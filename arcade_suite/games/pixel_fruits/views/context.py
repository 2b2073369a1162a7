"""What the screens of Pixel Fruits share."""

from dataclasses import dataclass, field

from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.games.pixel_fruits.views.world import WorldView
from arcade_suite.stage.screens import Context
from arcade_suite.stage.toasts import Toasts


@dataclass
class PixelFruitsContext(Context):
    words: Words
    toasts: Toasts = field(default_factory=lambda: Toasts(style.PANEL, style.BODY))
    world: WorldView = field(init=False)
    """For the canvas in use."""
