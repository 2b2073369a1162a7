"""The poses in which both games draw a fighter."""

from enum import Enum, auto


class Pose(Enum):
    IDLE = auto()
    STEP = auto()
    PASS = auto()
    JUMP = auto()
    WIND_UP = auto()
    PUNCH = auto()
    CHAMBER = auto()
    KICK = auto()
    BLOCK = auto()
    HURT = auto()
    WIN = auto()
    CHEER = auto()
    """The other half of a victory, which goes back and forth between the two."""
    SLUMP = auto()
    """Beaten, but standing."""
    DOWN = auto()
