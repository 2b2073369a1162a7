"""Regenerates the routes in levels/routes after a change to a level or to the tuning.

python scripts/solve_routes.py [--all] [ACT ...]

A stored route that still wins is kept, unless --all is given.
"""

import argparse

from scene_scripts import FOLDER
from trials import Trial, trials_of

from arcade_suite.core.outputs import write_file
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.editor.solving import script_of
from arcade_suite.games.framehopper.levels.load import ACTS, load_level, route_path
from arcade_suite.games.framehopper.rules.start import begin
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
    options = parser.parse_args()
    if unknown := set(options.acts) - set(ACTS):
        parser.error(f"no such act: {', '.join(sorted(unknown))}")
    failures = 0
    for act in options.acts or ACTS:
        trials = list(trials_of(act))
        kept = {trial.path for trial in trials}
        for stale in set(route_path(act).parent.glob(f"variants/{act}-*.txt")) - kept:
            stale.unlink()
        for trial in trials:
            if options.all or trial.fault():
                failures += not regenerate(trial, options.seconds)
            else:
                print(f"{trial.name:<18} still wins")
    write_file(FOLDER / "framehopper.txt", route_path(BUSIEST_ACT).read_bytes())
    return int(failures > 0)


def regenerate(trial: Trial, seconds: float) -> bool:
    world = begin(load_level(trial.act), trial.start)
    route = solve(world, trial.form, seconds / 4, polish=POLISH, prize=trial.prize)
    if not route.won:
        route = solve(world, trial.form, seconds, prize=trial.prize)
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
