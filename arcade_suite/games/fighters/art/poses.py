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
    DOWN = auto()
