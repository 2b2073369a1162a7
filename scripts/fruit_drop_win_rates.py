"""Plays every level of Fruit Drop with a greedy and a random player, and plots how often they win.

It needs no display. The exit status is 1 if a level is too hard, or the curve does not fall.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import mean

from PIL import Image, ImageDraw, ImageFont

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.fruit_drop.rules.levels import LAST_LEVEL
from arcade_suite.games.fruit_drop.rules.players import at_random, greedy, wins
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

PLOT = Path(__file__).resolve().parents[1] / "docs/images/fruit-drop-win-rates.png"
PLAYERS = {"Greedy": (greedy, "#f2650a"), "Random": (at_random, "#1f7fd0")}
LEVELS = range(1, LAST_LEVEL + 1)
OPENING, OPENING_FLOOR, FLOOR = 10, 0.9, 0.3
"""The greedy player's least win rate: on the first few levels, and on any."""

STRETCH = 50
SMOOTHING = 9
"""The plot's line is the mean of this many levels on each side: one lap of the layouts."""

Rates = dict[str, list[float]]


def play(level: int, tries: int) -> list[float]:
    return [mean(wins(who, level, seed) for seed in range(tries)) for who, _ in PLAYERS.values()]


def measure(tries: int, jobs: int | None) -> Rates:
    rows = []
    with ProcessPoolExecutor(jobs) as pool:
        for row in pool.map(partial(play, tries=tries), LEVELS):
            rows.append(row)
            bar = "#" * (40 * len(rows) // LAST_LEVEL)
            print(f"\r[{bar:<40}] {len(rows)}/{LAST_LEVEL} levels", end="", file=sys.stderr)
    print(file=sys.stderr)
    return {name: [row[n] for row in rows] for n, name in enumerate(PLAYERS)}


def faults(rates: Sequence[float]) -> Iterator[str]:
    for level, rate in zip(LEVELS, rates, strict=True):
        if rate < (floor := OPENING_FLOOR if level <= OPENING else FLOOR):
            yield f"level {level} is won in {rate:.0%} of tries, and must be in {floor:.0%}"
    stretches = [mean(rates[start : start + STRETCH]) for start in range(0, LAST_LEVEL, STRETCH)]
    for n, (before, after) in enumerate(pairwise(stretches), start=1):
        if after >= before:
            yield f"the {STRETCH} levels after {n * STRETCH} are no harder than those before"


def report(rates: Rates) -> None:
    print("| Levels | Greedy, mean | Greedy, hardest level | Random, mean |")
    print("| --- | ---: | ---: | ---: |")
    for start, end in pairwise((0, OPENING, *range(STRETCH, LAST_LEVEL + 1, STRETCH))):
        skilled, lucky = (each[start:end] for each in rates.values())
        print(
            f"| {start + 1}-{end} | {mean(skilled):.0%} | {min(skilled):.0%} | {mean(lucky):.0%} |"
        )


def plot(rates: Rates, tries: int) -> Image.Image:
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
    labels += [(str(n or 1), at(n, -0.05), "mm", ink) for n in range(0, LAST_LEVEL + 1, STRETCH)]
    labels.append(("Level", at(LAST_LEVEL / 2, -0.11), "mm", ink))
    floor = (0, OPENING_FLOOR), (OPENING, OPENING_FLOOR), (OPENING, FLOOR), (LAST_LEVEL, FLOOR)
    shapes.append(
        svg.line(through(*(at(*p) for p in floor)), "#8399ac", 1.5, stroke_dasharray="5 5")
    )
    labels.append(("The least that the greedy player must win", at(14, FLOOR - 0.04), "lm", ink))
    for n, (name, (_, color)) in enumerate(PLAYERS.items()):
        each = rates[name]
        trend = (mean(each[max(i - SMOOTHING, 0) : i + SMOOTHING + 1]) for i in range(LAST_LEVEL))
        shapes += [svg.circle(*spot, 2.4, color, opacity=0.4) for spot in map(at, LEVELS, each)]
        shapes.append(svg.line(through(*map(at, LEVELS, trend)), color, 3))
        x = area.right - 220 + 120 * n
        shapes.append(svg.line(f"M{x} 28h24", color, 3))
        labels.append((name, (x + 32, 28), "lm", color))
    image = Drawing(*size, "".join(shapes)).rasterise(1).image.convert("RGB")
    for text, spot, anchor, color in labels:
        ImageDraw.Draw(image).text(spot, text, color, ImageFont.load_default(16), anchor)
    return image


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=100, help="for each level and player")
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
    problems = list(faults(rates["Greedy"]))
    for problem in problems:
        print(problem, file=sys.stderr)
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
