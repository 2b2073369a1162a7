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

from PIL import Image, ImageDraw, ImageFont

from arcade_suite.core.geometry import Point, Rect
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
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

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
    size, area, ink = (960, 480), Rect(64, 60, 872, 364), "#14507d"

    def at(level: float, rate: float) -> Point:
        return area.left + area.width * level / LAST_LEVEL, area.bottom - area.height * rate

    def through(*points: Point) -> str:
        return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)

    shapes = [svg.rect(0, 0, *size, "#fff")]
    labels = [(f"Levels won without boosters, in {tries} tries each", (area.left, 28.0), "lm", ink)]
    for rate in (n / 10 for n in range(0, 11, 2)):
        shapes.append(svg.line(through(at(0, rate), at(LAST_LEVEL, rate)), "#dbe8f1", 1))
        labels.append((f"{rate:.0%}", at(-3, rate), "rm", ink))
    labels += [
        (str(n or 1), at(n, -0.05), "mm", ink) for n in range(0, LAST_LEVEL + 1, CHAPTER_LENGTH)
    ]
    labels.append(("Level", at(LAST_LEVEL / 2, -0.11), "mm", ink))
    floor = (0, OPENING_FLOOR), (OPENING, OPENING_FLOOR), (OPENING, FLOOR), (LAST_LEVEL, FLOOR)
    shapes.append(
        svg.line(through(*(at(*p) for p in floor)), "#8399ac", 1.5, stroke_dasharray="5 5")
    )
    labels.append(("The least that the planner must win", at(14, FLOOR - 0.04), "lm", ink))
    for n, (name, color) in enumerate((("Planner", "#f2650a"), ("Random", "#1f7fd0"))):
        each = [row[n] for row in rates]
        shapes += [svg.circle(*spot, 2.4, color, opacity=0.4) for spot in map(at, LEVELS, each)]
        for chapter in range(1, CHAPTERS + 1):
            levels, rate = levels_of(chapter), over(chapter, rates)[n]
            shapes.append(svg.line(through(at(levels[0], rate), at(levels[-1], rate)), color, 3))
        x = area.right - 220 + 120 * n
        shapes.append(svg.line(f"M{x} 28h24", color, 3))
        labels.append((name, (x + 32, 28), "lm", color))
    image = Drawing(*size, "".join(shapes)).rasterise(1).image.convert("RGB")
    for text, spot, anchor, color in labels:
        ImageDraw.Draw(image).text(spot, text, color, ImageFont.load_default(16), anchor)
    return image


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
