"""The kinds of enemy. A new one is a row here, and a drawing of its name in `art/cast.py`."""

from dataclasses import dataclass

from arcade_suite.core.geometry import Point


@dataclass(frozen=True, eq=False)
class Species:
    name: str
    level: int
    hp: int
    beli: int
    exp: int
    color: str
    cry: tuple[float, ...]
    """The pitches that it goes through as it falls, in hertz."""
    homes: tuple[Point, ...]
    """Out of sight of the spawn and of every quest giver, so that one can stand there in peace."""


# fmt: off
SPECIES = {species.name: species for species in (
    Species(
        "bandit", level=1, hp=60, beli=35, exp=35, color="#ee4b45", cry=(330, 260, 110),
        homes=((448, 628), (535, 668), (612, 742), (552, 790), (612, 858), (522, 905), (440, 972),
               (288, 984)),
    ),
    Species(
        "monkey", level=10, hp=200, beli=90, exp=80, color="#a0653a",
        cry=(700, 1100, 650, 1000, 400),
        homes=((1150, 400), (1242, 432), (1185, 490), (1298, 508), (1240, 570), (1160, 600),
               (1095, 652)),
    ),
)}
# fmt: on
