"""The numbers that shape play. Speeds are in units a second and durations in ticks."""

from dataclasses import dataclass

from arcade_suite.core.timestep import ticks

WALK_SPEED = 190
TALK_RANGE = 70

SWORD_RANGE = 76
SWORD_COOLDOWN = ticks(0.32)
SKILL_COOLDOWN = ticks(1.3)

LEAST_PURSUIT = 190
"""However short its sight, an enemy that is roused follows a pirate who stays so near."""
SHALLOWS, HOME_WATERS = 30, 150
"""So far from its shore an island's enemies start a chase, and so far they keep it up."""
CONTACT_INTERVAL = ticks(0.5)
RETURN_DELAY = ticks(8)

FIRST_FRUIT_LEVEL = 10
STARTING_BELI = 250

# Far beyond play. They keep every voyage within what a save can hold and the HUD can show.
MAX_LEVEL = 9_999
MAX_BELI = 999_999_999


@dataclass(frozen=True)
class Skill:
    """One of the two usable slots. Its numbers are the same for every fruit."""

    action: str
    slot: int
    radius: float
    base_damage: int

    def damage(self, level: int) -> int:
        return self.base_damage + 3 * level


SKILLS = (Skill("skill1", 0, radius=110, base_damage=28), Skill("skill2", 1, 150, 42))


def sword_damage(level: int, power: int) -> int:
    return 10 + 2 * level + power


def contact_range(size: float) -> float:
    return 19 + 17 * size


def exp_needed(level: int) -> int:
    """To leave `level` for the next."""
    return 100 + 75 * level


def max_hp(level: int) -> int:
    return 100 + 12 * (level - 1)


def stat_points(level: int) -> int:
    return 3 * (level - 1)


def bandit_tokens(level: int) -> int:
    return level // 2
