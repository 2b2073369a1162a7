"""Measures how forgiving Framehopper's long acts are.

python scripts/framehopper_difficulty.py [--routes N] [--seed N] [--where] [ACT ...]

The route finder makes several routes through an act. Each change of buttons on each of them is
then made once too early and once too late, and the rest of the route is played on unchanged.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import mean, stdev

from arcade_suite.core.actions import NOTHING, Held
from arcade_suite.core.script import Line
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.levels.load import ACTS, load_level
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules.camera import Camera
from arcade_suite.games.framehopper.rules.enemies.chaser import chaser_of
from arcade_suite.games.framehopper.rules.scrolling import WIDTH
from arcade_suite.games.framehopper.rules.start import Start, begin
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.solver.moves import play
from arcade_suite.games.framehopper.solver.search import solve

LONG_ACTS = [act for act in ACTS if not act.endswith("c")]
SLIP = 5
"""Ticks too early or too late."""
AFTERMATH = ticks(1)
"""By then a person would have made up for the slip."""
SCREEN_COLUMNS = WIDTH // TILE


@dataclass
class Tally:
    """Of one route."""

    slips: int = 0
    costly: Counter[int] = field(default_factory=Counter)
    """The slips that lost a heart or a life, by the first column of the screen where they did."""
    chased: float = 0.0
    """The share of the time for which some of the chaser is in view."""


def routes(act: str, dice: random.Random) -> Iterator[tuple[World, list[Held]]]:
    """Each sets off at another moment and from another spot, and so meets all in another phase."""
    level = load_level(act)
    while True:
        opening = Line(dice.randint(1, 16), {"right": 1.0}), Line(dice.randint(1, 90), NOTHING)
        world = play(begin(level, Start()), NOTHING, opening).world
        route = solve(world, polish=dice.uniform(0, 0.4))
        if not route.won:
            raise SystemExit(f"{act}: the route finder got only as far as {route.progress}")
        yield world, [line.held for line in route.lines for _ in range(line.ticks)]


def tally(world: World, buttons: Sequence[Held]) -> Tally:
    found, camera = Tally(), Camera(world)
    for now, held in enumerate(buttons):
        before, ahead = buttons[now - 1] if now else NOTHING, buttons[now : now + SLIP + AFTERMATH]
        if len(ahead) > 2 * SLIP and ahead[SLIP] != ahead[SLIP - 1]:
            early = [*[ahead[SLIP]] * SLIP, *ahead[SLIP:]]
            late = [*ahead[:SLIP], *[ahead[SLIP - 1]] * SLIP, *ahead[2 * SLIP :]]
            for slipped in (early, late):
                end, hurt, _ = play(world, before, tuple(Line(1, each) for each in slipped))
                found.slips += 1
                if hurt or end.deaths:
                    found.costly[int(end.hero.x // WIDTH) * SCREEN_COLUMNS] += 1
        world = play(world, before, (Line(1, held),)).world
        camera.follow(world)
        if chaser := chaser_of(world):
            found.chased += (-24 < chaser.x - camera.x < WIDTH + 24) / len(buttons)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how forgiving the long acts are.")
    parser.add_argument("acts", metavar="ACT", nargs="*", help="all twenty if none is given")
    parser.add_argument("--routes", type=int, default=12, help="through each act, at least 2")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--where", action="store_true", help="also list the slips by column")
    options = parser.parse_args()
    if set(options.acts) - set(LONG_ACTS) or options.routes < 2:
        parser.error(f"give at least 2 routes, and acts from {', '.join(LONG_ACTS)}")
    print("act  costly slips a run  in 100 columns  of all slips  chaser in view")
    for act in options.acts or LONG_ACTS:
        ways = routes(act, random.Random(options.seed))
        tallies = [tally(*next(ways)) for _ in range(options.routes)]
        counts = [each.costly.total() for each in tallies]
        error = stdev(counts) / len(counts) ** 0.5
        share = sum(counts) / sum(each.slips for each in tallies)
        chased = mean(each.chased for each in tallies)
        density = 100 * mean(counts) / load_level(act).width
        count = f"{mean(counts):13.1f} ± {error:3.1f}"
        print(f"{act}  {count}  {density:14.1f}  {share:12.0%}  {chased:14.0%}")
        if options.where:
            places = sum((each.costly for each in tallies), Counter[int]())
            print("   ", *(f"{at}:{n / len(tallies):.1f}" for at, n in sorted(places.items())))


if __name__ == "__main__":
    main()
