"""`level solve`: can this map be beaten, and how?"""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import real_path
from arcade_suite.core.game import Setup
from arcade_suite.core.outputs import PICTURE, SCRIPT, check_output
from arcade_suite.core.problems import Severity
from arcade_suite.core.script import format_script, save_script
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.levels.check import check
from arcade_suite.games.framehopper.levels.load import (
    ACTS,
    act_path,
    is_tiled,
    level_path,
    read_draft,
)
from arcade_suite.games.framehopper.progress import GAME_ID
from arcade_suite.games.framehopper.rules.hero import HELPERS, Form
from arcade_suite.games.framehopper.rules.start import Start, begin
from arcade_suite.games.framehopper.rules.tuning import Difficulty
from arcade_suite.games.framehopper.solver.compass import swap_stars
from arcade_suite.games.framehopper.solver.route import Progress, Route
from arcade_suite.games.framehopper.solver.search import DEFAULT_SECONDS, solve


def configure(tool: ArgumentParser) -> None:
    tool.add_argument("file", metavar="FILE", type=level_path, help="a map file, or an act")
    tool.add_argument("--out", metavar="SCRIPT", type=Path, help="write the route as a script")
    tool.add_argument(
        "--image", metavar="PNG", type=Path, help="draw the whole level with the route on it"
    )
    tool.add_argument(
        "--helper",
        type=str.lower,
        choices=list(map(str, HELPERS)),
        help="take a Swap Star and finish as this helper",
    )
    tool.add_argument(
        "--difficulty", type=str.lower, choices=list(map(str, Difficulty)), default="normal"
    )
    tool.add_argument(
        "--checkpoint", metavar="N", type=_count, default=0, help="start at the Nth from the left"
    )
    tool.add_argument(
        "--seconds",
        type=_seconds,
        default=DEFAULT_SECONDS,
        help="how long to search before giving up (default: %(default).0f)",
    )
    tool.set_defaults(tool=run)


def run(options: Namespace) -> int:
    path: Path = options.file
    out: Path | None = options.out
    draft = read_draft(path)
    if out is not None and _is_a_map(out):
        raise SuiteError(f"{out}: is a map; give the script another name")
    if out is not None:
        check_output(out, SCRIPT, [path, *draft.links])
    if options.image is not None:
        check_output(options.image, PICTURE, [path, *draft.links])
        if out is not None and real_path(out) == real_path(options.image):
            raise SuiteError(f"{out}: cannot hold both the script and the picture")
    errors = [problem for problem in check(draft) if problem.severity is not Severity.WARNING]
    if errors:
        print(f"{errors[0].describe(path)}\nMend that first. `level check` lists every mistake.")
        return 1

    form = Form(options.helper or Form.HERO)
    start = Start(
        Difficulty(options.difficulty), Form(options.helper or Start.helper), options.checkpoint
    )
    world = begin(draft.playable(), start, str(path))
    if form is not Form.HERO and not swap_stars(world.index):
        print(f"{path}: has no Swap Star to bring a helper; add one, or leave out --helper")
        return 1

    print(f"Looking for a route through {path} ...", flush=True)
    route = solve(world, form, options.seconds, _show)
    print(f"{path}: {_verdict(route, form)}")
    if route.won and out is not None:
        print(save_script(out, script_of(route, _level_name(path, out), start)))
        quoted = f'"{out}"' if " " in str(out) else out
        print(f"To watch it: arcade-suite play {GAME_ID} --script {quoted}")
    elif route.won:
        print("Add --out SCRIPT to save it as a script to watch.")
    if options.image is not None:
        # Imported late, because it draws every sprite.
        from arcade_suite.games.framehopper.editor.overview import save_overview

        print(save_overview(draft.playable(), options.image, route.trail, finished=route.won))
    return 0 if route.won else 1


def script_of(route: Route, level: str, start: Start) -> str:
    return format_script(Setup(GAME_ID, level, options=start.options()), route.lines)


def _is_a_map(path: Path) -> bool:
    """A script and an ASCII map both end in .txt, so a slip of the hand could replace one."""
    try:
        return path.is_file() and (is_tiled(path) or read_draft(path).level is not None)
    except SuiteError:
        return False


def _show(progress: Progress) -> None:
    """Not on the error stream, whose every line Tiled's console counts as an error."""
    tried = f"{progress.seconds:3.0f} s, {progress.positions:,} positions tried"
    print(f"  {tried}; the best reaches {progress}", flush=True)


def _verdict(route: Route, form: Form) -> str:
    if not route.won:
        return (
            f"no route found in {route.progress.seconds:.0f} s of searching. "
            f"The best attempt got as far as {route.progress}."
        )
    finisher = route.end.hero.form
    who = "the plain hero" if finisher is Form.HERO else f"{finisher.title()} Kid"
    detour = "" if finisher is form else ", since the route that was found takes a Swap Star"
    return f"can be beaten in {route.end.elapsed * DT:.1f} s, without a death, as {who}{detour}."


def _level_name(path: Path, script: Path) -> str:
    """How the script's header finds the map again, from any folder."""
    path = path.resolve()
    act = next((act for act in ACTS if act_path(act).resolve() == path), None)
    return act or (path.name if path.parent == script.resolve().parent else str(path))


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"must be a number of seconds above 0, not '{text}'")


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"must be a whole number, not '{text}'")
    return int(text)
