"""Plays Dövüş Arenası's simple styles against each other and the computer, and prints a table.

It needs no display. The exit status is 1 if a result misses its mark.
"""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations

from fighting_styles import STYLES, play_out

from arcade_suite.games.fighters.rules.opponent.strength import STRENGTHS

PLAYERS = (*STYLES, *STRENGTHS)
EASY_FLOOR, HARD_CEILING = 0.7, 0.2
"""The least that mashing must win against easy, and the most that a style may against hard."""

Wins = dict[tuple[str, str], float]
"""The share of their matches that the first won against the second."""


def meet(pair: tuple[str, str], matches: int) -> Wins:
    winners = [play_out(*pair, seed) for seed in range(matches)]
    return {pair: winners.count(1) / matches, pair[::-1]: winners.count(2) / matches}


def measure(matches: int, jobs: int | None) -> Wins:
    with ProcessPoolExecutor(jobs) as pool:
        meetings = pool.map(partial(meet, matches=matches), combinations(PLAYERS, 2))
        return {pair: share for meeting in meetings for pair, share in meeting.items()}


def faults(wins: Wins) -> Iterator[str]:
    for style in STYLES:
        if all(wins[style, other] > wins[other, style] for other in STYLES if other != style):
            yield f"{style} beats every other style"
        if wins[style, "hard"] > HARD_CEILING:
            yield f"{style} beats hard in {wins[style, 'hard']:.0%} of matches"
    if wins["mashing", "easy"] < EASY_FLOOR:
        yield f"mashing beats easy in only {wins['mashing', 'easy']:.0%} of matches"
    for weaker, stronger in combinations(STRENGTHS, 2):
        if wins[weaker, stronger] >= wins[stronger, weaker]:
            yield f"{stronger} is no stronger than {weaker}"


def report(wins: Wins) -> None:
    print("| Wins against |", *(f"{name.capitalize()} |" for name in PLAYERS))
    print("| --- |" + " ---: |" * len(PLAYERS))
    for name in PLAYERS:
        cells = ("|" if other == name else f"{wins[name, other]:.0%} |" for other in PLAYERS)
        print(f"| {name.capitalize()} |", *cells)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100, help="for each pair")
    parser.add_argument("--jobs", type=int, help="processes to use; one a core unless given")
    options = parser.parse_args()
    if options.matches < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--matches and --jobs must be at least 1")
    wins = measure(options.matches, options.jobs)
    report(wins)
    problems = list(faults(wins))
    for problem in problems:
        print(problem, file=sys.stderr)
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
