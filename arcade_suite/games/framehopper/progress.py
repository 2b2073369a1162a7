"""The save file."""

from dataclasses import dataclass, field

from arcade_suite.core.storage import Format
from arcade_suite.games.framehopper.level.load import ACTS
from arcade_suite.games.framehopper.rules.hero import HELPERS, Form
from arcade_suite.games.framehopper.rules.start import MAX_SCORE
from arcade_suite.games.framehopper.rules.tuning import MAX_CARROTS, MAX_LIVES, Difficulty

GAME_ID = "framehopper"
MAX_TOUCH_OPACITY = 10


@dataclass
class Record:
    """The two bests of one level, which need not come from the same run."""

    score: int
    ticks: int
    edition: int = 0
    """A checksum of a player's own map as it then was. Clearing another edition starts afresh."""

    def __post_init__(self) -> None:
        if min(self.score, self.ticks) < 0:
            raise ValueError("a record cannot be below 0")


@dataclass
class Progress:
    cleared_acts: list[str] = field(default_factory=list)
    """A world is complete, and its golden frame won, when its third act is here."""
    act: str = ACTS[0]
    """Where the journey stands."""
    lives: int = 0
    """0 is all that the difficulty gives."""
    carrots: int = 0
    score: int = 0
    helper: Form = Form.GLIDER
    seen_opening: bool = False
    records: dict[str, Record] = field(default_factory=dict)
    """By act, or by the name of the map's file."""
    assisted_records: dict[str, Record] = field(default_factory=dict)
    """Kept apart, so that an assisted run never replaces one that had no help."""

    difficulty: Difficulty = Difficulty.NORMAL
    infinite_lives: bool = False
    invincible: bool = False
    ghosts: bool = True
    touch_opacity: int = 6

    def __post_init__(self) -> None:
        for act in (self.act, *self.cleared_acts):
            if act not in ACTS:
                raise ValueError(f"'{act}' is not an act")
        if self.helper not in HELPERS:
            raise ValueError(f"'{self.helper}' is not a helper")
        for name, high in (
            ("lives", MAX_LIVES),
            ("carrots", MAX_CARROTS),
            ("score", MAX_SCORE),
            ("touch_opacity", MAX_TOUCH_OPACITY),
        ):
            if not 0 <= getattr(self, name) <= high:
                raise ValueError(f"{name} must be from 0 to {high}")


SAVE = Format(GAME_ID, Progress)
