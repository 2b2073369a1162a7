"""Two players. They measure how hard a level is, and the planner gives the hint."""

from collections.abc import Callable, Iterator

from arcade_suite.core.dice import Dice
from arcade_suite.games.fruit_drop.levels.board import NEIGHBOURS, Power, Swap
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.rules.matching import legal_swaps
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle, Status

Player = Callable[[Puzzle, Dice], Swap]
"""Chooses a legal swap. Its dice are its own, so it cannot tell what will fall."""

_WORTH = {Power.RAINBOW: 20, Power.LIGHTNING: 15, Power.BOMB: 15}
_ROCKET, _FUSION, _HIT, _GOAL_FRUIT, _FUSE = 13, 25, 2.5, 4, 90
_RARE_PAIR = 3
"""Like all of the planner's values, in tiles cleared."""


def at_random(puzzle: Puzzle, dice: Dice) -> Swap:
    return dice.choice(list(legal_swaps(puzzle.board)))


def planner(puzzle: Puzzle, dice: Dice) -> Swap:
    """Plays every swap on a copy, and weighs what it gains with the board that it leaves."""
    worth, board = _judge(puzzle), puzzle.board

    def merit(swap: Swap) -> float:
        is_fusion = all(board[cell].armed for cell in swap)  # A pair seldom lasts.
        return worth(puzzle.foresee(swap)) + is_fusion * (_FUSION + _ROCKET)

    return max(legal_swaps(board), key=merit)


def play_out(player: Player, puzzle: Puzzle, seed: int) -> Iterator[Swap]:
    """Play to the end, and give each move once it is made."""
    dice = Dice(seed)
    while puzzle.status is Status.PLAYING:
        puzzle.play(swap := player(puzzle, dice))
        yield swap


def attempt(player: Player, level: Level, seed: int) -> Puzzle:
    """One without boosters, as it ends."""
    list(play_out(player, puzzle := Puzzle(level, seed), seed))
    return puzzle


def _judge(now: Puzzle) -> Callable[[Puzzle], float]:
    """Values what may follow. The goal that is furthest behind counts most."""
    level = now.level
    lacks = {fruit: 1 - now.collected[fruit] / level.targets[fruit] for fruit in now.wanted}
    score_lacks = max(1 - now.score / level.goal, 0)
    furthest = max(score_lacks, *lacks.values(), 0.01)
    weights = {
        fruit: _GOAL_FRUIT * (0.3 + lack / furthest) * (1 if fruit in level.fruits else 2.5)
        for fruit, lack in lacks.items()
    }
    tile_weight = (0.3 + 0.7 * score_lacks / furthest) / level.tile_points

    def worth(puzzle: Puzzle) -> float:
        value = puzzle.score * tile_weight + sum(
            weight * min(puzzle.collected[fruit], level.targets[fruit])
            for fruit, weight in weights.items()
        )
        if puzzle.status is not Status.PLAYING:
            ending = 10_000 if puzzle.status is Status.WON else -10_000
            return value + ending
        return value + _promise(puzzle)

    return worth


def _promise(puzzle: Puzzle) -> float:
    """What the board holds for later moves, which counts for less as they run out."""
    board, value, danger = puzzle.board, 0.0, 0.0
    wanted = puzzle.wanted
    rare = [fruit for fruit in wanted if fruit not in puzzle.level.fruits]
    for cell, tile in board.items():
        if tile.hits:
            hides = tile.power or tile.blocker or tile.fruit in wanted
            value -= _HIT * tile.hits * (2 if hides else 1)
        if tile.fruit in rare:
            near = (board[other].fruit for other in NEIGHBOURS[cell] if other in board)
            value += _RARE_PAIR * (tile.fruit in near)
        if tile.power:
            value += _WORTH.get(tile.power, _ROCKET)
            beside = (board[other].armed for other in NEIGHBOURS[cell] if other in board)
            value += _FUSION / 2 * bool(tile.armed and any(beside))
        elif tile.fuse and tile.fuse < puzzle.moves:
            danger += (15 + _FUSE / tile.fuse) * max(tile.hits, 1)
    return value * min(puzzle.moves / 6, 1) - danger
