"""`level solve`: can this board be won, and how often?"""

import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from arcade_suite.core.actions import Command
from arcade_suite.core.dice import Dice
from arcade_suite.core.game import Setup
from arcade_suite.core.outputs import Written, write_output
from arcade_suite.core.problems import Severity
from arcade_suite.core.script import Line, format_script, save_script
from arcade_suite.games.fruit_drop.editor.check import check
from arcade_suite.games.fruit_drop.editor.sources import draft_at, shipped_name
from arcade_suite.games.fruit_drop.levels import carried
from arcade_suite.games.fruit_drop.levels.board import Swap
from arcade_suite.games.fruit_drop.levels.load import load_level
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.levels.settings import GAME
from arcade_suite.games.fruit_drop.rules.players import Player, at_random, planner, play_out
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle, Status
from arcade_suite.making.maps import quoted
from arcade_suite.making.packs import Place
from arcade_suite.tiled.fresh import png

DEFAULT_SECONDS = 10
_CELL = 72


class Try(NamedTuple):
    seed: int
    swaps: list[Swap]
    end: Puzzle

    @property
    def won(self) -> bool:
        return self.end.status is Status.WON


def run(place: Place, options: Namespace) -> int:
    path, draft = Path(place.named(str(place.file))), draft_at(place)
    if (level := check(draft)) is None:
        error = next(each for each in draft.problems if each.severity is not Severity.WARNING)
        print(place.named(error.describe(place.file)))
        print("Mend that first. `level check` lists every mistake.")
        return 1
    if name := shipped_name(place):
        level = load_level(name)  # Its number or its day has a part in the deal.

    seconds = options.seconds or DEFAULT_SECONDS
    print(f"Playing {path} for {seconds:g} s ...", flush=True)
    planned, flukes = zip(*_tries(level, seconds), strict=True)
    win = next((each for each in (*planned, *flukes) if each.won), None)
    print(f"{path}: {'can be won' if win else 'no try won'}.")
    print(*(f"  {line}" for line in _report(level, planned, flukes)), sep="\n")
    if win and options.out:
        print(save_script(options.out, _script(win, name, place)))
        print(f"To watch it: arcade-suite play {GAME} --script {quoted(options.out)}")
    elif win:
        print("Add --out SCRIPT to save a win as a script to watch.")
    if options.image:
        print(_save_picture(level, options.image))
    return 0 if win else 1


def _tries(level: Level, seconds: float) -> Iterator[tuple[Try, Try]]:
    """The planner's and the random player's on each seed from 0, and on one at least."""
    deadline, seed = time.monotonic() + seconds, 0
    while not seed or time.monotonic() < deadline:
        careful = _after_any_opening if level.day and seed else planner
        yield _try(careful, level, seed), _try(at_random, level, seed)
        seed += 1


def _after_any_opening(puzzle: Puzzle, dice: Dice) -> Swap:
    """A daily board has only one deal, which the planner would play the same way each time."""
    return (planner if puzzle.turn > 1 else at_random)(puzzle, dice)


def _try(player: Player, level: Level, seed: int) -> Try:
    puzzle = Puzzle(level, seed)
    return Try(seed, list(play_out(player, puzzle, seed)), puzzle)


def _report(level: Level, planned: tuple[Try, ...], flukes: tuple[Try, ...]) -> Iterator[str]:
    for who, tries in (("planning", planned), ("random", flukes)):
        wins = sum(each.won for each in tries)
        bombed = sum(any(tile.fuse == 0 for tile in each.end.board.values()) for each in tries)
        bombs = f" A timed bomb ended {bombed}." if bombed else ""
        yield f"A {who} player won {wins / len(tries):.0%}: {wins} of {len(tries)} tries.{bombs}"
    ends = [each.end for each in planned]
    fruit = " and ".join(
        f"{median_low(end.collected[fruit] for end in ends)} {fruit} ({need} wanted)"
        for fruit, need in level.targets.items()
    )
    score, moves = median_low(end.score for end in ends), median_low(end.turn for end in ends)
    yield f"The planner typically scores {score:,} ({level.goal:,} wanted) in {moves} moves,"
    yield f"and collects {fruit}."


def _script(win: Try, shipped: str | None, place: Place) -> str:
    """Like a recording, it carries a maker's board."""
    board = () if shipped else tuple(carried.spell(win.end.level))
    setup = Setup(GAME, shipped or place.file.name, win.seed, map=board)
    words = (tuple(map(str, (*first, *second))) for first, second in win.swaps)
    return format_script(setup, (Line(1, command=Command("swap", each)) for each in words))


def _save_picture(level: Level, path: Path) -> Written:
    # Imported late, because every command loads the kit and few need the art.
    from arcade_suite.games.fruit_drop.editor.pictures import draw_board

    return write_output(path, png(draw_board(level, _CELL).convert("RGB")))
