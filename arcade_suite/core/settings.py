"""The player's settings for the whole suite."""

from dataclasses import dataclass, field

from arcade_suite.core.storage import Format

MAX_VOLUME = 10
DEFAULT_WINDOW = (1280, 720)
SMALLEST_WINDOW = (360, 360)
LARGEST_WINDOW = (8192, 8192)


@dataclass
class Settings:
    music_volume: int = 7
    effects_volume: int = 8
    fullscreen: bool = False
    window_width: int = DEFAULT_WINDOW[0]
    window_height: int = DEFAULT_WINDOW[1]
    on_screen_controls: dict[str, bool] = field(default_factory=dict)
    """By game, where the player has changed that game's default."""
    key_presets: dict[str, str] = field(default_factory=dict)
    """By game, the name of the chosen keyboard layout."""

    def __post_init__(self) -> None:
        for name, low, high in (
            ("music_volume", 0, MAX_VOLUME),
            ("effects_volume", 0, MAX_VOLUME),
            ("window_width", SMALLEST_WINDOW[0], LARGEST_WINDOW[0]),
            ("window_height", SMALLEST_WINDOW[1], LARGEST_WINDOW[1]),
        ):
            if not low <= getattr(self, name) <= high:
                raise ValueError(f"{name} must be from {low} to {high}")


SETTINGS = Format("settings", Settings)
