"""Regenerates the routes in levels/routes after a change to a level or to the tuning.

python scripts/solve_routes.py [--all] [ACT ...]

A stored route that still wins is kept, unless --all is given.
"""

import argparse
import math

from scene_scripts import FOLDER
from trials import Trial, trials_of

from arcade_suite.core.outputs import write_file
from arcade_suite.core.run import Run
from arcade_suite.core.script import load_script
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.editor.solving import script_of
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.load import SCENES, load_level, route_path
from arcade_suite.games.framehopper.levels.model import Thing
from arcade_suite.games.framehopper.rules.start import begin
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.solver.guide import Errand
from arcade_suite.games.framehopper.solver.search import DEFAULT_SECONDS, solve

POLISH = 0.7
"""People watch these routes, so a clean one is worth a longer search."""
BUSIEST_ACT = "4b"
"""Its route is also the scene that the benchmark plays."""


def main() -> int:
    parser = argparse.ArgumentParser(description="Regenerate the routes of the shipped acts.")
    parser.add_argument("acts", metavar="ACT", nargs="*", help="all of them if none is given")
    parser.add_argument("--seconds", type=float, default=DEFAULT_SECONDS, help="for each route")
    parser.add_argument("--all", action="store_true", help="replace those that still win, too")
    parser.add_argument("--only", action="append", help="one kind: plain, reels, spin and so on")
    options = parser.parse_args()
    if unknown := set(options.acts) - set(SCENES):
        parser.error(f"no such act: {', '.join(sorted(unknown))}")
    failures = 0
    for act in options.acts or SCENES:
        trials = list(trials_of(act))
        kept = {trial.path for trial in trials}
        for stale in set(route_path(act).parent.glob(f"variants/{act}-*.txt")) - kept:
            stale.unlink()
        for trial in trials:
            if options.only and (trial.variant or "plain") not in options.only:
                continue
            if options.all or trial.fault():
                failures += not regenerate(trial, options.seconds)
            else:
                print(f"{trial.name:<18} still wins")
    if BUSIEST_ACT in (options.acts or SCENES):
        write_file(FOLDER / "framehopper.txt", route_path(BUSIEST_ACT).read_bytes())
    return int(failures > 0)


def errand_of(trial: Trial, world: World) -> Errand:
    """Reels are taken in the order in which the plain route passes nearest to them."""
    if trial.variant != "reels":
        return Errand((trial.prize,), ends_there=True) if trial.prize else Errand()
    run = Run(
        FRAMEHOPPER, (script := load_script(route_path(trial.act), FRAMEHOPPER)).setup(FRAMEHOPPER)
    )
    assert isinstance(run.rules, World)
    trail = []
    for line in script.each_tick():
        run.step(line.held)
        trail.append((run.rules.hero.x, run.rules.hero.y))

    def nearest_tick(reel: Thing) -> int:
        return min(range(len(trail)), key=lambda tick: math.dist(trail[tick], (reel.x, reel.y)))

    return Errand(tuple(sorted(world.missing_reels, key=nearest_tick)))


def regenerate(trial: Trial, seconds: float) -> bool:
    world = begin(load_level(trial.act), trial.start)
    errand = errand_of(trial, world)
    route = solve(world, trial.form, seconds / 3, polish=POLISH, errand=errand, sighted=True)
    if not route.won:
        route = solve(world, trial.form, seconds, errand=errand, sighted=True)
    if not route.won:
        verdict = f"FAILED: got as far as {route.progress}"
    elif route.end.hero.form is not trial.form:
        verdict = "FAILED: found no way round a Swap Star"
    else:
        verdict = f"won in {route.end.elapsed * DT:.1f} s of play"
        write_file(trial.path, script_of(route, trial.act, trial.start).encode())
    print(f"{trial.name:<18} {route.progress.seconds:5.1f} s of search, {verdict}", flush=True)
    return route.won and route.end.hero.form is trial.form


if __name__ == "__main__":
    raise SystemExit(main())
