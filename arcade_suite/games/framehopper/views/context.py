"""What Framehopper's screens share, and the base of those outside play."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from PIL import Image

from arcade_suite.core.settings import FULL_SPEED
from arcade_suite.games.framehopper.campaign import Campaign
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.views.hud import Hud
from arcade_suite.games.framehopper.views.scenery.landscape import Ring
from arcade_suite.games.framehopper.views.shutter import Shutter
from arcade_suite.graphics.pictures import PixelArt
from arcade_suite.making.packs import Pack
from arcade_suite.stage.screens import Context, Screen

PREVIEW_SIZE = 88, 66


class Way(Protocol):
    """Where a screen may lead."""

    def greet(self) -> None: ...
    def show_title(self) -> None: ...
    def show_demo(self) -> None: ...
    def show_opening(self, then: Callable[[], None]) -> None: ...
    def show_ending(self) -> None: ...
    def show_map(self, at: str) -> None: ...
    def show_shelf(self, at: str | None = None, inside: Path | None = None) -> None: ...
    def show_pack_ending(self, pack: Pack) -> None: ...
    def start_rush(self) -> None: ...
    def set_out(self) -> None: ...
    def choose_helper(self, level: str) -> None: ...
    def start(self, level: str, helper: Form) -> None: ...
    def restart(self) -> None: ...
    def move_on(self) -> None: ...


@dataclass
class FramehopperContext(Context):
    campaign: Campaign
    way: Way
    # Kept from act to act, because a texture never leaves the atlas.
    hud: Hud
    ring: Ring = field(default_factory=Ring)
    preview: PixelArt = field(default_factory=lambda: PixelArt(Image.new("RGBA", PREVIEW_SIZE)))
    shutter: Shutter = field(default_factory=Shutter)

    @property
    def assisted(self) -> bool:
        """Whether a run that began now would be."""
        progress, slowed = self.campaign.progress, self.host.settings.game_speed < FULL_SPEED
        return slowed or progress.infinite_lives or progress.invincible

    def text(self, key: str, /, **values: object) -> str:
        """In capitals, as a cartridge has them. Only paths and errors keep their small letters."""
        return self.strings(key, **values).upper()


class PixelScreen(Screen):
    context: FramehopperContext
    song: str | None = "framehopper-title"

    def __init__(self, context: FramehopperContext) -> None:
        super().__init__(context)
        self.campaign, self.way, self.text = context.campaign, context.way, context.text
