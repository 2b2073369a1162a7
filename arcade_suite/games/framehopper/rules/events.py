"""What the rules tell a view. Each event has the place where it happened: an actor's feet."""

from dataclasses import dataclass

from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import Item


@dataclass(frozen=True)
class Event:
    x: float
    y: float


class Jumped(Event):
    """From the ground, a wall or the surface of water."""


class Landed(Event):
    pass


class Skidded(Event):
    pass


class Slid(Event):
    """A slide began."""


class Spun(Event):
    """A spin began."""


class Stroked(Event):
    """One stroke under water."""


class Splashed(Event):
    """The hero went into water or came out of it."""


class BlockBroken(Event):
    """At the bottom centre of what was a cracked block."""


@dataclass(frozen=True)
class Stomped(Event):
    """The hero bounced off an enemy or a boss."""

    high: bool


class Hurt(Event):
    """The shield took a hit."""


@dataclass(frozen=True)
class Died(Event):
    fell: bool
    """Down a pit, and so out of sight."""


class Respawned(Event):
    """After a death, or when a pit gave an invincible hero back."""


class GameOver(Event):
    """The last life is gone, and the time that a death takes has passed."""


class Cleared(Event):
    pass


class CarrotTaken(Event):
    pass


@dataclass(frozen=True)
class Popped(Event):
    """A balloon burst, and its item, never a surprise, took effect."""

    item: Item


class LifeGained(Event):
    pass


class CheckpointReached(Event):
    pass


class Sprung(Event):
    pass


class CaughtZip(Event):
    pass


class Cracked(Event):
    """A ledge began to give way, or a crystal to come loose."""


class Crumbled(Event):
    """A ledge fell, or a crystal struck the ground."""


class Kicked(Event):
    """A shell set off, or rebounded."""


class Trapped(Event):
    """The chaser has met its end."""


class ReelTaken(Event):
    pass


class KeyTaken(Event):
    pass


@dataclass(frozen=True)
class Unlocked(Event):
    cells: tuple[tuple[int, int], ...]


class Switched(Event):
    pass


class CameThrough(Event):
    """At the far side of a door."""


class ShopOpened(Event):
    pass


class Bought(Event):
    pass


class PurchaseRefused(Event):
    pass


class FrameTaken(Event):
    pass


class EnemyHurt(Event):
    """It has health left."""


@dataclass(frozen=True)
class EnemyDefeated(Event):
    """The enemy is gone from the rules; its flash and its fall are the view's."""

    kind: Kind
    facing: int
    stomped: bool
    id: int


@dataclass(frozen=True)
class EnemyAlerted(Event):
    """A charger is about to dash, or a chaser has woken."""

    kind: Kind


@dataclass(frozen=True)
class Thrown(Event):
    missile: str


@dataclass(frozen=True)
class ShotEnded(Event):
    missile: str


class Deflected(Event):
    """A spin turned a shot back, or a boss shrugged off a stomp."""


@dataclass(frozen=True)
class BossActed(Event):
    """The boss entered a state."""

    state: str


@dataclass(frozen=True)
class BossHit(Event):
    hp: int


class BossDefeated(Event):
    """Its death sequence began."""


class FrameAppeared(Event):
    pass
