"""`level check`: the mistakes in a board that could be read."""

from arcade_suite.core.dice import Dice
from arcade_suite.core.problems import Severity
from arcade_suite.games.fruit_drop.levels.board import Blocker, Tile, below
from arcade_suite.games.fruit_drop.levels.draft import Draft
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.rules.dealing import deal
from arcade_suite.games.fruit_drop.rules.matching import find_matches

_DEALS = 12


def check(draft: Draft) -> Level | None:
    """Finish a draft, and add to its problems. None unless they are all warnings."""
    if (level := draft.finish()) is None:
        return None
    for look in (_check_deal, _check_supply, _check_pieces):
        look(level, draft)
    return level if all(each.severity is Severity.WARNING for each in draft.problems) else None


def _check_deal(level: Level, draft: Draft) -> None:
    for match in (matches := find_matches(level.layout)):
        message = f"cannot be dealt: {len(match.cells)} of {match.fruit} are already in line"
        draft.note(Severity.ERROR, message, match.cells[0])
    if not matches and not all(deal(level, Dice(seed)) for seed in range(_DEALS)):
        message = "cannot be dealt with a swap to make and no line; leave more cells free"
        draft.note(Severity.ERROR, message)


def _check_supply(level: Level, draft: Draft) -> None:
    for fruit, need in level.targets.items():
        laid = sum(fruit in (tile.fruit, tile.holds) for tile in level.layout.values())
        if fruit not in level.fruits and laid < need:
            draft.note(
                Severity.ERROR,
                f"collect wants {need} {fruit}, but the board has {laid} and no more fall;"
                " lay more, want fewer, or add it to fruits",
            )


def _check_pieces(level: Level, draft: Draft) -> None:
    for cell, tile in level.layout.items():
        under = (level.layout.get(lower, Tile()).blocker for lower in below(cell))
        if tile.star and all(blocker is Blocker.STONE for blocker in under):
            draft.warn("the star has nowhere to fall, so any move collects it", cell)
        if tile.fuse and tile.fuse > level.moves:
            draft.warn(f"a fuse of {tile.fuse} outlasts the {level.moves} moves", cell)
