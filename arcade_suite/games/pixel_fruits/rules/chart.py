"""Where everything lies: the ocean and its ten islands."""

from dataclasses import dataclass

from arcade_suite.core.geometry import Point, Rect

WORLD = Rect(0, 0, 2200, 1500)
WALKABLE = WORLD.inset(20)
SPAWN = (350, 800)


@dataclass(frozen=True)
class Island:
    name: str
    level: int
    """Recommended. It bars nobody."""
    x: float
    y: float
    color: str
    radii: Point = (175, 120)

    def contains(self, x: float, y: float, margin: float = 0) -> bool:
        across, down = (radius + margin for radius in self.radii)
        return ((x - self.x) / across) ** 2 + ((y - self.y) / down) ** 2 <= 1


STARTER = Island("Starter Island", 1, 380, 800, "#f3d593", (290, 210))
JUNGLE = Island("Jungle Island", 10, 1110, 520, "#6fcf62", (240, 165))
ISLANDS = (
    STARTER,
    JUNGLE,
    Island("Desert Oasis", 30, 1740, 350, "#e8b96a"),
    Island("Frozen Outpost", 60, 1720, 1040, "#d6f1ff"),
    Island("Sky Sanctuary", 90, 1040, 1110, "#fff0a6"),
    Island("Magma Caldera", 130, 620, 280, "#d9694a"),
    Island("Shipwreck Graveyard", 180, 390, 1300, "#a3abb8"),
    Island("Fishfolk Depths", 240, 1260, 1360, "#2bb5a5", (170, 100)),
    Island("Cursed Sky Castle", 320, 2010, 760, "#9670d2"),
    Island("Wano Citadels", 450, 1460, 760, "#f9a8c9"),
)


def island_at(x: float, y: float) -> Island | None:
    return next((island for island in ISLANDS if island.contains(x, y)), None)
