"""The times that earn each scene's medals."""

import tomllib
from functools import cache

from arcade_suite.core.paths import LEVELS
from arcade_suite.core.timestep import ticks

MEDALS = ("bronze", "silver", "gold")
_ALLOWANCES = (1.8, 1.35, 1)


def medal_times(scene: str) -> list[int]:
    """In ticks, for each of `MEDALS`."""
    return [ticks(round(_gold_seconds()[scene] * allowance)) for allowance in _ALLOWANCES]


def medals_for(scene: str, taken: int) -> int:
    """How many of them a time earns."""
    return sum(taken <= limit for limit in medal_times(scene))


@cache
def _gold_seconds() -> dict[str, int]:
    return tomllib.loads((LEVELS / "medals.toml").read_text(encoding="utf-8"))
