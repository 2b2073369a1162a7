"""The save file."""

from typing import Annotated, Any

from msgspec import Meta, field

from arcade_suite.core.formats import Count, Format, Stored
from arcade_suite.games.framehopper.levels.load import ACTS
from arcade_suite.games.framehopper.levels.model import MAX_THINGS
from arcade_suite.games.framehopper.rules.gadgets import NO_GADGETS, parse_gadgets
from arcade_suite.games.framehopper.rules.hero import HELPERS, Form
from arcade_suite.games.framehopper.rules.start import ALL_REELS, MAX_SCORE
from arcade_suite.games.framehopper.rules.tuning import MAX_CARROTS, MAX_LIVES, Difficulty

GAME_ID = "framehopper"
MAX_TOUCH_OPACITY = 10


class Record(Stored):
    """The two bests of one level, which need not come from the same run."""

    score: Count
    ticks: Count
    edition: int = 0
    """A checksum of a player's own map as it then was, by which its record is found."""


class Checkpoint(Stored):
    """Where a scene was left."""

    number: Annotated[int, Meta(ge=1, le=MAX_THINGS)]
    helper: Form = Form.GLIDER
    swapped: bool = False
    gadgets: str = NO_GADGETS

    def __post_init__(self) -> None:
        parse_gadgets(self.gadgets)


class Progress(Stored):
    cleared_acts: list[str] = field(default_factory=list)
    """A world is complete, and its golden frame won, when its boss act is here."""
    opened: list[str] = field(default_factory=list)
    """Scenes that are open although the one before them is not cleared."""
    act: str = ACTS[0]
    """Where the journey stands."""
    checkpoints: dict[str, Checkpoint] = field(default_factory=dict)
    reels: dict[str, Annotated[int, Meta(ge=0, le=ALL_REELS)]] = field(default_factory=dict)
    """By scene, a bit for each that is found, from the left."""
    rush_ticks: Count = 0
    """The best unassisted boss rush, or 0."""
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
        for act in (self.act, *self.cleared_acts, *self.opened, *self.checkpoints):
            if act not in ACTS:
                raise ValueError(f"'{act}' is not an act")
        if self.helper not in HELPERS:
            raise ValueError(f"'{self.helper}' is not a helper")


def _with_second_scenes(data: dict[str, Any]) -> dict[str, Any]:
    """In version 1 an act A opened its B, and a B its C."""
    following = {"a": "b", "b": "c"}
    cleared = data.get("cleared_acts", [])
    return data | {
        "opened": [act[:1] + following[act[1:]] for act in cleared if act[1:] in following]
    }


RULE_OPTIONS = ("difficulty", "infinite_lives", "invincible")
"""The fields that `Progress` and `Start` share and that the options page changes."""

SAVE = Format(
    GAME_ID,
    Progress,
    2,
    {1: _with_second_scenes},
    options=(*RULE_OPTIONS, "rewind", "ghosts", "touch_opacity"),
)
