"""What a world looks like. Each package in `themes` holds one of these as its `ART`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from arcade_suite.games.framehopper.art.backdrop import Backdrop
from arcade_suite.games.framehopper.art.critters import SKINS
from arcade_suite.games.framehopper.art.decor import Decor
from arcade_suite.games.framehopper.art.gadgets import Gadgets
from arcade_suite.games.framehopper.art.kit import Animation
from arcade_suite.games.framehopper.art.skin import Skin
from arcade_suite.games.framehopper.art.terrain import Terrain
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import Theme
from arcade_suite.graphics.pictures import PixelArt


@dataclass(frozen=True, eq=False)
class ThemeArt:
    terrain: Terrain
    backdrop: Backdrop
    decor: Decor
    skins: Mapping[Kind, Skin]
    """Ask `skin` for one."""
    gadgets: Gadgets
    missile: Animation
    """What its thrower throws, anchored at the centre."""
    platform: PixelArt
    """A moving platform, anchored at the middle of its deck."""

    def skin(self, kind: Kind) -> Skin:
        """An enemy that has none in this world looks as it does in the meadow, or as a walker."""
        own = self.skins.get(kind) or SKINS.get(kind) or theme_art(Theme.MEADOW).skins.get(kind)
        return own or self.skins[Kind.WALKER]


@cache
def theme_art(theme: Theme) -> ThemeArt:
    """A theme's art, drawn on first use."""
    art: ThemeArt = import_module(f"{__package__}.themes.{theme}").ART
    return art
