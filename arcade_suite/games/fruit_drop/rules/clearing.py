"""One wave of a cascade: what pops, what is only damaged, and which powers are left behind."""

from collections.abc import Iterable, Sequence

from arcade_suite.core.dice import Dice
from arcade_suite.games.fruit_drop.levels.board import (
    NEIGHBOURS,
    Blocker,
    Board,
    Cell,
    Overlay,
    Power,
    Tile,
)
from arcade_suite.games.fruit_drop.rules.falling import Supply
from arcade_suite.games.fruit_drop.rules.matching import Match
from arcade_suite.games.fruit_drop.rules.powers import Blast


def strike(
    board: Board, matches: Sequence[Match], blasts: Sequence[Blast], supply: Supply
) -> tuple[Board, Board]:
    """The tiles that pop, and what remains of those that are damaged. Each takes one hit at most.

    A match also hits the obstacles beside it. A blast hits only what it covers.
    """
    matched = {cell for match in matches for cell in match.cells}
    struck = matched.union(
        *((blast.origin, blast.partner or blast.origin, *blast.cells) for blast in blasts)
    )
    beside = {neighbour for cell in matched for neighbour in NEIGHBOURS[cell] if neighbour in board}
    popped, damaged = {}, {}
    for cell in sorted(struck | beside):
        tile = board[cell]
        if tile.hits > 1:
            damaged[cell] = tile._replace(hits=tile.hits - 1)
        elif tile.blocker is Blocker.CRATE:
            damaged[cell] = Tile(tile.holds) if tile.holds else supply()
        elif cell in struck and not _is_shielded(tile):
            popped[cell] = tile
        elif tile.overlay or tile.fuse:
            damaged[cell] = tile._replace(overlay=None, hits=0, fuse=None)
    return popped, damaged


def _is_shielded(tile: Tile) -> bool:
    """Jelly takes a hit in its fruit's place, and any overlay in a power's."""
    return tile.overlay is Overlay.JELLY or bool(tile.overlay and tile.power)


def award(matches: Sequence[Match], popped: Board, moved: Iterable[Cell]) -> Board:
    """Each large match's power: where the player moved a fruit to, or else in its middle."""
    prizes = {}
    for match in matches:
        cells = [cell for cell in match.cells if cell in popped]
        if match.prize and cells:
            chosen = next((cell for cell in moved if cell in cells), cells[len(cells) // 2])
            prizes[chosen] = Tile(power=match.prize)
    return prizes


def award_lightning(popped: Board, prizes: Board, dice: Dice) -> Board:
    """A lightning in one of the emptied cells, if other powers have left any."""
    cells = [cell for cell in popped if cell not in prizes]
    return {dice.choice(cells): Tile(power=Power.LIGHTNING)} if cells else {}
