"""The player's settings for the whole suite."""

from typing import Annotated

from msgspec import Meta, field

from arcade_suite.core.formats import Format, Stored
from arcade_suite.core.typed_keys import place_keys

MAX_VOLUME = 10
SLOWEST, FULL_SPEED = 50, 100
DEFAULT_WINDOW = (1280, 720)
SMALLEST_WINDOW = (360, 360)
LARGEST_WINDOW = (8192, 8192)


Volume = Annotated[int, Meta(ge=0, le=MAX_VOLUME)]
Side = Annotated[int, Meta(ge=min(SMALLEST_WINDOW), le=max(LARGEST_WINDOW))]


class Settings(Stored):
    music_volume: Volume = 7
    effects_volume: Volume = 8
    fullscreen: bool = False
    window_width: Side = DEFAULT_WINDOW[0]
    window_height: Side = DEFAULT_WINDOW[1]
    english: bool = False
    """Whether every game is in English, instead of its own language."""
    game_speed: Annotated[int, Meta(ge=SLOWEST, le=FULL_SPEED)] = FULL_SPEED
    """Per cent. A slower game has fewer ticks a second, and the same rules."""
    screen_shake: bool = True
    flashing: bool = True
    rumble: bool = True
    on_screen_controls: dict[str, bool] = field(default_factory=dict)
    """By game, where the player has changed that game's default."""
    key_presets: dict[str, str] = field(default_factory=dict)
    """By game, the name of the chosen set of default keys."""
    keys: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    """By game and action, where the player has rebound it. Keys are named as `Action` says."""
    buttons: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    """The same, for gamepads."""
    pad_owners: list[str] = field(default_factory=list)
    """The model and any serial number of each player's gamepad, if they have chosen."""
    pad_mappings: dict[str, str] = field(default_factory=dict)
    """By model, for each gamepad that the player has set up."""
    last_game: str | None = None

    def language(self, own: str) -> str:
        """The language in which to show a game that was written in `own`."""
        return "en" if self.english else own


SETTINGS = Format("settings", Settings, version=2, migrations={1: place_keys}, merges=True)
