"""Plays every level of Fruit Drop with the planner and at random, and plots how often each wins.

It needs no display. The exit status is 1 if a level or a chapter misses its mark.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from chart import BLUE, GREY, ORANGE, Chart
from PIL import Image

from arcade_suite.games.fruit_drop.levels.board import Tile
from arcade_suite.games.fruit_drop.levels.chapters import numbered_level
from arcade_suite.games.fruit_drop.levels.model import (
    CHAPTER_LENGTH,
    CHAPTERS,
    LAST_LEVEL,
    Level,
    levels_of,
)
from arcade_suite.games.fruit_drop.rules.players import at_random, attempt, planner, play_out
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle, Status

PLOT = Path(__file__).resolve().parents[1] / "docs/images/fruit-drop-win-rates.png"
LEVELS = range(1, LAST_LEVEL + 1)
OPENING, OPENING_FLOOR, FLOOR, CHAPTER_FLOOR = 10, 0.9, 0.4, 0.6
"""The planner's least win rate: on the first few levels, on any, and over a chapter."""
FIRST_STRICT_CHAPTER, RANDOM_CEILING, FLUKE_CEILING = 4, 0.3, 0.1
BARE_GAIN = 2 / 3
"""The most of a chapter's losses that may remain once its obstacles are taken away."""


class Rates(NamedTuple):
    planner: float
    random: float
    flukes: float
    """Random play's tries that earn three stars."""
    bare_planner: float
    bare_random: float


def bare(level: Level, seed: int) -> Puzzle:
    """The board without its obstacles. What its crates hold lies open, even if in a line."""
    layout = {cell: Tile(tile.fruit, tile.power) for cell, tile in level.layout.items()}
    puzzle = Puzzle(replace(level, layout=layout), seed)
    puzzle.board |= {cell: Tile(tile.holds) for cell, tile in level.layout.items() if tile.holds}
    return puzzle


def play(number: int, tries: int) -> Rates:
    level, few = numbered_level(number), range(max(tries // 4, 1))
    lucky = [attempt(at_random, level, seed) for seed in range(tries)]
    bared = []
    for player in (planner, at_random):
        bared.append([bare(level, seed) for seed in few])
        for seed, puzzle in enumerate(bared[-1]):
            list(play_out(player, puzzle, seed))
    return Rates(
        won([attempt(planner, level, seed) for seed in range(tries)]),
        won(lucky),
        mean(puzzle.state()["stars"] == 3 for puzzle in lucky),
        *map(won, bared),
    )


def won(puzzles: Sequence[Puzzle]) -> float:
    return mean(puzzle.status is Status.WON for puzzle in puzzles)


def measure(tries: int, jobs: int | None) -> list[Rates]:
    rates: list[Rates] = []
    with ProcessPoolExecutor(jobs) as pool:
        for number, row in zip(LEVELS, pool.map(partial(play, tries=tries), LEVELS), strict=True):
            rates.append(row)
            print(number, *(f"{rate:.2f}" for rate in row), file=sys.stderr)
    return rates


def over(chapter: int, rates: Sequence[Rates]) -> Rates:
    return Rates(*map(mean, zip(*(rates[n - 1] for n in levels_of(chapter)), strict=True)))


def faults(rates: Sequence[Rates]) -> Iterator[str]:
    for level, each in zip(LEVELS, rates, strict=True):
        if each.planner < (floor := OPENING_FLOOR if level <= OPENING else FLOOR):
            yield f"level {level} is won in {each.planner:.0%} of tries, and must be in {floor:.0%}"
    for chapter in range(1, CHAPTERS + 1):
        each = over(chapter, rates)
        if each.planner < CHAPTER_FLOOR:
            yield f"chapter {chapter} is too hard"
        is_lenient = chapter >= FIRST_STRICT_CHAPTER and each.random > RANDOM_CEILING
        if is_lenient or each.flukes > FLUKE_CEILING:
            yield f"chapter {chapter} is too kind to random play"
        if 1 - each.bare_planner > BARE_GAIN * (1 - each.planner):
            yield f"chapter {chapter} is hardly easier without its obstacles"


def report(rates: Sequence[Rates]) -> None:
    print("| Chapter | Planner | Its hardest level | Random | Random, three stars", end="")
    print(" | Without obstacles: planner | random |\n|" + " ---: |" * 7)
    for chapter in range(1, CHAPTERS + 1):
        skilled, *rest = over(chapter, rates)
        hardest = min(rates[number - 1].planner for number in levels_of(chapter))
        print(f"| {chapter} |", *(f"{rate:.0%} |" for rate in (skilled, hardest, *rest)))


def plot(rates: Sequence[Rates], tries: int) -> Image.Image:
    marks = {float(n): str(n or 1) for n in range(0, LAST_LEVEL + 1, CHAPTER_LENGTH)}
    heights = {n / 10: f"{n / 10:.0%}" for n in range(0, 11, 2)}
    chart = Chart(f"Levels won without boosters, in {tries} tries each", "Level", marks, heights)
    floor = (0, OPENING_FLOOR), (OPENING, OPENING_FLOOR), (OPENING, FLOOR), (LAST_LEVEL, FLOOR)
    chart.line(floor, GREY, 1.5, "5 5")
    chart.label("The least that the planner must win", (LAST_LEVEL, FLOOR + 0.03), "rm")
    for n, (name, color) in enumerate((("Planner", ORANGE), ("Random", BLUE))):
        chart.dots(zip(LEVELS, (row[n] for row in rates), strict=True), color, 2.4, 0.4)
        for chapter in range(1, CHAPTERS + 1):
            levels, rate = levels_of(chapter), over(chapter, rates)[n]
            chart.line([(levels[0], rate), (levels[-1], rate)], color, 3)
        chart.line([(224 + 42 * n, 1.09), (232 + 42 * n, 1.09)], color, 3)
        chart.label(name, (235 + 42 * n, 1.09), "lm", color)
    return chart.image()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=60, help="for each level and player")
    parser.add_argument("--jobs", type=int, help="processes to use; one a core unless given")
    parser.add_argument("--out", type=Path, default=PLOT, help="the PNG file to write")
    options = parser.parse_args()
    if options.tries < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--tries and --jobs must be at least 1")
    if not options.out.parent.is_dir():
        parser.error(f"{options.out}: its folder does not exist")
    rates = measure(options.tries, options.jobs)
    report(rates)
    plot(rates, options.tries).save(options.out, "PNG")
    problems = list(faults(rates))
    for problem in problems:
        print(problem, file=sys.stderr)
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
