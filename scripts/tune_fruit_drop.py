"""Sets the numbers of Fruit Drop's boards by playing them. It never changes a layout.

python scripts/tune_fruit_drop.py [--tries N] [FIRST [LAST]]

It rewrites `collect`'s counts, `points` and `stars`, and lengthens `fuses` that are too short.
Its seeds are from 1,000,000 up, and so are never those that measure the win rates.
"""

import argparse
import math
import re
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from statistics import mean
from typing import NamedTuple

from arcade_suite.core.outputs import write_file
from arcade_suite.games.fruit_drop.levels.board import Fruit
from arcade_suite.games.fruit_drop.levels.chapters import (
    chapter_path,
    chapter_texts,
    numbered_level,
)
from arcade_suite.games.fruit_drop.levels.model import CHAPTER_LENGTH, LAST_LEVEL, Level
from arcade_suite.games.fruit_drop.levels.settings import settings_of
from arcade_suite.games.fruit_drop.levels.text import grids_in, parse_text
from arcade_suite.games.fruit_drop.rules.players import Player, at_random, planner, play_out
from arcade_suite.games.fruit_drop.rules.puzzle import TILES_PER_SPARE_MOVE, Puzzle, Status

SEEDS = 1_000_000
RHYTHM = (14, 10, 7, 4, 2, 0, 0, -2, -4, 16, 4, 2, -2, -4, 16, 2, -2, -4, -5, -6)
"""Through a chapter, in points of win rate: a lesson, a rise, two breathers and a showpiece."""
OPENING, EASED = 12, 60
"""So many levels should be all but certain, and so many ask less than the planner could give."""
MOST_BOMBED = 0.17
FAR = 1000

Tally = tuple[int, ...]
"""Tiles, with combos counted in, and then each goal fruit."""


class Trace(NamedTuple):
    tallies: list[Tally]
    """After each move."""
    is_bombed: bool

    def final(self, goals: Tally, moves: int) -> int | None:
        """The tiles that it would have ended with under these goals, if it would have won."""
        for turn, tally in enumerate(self.tallies, start=1):
            if all(have >= need for have, need in zip(tally, goals, strict=True)):
                return tally[0] + (moves - turn) * TILES_PER_SPARE_MOVE
        return None


def wanted_rate(number: int) -> float:
    if number <= OPENING:
        return 0.97
    base = 0.70 + 0.24 * max(1 - number / 70, 0)
    return min(base + RHYTHM[(number - 1) % CHAPTER_LENGTH] / 100 * (1 - base) / 0.3, 0.97)


def trace(player: Player, level: Level, goals: Tally, seed: int) -> Trace:
    targets = dict(zip(level.targets, goals[1:], strict=True))
    plain = replace(level, tile_points=1, star_scores=(goals[0],) * 3, targets=targets)
    puzzle, tallies = Puzzle(plain, SEEDS + seed), []
    for _ in play_out(player, puzzle, seed):
        bonus = puzzle.moves * TILES_PER_SPARE_MOVE * (puzzle.status is Status.WON)
        tallies.append((puzzle.score - bonus, *(puzzle.collected[fruit] for fruit in targets)))
    return Trace(tallies, any(tile.fuse == 0 for tile in puzzle.board.values()))


def bombed(traces: list[Trace]) -> float:
    return mean(each.is_bombed for each in traces)


def quantile(values: list[int], share: float) -> int:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]


def goals_at(traces: list[Trace], share: float) -> Tally:
    """Each goal is missed in this share of the attempts that no bomb ended."""
    columns = zip(*(each.tallies[-1] for each in traces if not each.is_bombed), strict=True)
    tiles, *needs = (max(quantile(list(column), share), 1) for column in columns)
    return tiles, *(need - need % (5 if need > 40 else 2 if need > 20 else 1) for need in needs)


def supply(level: Level, fruit: Fruit) -> int:
    laid = sum(fruit in (tile.fruit, tile.holds) for tile in level.layout.values())
    return FAR // 8 if fruit in level.fruits else laid


def tune(number: int, tries: int) -> tuple[Level, str]:
    level, rate = numbered_level(number), wanted_rate(number)
    goals: Tally = (FAR, *(supply(level, fruit) for fruit in level.targets))
    for _ in range(8):
        scouts = [trace(planner, level, goals, seed) for seed in range(max(tries // 4, 8))]
        if bombed(scouts) <= 2 * MOST_BOMBED:
            reach = goals_at(scouts, 0.5)
            traces = [trace(planner, level, reach, FAR + seed) for seed in range(tries)]
            if bombed(traces) <= min(MOST_BOMBED, 1.05 - rate):
                break
        longer = {c: t._replace(fuse=t.fuse + 2) for c, t in level.layout.items() if t.fuse}
        level = replace(level, layout=level.layout | longer)
    else:
        return numbered_level(number), f"{number:3}  its timed bombs cannot be reached"
    spared = [each for each in traces if not each.is_bombed]

    def finals(of: list[Trace]) -> list[int]:
        return [tiles for each in of if (tiles := each.final(goals, level.moves))]

    for percent in range(45, -1, -1):
        goals = tuple(map(min, goals_at(traces, percent / 100), reach))
        if len(finals(spared)) >= min(rate * tries, max(rate, 0.85) * len(spared)):
            break
    ease = min(0.72 + 0.28 * number / EASED, 1)
    goals = tuple(max(round(ease * goal), 1) for goal in goals)
    if number <= OPENING:  # A newcomer plays little better than chance.
        goals = goals_at([trace(at_random, level, reach, seed) for seed in range(2 * tries)], 0.3)
    points = math.ceil(level.goal / goals[0])
    wins = finals(traces) or [goals[0]]
    flukes = [trace(at_random, level, goals, seed) for seed in range(2 * tries)]
    lucky = quantile([each.final(goals, level.moves) or 0 for each in flukes], 0.95)
    two = max(quantile(wins, 0.3), 1.08 * goals[0])
    three = max(quantile(wins, 0.7), 1.08 * two, lucky + 1)
    scores = level.goal, _rounded(two * points), _rounded(three * points)
    targets = dict(zip(level.targets, goals[1:], strict=True))
    report = (
        f"{number:3}  planner {len(wins) / tries:4.0%}, bombed {bombed(traces):4.0%}  random"
        f" {len(finals(flukes)) / len(flukes):4.0%}, bombed {bombed(flukes):4.0%}"
        f"  {goals[0]:4} tiles, "
    ) + ", ".join(
        f"{need} {fruit}" + f" of {supply(level, fruit)}" * (fruit not in level.fruits)
        for fruit, need in targets.items()
    )
    return replace(level, tile_points=points, star_scores=scores, targets=targets), report


def _rounded(score: float) -> int:
    step = 100 if score < 20_000 else 500
    return math.ceil(score / step) * step


def store(level: Level) -> None:
    """Write its numbers beside its grids, and keep the rest."""
    assert level.number is not None
    chapter_texts.cache_clear()
    texts, path = chapter_texts(level.chapter), chapter_path(level.chapter)
    text = texts[place := (level.number - 1) % CHAPTER_LENGTH]
    given, tuned = parse_text(text, path).settings, settings_of(level)
    note = re.sub(r"^\d+\. *", "", given.get("note", ""))
    settings = {"note": f"{level.number}. {note}", "fruits": given.get("fruits", "all")}
    settings |= {key: tuned[key] for key in ("moves", "collect", "fuses", "points", "stars")}
    rows = filter(None, ("  ".join(grids_in(line)) for line in text.splitlines()))
    lines = zip_longest(rows, (f"{k}: {v}" for k, v in settings.items() if v), fillvalue="")
    texts[place] = "\n".join(f"{row}    {setting}".rstrip() for row, setting in lines)
    write_file(path, "\n\n".join(texts).encode() + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Set the numbers of Fruit Drop's boards.")
    parser.add_argument("first", metavar="FIRST", type=int, nargs="?", help="else every level")
    parser.add_argument("last", metavar="LAST", type=int, nargs="?", help="else only the first")
    parser.add_argument("--tries", type=int, default=48, help="by the planner, for each level")
    parser.add_argument("--jobs", type=int, help="processes to use; one a core unless given")
    options = parser.parse_args()
    numbers = range(options.first or 1, (options.last or options.first or LAST_LEVEL) + 1)
    with ProcessPoolExecutor(options.jobs) as pool:
        for level, report in pool.map(partial(tune, tries=options.tries), numbers):
            store(level)
            print(report, flush=True)


if __name__ == "__main__":
    main()
