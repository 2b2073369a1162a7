"""Lets the pilot sail a new voyage of Pixel Fruits to its ending, and plots level against minutes.

It needs no display. The exit status is 1 if an island is over too soon, or takes too long.
"""

import argparse
import math
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from chart import ORANGE, Chart
from PIL import Image
from pilot import sail

from arcade_suite.core.game import Setup
from arcade_suite.core.run import Run
from arcade_suite.core.timestep import DT
from arcade_suite.games.pixel_fruits.game import PIXEL_FRUITS
from arcade_suite.games.pixel_fruits.levels.model import Island
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage

PLOT = Path(__file__).resolve().parents[1] / "docs/images/pixel-fruits-pace.png"
SHORTEST, LONGEST = 2, 8
"""Minutes on an island."""
GIVE_UP = 90


class Mark(NamedTuple):
    """How a voyage stands at one moment."""

    island: Island
    """That of the giver whose work is in hand."""
    minutes: float
    level: int
    faints: int


class Stay(NamedTuple):
    first: Mark
    last: Mark

    @property
    def minutes(self) -> float:
        return self.last.minutes - self.first.minutes


def marks_of(moments: Iterable[Voyage]) -> Iterator[Mark]:
    for voyage in moments:
        errand, sea = voyage.log.errand, voyage.sea
        giver = errand.giver if errand else voyage.objective.giver or sea.givers[-1]
        island, minutes = sea.nearest_island(*giver.position), voyage.ticks * DT / 60
        yield Mark(island, minutes, voyage.pirate.level, voyage.log.faints)
        if voyage.is_won or minutes > GIVE_UP:
            return


def stays_in(marks: Iterable[Mark]) -> list[Stay]:
    visits = (list(visit) for _, visit in groupby(marks, lambda mark: mark.island))
    return [Stay(visit[0], visit[-1]) for visit in visits]


def plot(marks: Sequence[Mark]) -> Image.Image:
    minutes = range(0, 5 * math.ceil(marks[-1].minutes / 5) + 1, 5)
    levels = range(0, 100 * math.ceil(marks[-1].level / 100) + 1, 100)
    axes = ({float(n): str(n) for n in axis} for axis in (minutes, levels))
    chart = Chart("The pilot's level, and where it starts on each island", "Minutes", *axes)
    chart.line(((mark.minutes, mark.level) for mark in [*marks[::20], marks[-1]]), ORANGE, 3)
    for first, _ in stays_in(marks):
        chart.dots([(first.minutes, first.level)], ORANGE, 5)
        is_first = first.minutes < 1
        place = first.minutes + 0.1, first.level + (54 if is_first else 18)
        chart.label(first.island.name.split()[0], place, "ls" if is_first else "rs")
    return chart.image()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=PLOT, help="the PNG file to write")
    out = parser.parse_args().out
    marks = list(marks_of(sail(Run(PIXEL_FRUITS, Setup(PIXEL_FRUITS.id)))))
    print("| Island | Recommended | Arrives at | Minutes | Defeats |\n| --- |" + " ---: |" * 4)
    for stay in (stays := stays_in(marks)):
        island, faints = stay.first.island, stay.last.faints - stay.first.faints
        row = island.name, island.level, stay.first.level, f"{stay.minutes:.1f}", faints
        print("|", *(f"{cell} |" for cell in row))
    print(f"\nIt ends at level {marks[-1].level}, after {marks[-1].minutes:.0f} minutes.")
    plot(marks).save(out, "PNG")
    return int(not all(SHORTEST <= stay.minutes <= LONGEST for stay in stays))


if __name__ == "__main__":
    sys.exit(main())
