"""Every way in which a shipped act is shown to be beatable, and where each one's script is kept."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from arcade_suite.games.framehopper.level.load import load_level, route_path
from arcade_suite.games.framehopper.level.model import Item, Kind
from arcade_suite.games.framehopper.rules.hero import HELPERS, Form
from arcade_suite.games.framehopper.rules.start import Start
from arcade_suite.games.framehopper.rules.tuning import Difficulty


@dataclass(frozen=True)
class Trial:
    act: str
    variant: str
    """Empty for the plain hero's run from the start."""
    start: Start
    form: Form = Form.HERO
    """Who must finish."""

    @property
    def name(self) -> str:
        return f"{self.act}-{self.variant}" if self.variant else self.act

    @property
    def path(self) -> Path:
        plain = route_path(self.act)
        return plain.parent / "variants" / f"{self.name}.txt" if self.variant else plain


def trials_of(act: str) -> Iterator[Trial]:
    """From the start, from each checkpoint, as each helper, and a boss on each difficulty."""
    level = load_level(act)
    yield Trial(act, "", Start())
    for number in range(1, len(level.all(Kind.CHECKPOINT)) + 1):
        yield Trial(act, f"checkpoint-{number}", Start(checkpoint=number))
    if any(balloon.contents is Item.SWAP_STAR for balloon in level.all(Kind.BALLOON)):
        for helper in HELPERS:
            yield Trial(act, helper, Start(helper=helper), helper)
    if level.all(Kind.BOSS):
        for difficulty in (Difficulty.EASY, Difficulty.CHALLENGE):
            yield Trial(act, difficulty, Start(difficulty))
