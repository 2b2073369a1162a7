"""An enemy's animations."""

from dataclasses import dataclass

from arcade_suite.games.framehopper.art.kit import Animation


@dataclass(frozen=True)
class Skin:
    """One kind of enemy as it looks in one world."""

    name: str
    moving: Animation
    """Its ordinary walk, flight or wait."""
    warning: Animation | None = None
    """Just before it hops, charges or throws."""
    attack: Animation | None = None
    """As it does so."""
    resting: Animation | None = None
    """A charger out of breath, or a chaser that is asleep or dazed."""
