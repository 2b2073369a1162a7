"""The save file."""

from typing import Annotated

from msgspec import Meta, field

from arcade_suite.core.formats import Count, Format, Stored
from arcade_suite.games.framehopper.levels.load import ACTS
from arcade_suite.games.framehopper.rules.hero import HELPERS, Form
from arcade_suite.games.framehopper.rules.start import MAX_SCORE
from arcade_suite.games.framehopper.rules.tuning import MAX_CARROTS, MAX_LIVES, Difficulty

GAME_ID = "framehopper"
MAX_TOUCH_OPACITY = 10


class Record(Stored):
    """The two bests of one level, which need not come from the same run."""

    score: Count
    ticks: Count
    edition: int = 0
    """A checksum of a player's own map as it then was, by which its record is found."""


class Progress(Stored):
    cleared_acts: list[str] = field(default_factory=list)
    """A world is complete, and its golden frame won, when its third act is here."""
    act: str = ACTS[0]
    """Where the journey stands."""
    lives: Annotated[int, Meta(ge=0, le=MAX_LIVES)] = 0
    """0 is all that the difficulty gives."""
    carrots: Annotated[int, Meta(ge=0, le=MAX_CARROTS)] = 0
    score: Annotated[int, Meta(ge=0, le=MAX_SCORE)] = 0
    helper: Form = Form.GLIDER
    seen_opening: bool = False
    records: dict[str, Record] = field(default_factory=dict)
    """By act. A map's is under a name of its own, which is also its ghost's."""
    assisted_records: dict[str, Record] = field(default_factory=dict)
    """Kept apart, so that an assisted run never replaces one that had no help."""
    packs: dict[str, dict[str, int]] = field(default_factory=dict)
    """By pack, each level that is cleared, with the edition under which its record is."""

    difficulty: Difficulty = Difficulty.NORMAL
    infinite_lives: bool = False
    invincible: bool = False
    rewind: bool = False
    ghosts: bool = True
    touch_opacity: Annotated[int, Meta(ge=0, le=MAX_TOUCH_OPACITY)] = 6

    def __post_init__(self) -> None:
        for act in (self.act, *self.cleared_acts):
            if act not in ACTS:
                raise ValueError(f"'{act}' is not an act")
        if self.helper not in HELPERS:
            raise ValueError(f"'{self.helper}' is not a helper")


RULE_OPTIONS = ("difficulty", "infinite_lives", "invincible")
"""The fields that `Progress` and `Start` share and that the options page changes."""

SAVE = Format(
    GAME_ID,
    Progress,
    2,
    {1: lambda data: data},
    options=(*RULE_OPTIONS, "rewind", "ghosts", "touch_opacity"),
)
