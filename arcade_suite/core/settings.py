"""The player's settings for the whole suite."""

from dataclasses import dataclass, field
from enum import StrEnum

from arcade_suite.core.storage import Format

MAX_VOLUME = 10
SLOWEST, FULL_SPEED = 50, 100
DEFAULT_WINDOW = (1280, 720)
SMALLEST_WINDOW = (360, 360)
LARGEST_WINDOW = (8192, 8192)


class KeyboardLayout(StrEnum):
    QWERTY = "qwerty"
    AZERTY = "azerty"
    TURKISH_F = "turkish-f"


@dataclass
class Settings:
    music_volume: int = 7
    effects_volume: int = 8
    fullscreen: bool = False
    window_width: int = DEFAULT_WINDOW[0]
    window_height: int = DEFAULT_WINDOW[1]
    english: bool = False
    """Whether every game is in English, instead of its own language."""
    game_speed: int = FULL_SPEED
    """Per cent. A slower game has fewer ticks a second, and the same rules."""
    screen_shake: bool = True
    flashing: bool = True
    rumble: bool = True
    on_screen_controls: dict[str, bool] = field(default_factory=dict)
    """By game, where the player has changed that game's default."""
    keyboard_layout: KeyboardLayout = KeyboardLayout.QWERTY
    key_presets: dict[str, str] = field(default_factory=dict)
    """By game, the name of the chosen set of default keys."""
    keys: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    """By game and action, where the player has rebound it."""
    buttons: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    """The same, for gamepads."""
    pad_owners: list[str] = field(default_factory=list)
    """The model of each player's gamepad, if they have chosen whose is whose."""
    last_game: str | None = None

    def __post_init__(self) -> None:
        for name, low, high in (
            ("music_volume", 0, MAX_VOLUME),
            ("effects_volume", 0, MAX_VOLUME),
            ("game_speed", SLOWEST, FULL_SPEED),
            ("window_width", SMALLEST_WINDOW[0], LARGEST_WINDOW[0]),
            ("window_height", SMALLEST_WINDOW[1], LARGEST_WINDOW[1]),
        ):
            if not low <= getattr(self, name) <= high:
                raise ValueError(f"{name} must be from {low} to {high}")

    def language(self, own: str) -> str:
        """The language in which to show a game that was written in `own`."""
        return "en" if self.english else own


SETTINGS = Format("settings", Settings, merges=True)
