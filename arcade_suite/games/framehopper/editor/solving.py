"""`level solve`: can this map be beaten, and how?"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path

from arcade_suite.core.game import Setup
from arcade_suite.core.problems import Severity
from arcade_suite.core.script import format_script, save_script
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.levels.check import check
from arcade_suite.games.framehopper.levels.load import SCENES, act_path, read_draft
from arcade_suite.games.framehopper.progress import GAME_ID
from arcade_suite.games.framehopper.rules.hero import HELPERS, Form
from arcade_suite.games.framehopper.rules.start import Start, begin
from arcade_suite.games.framehopper.rules.tuning import Difficulty
from arcade_suite.games.framehopper.solver.route import Progress, Route
from arcade_suite.games.framehopper.solver.search import DEFAULT_SECONDS, solve
from arcade_suite.making.packs import Place


def add_flags(tool: ArgumentParser) -> None:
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


def run(place: Place, options: Namespace) -> int:
    path, out = Path(place.named(str(place.file))), options.out
    draft = read_draft(place.file, place.fence)
    errors = [problem for problem in check(draft) if problem.severity is not Severity.WARNING]
    if errors:
        print(f"{errors[0].describe(path)}\nMend that first. `level check` lists every mistake.")
        return 1

    form = Form(options.helper or Form.HERO)
    start = Start(
        Difficulty(options.difficulty), Form(options.helper or Start.helper), options.checkpoint
    )
    world = begin(draft.playable(), start, str(path))
    if form is not Form.HERO and not world.index.level.swap_stars:
        print(f"{path}: has no Swap Star to bring a helper; add one, or leave out --helper")
        return 1

    print(f"Looking for a route through {path} ...", flush=True)
    route = solve(world, form, options.seconds or DEFAULT_SECONDS, _show)
    print(f"{path}: {_verdict(route, form)}")
    if route.won and out is not None:
        print(save_script(out, script_of(route, _level_name(place, out), start)))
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


def _level_name(place: Place, script: Path) -> str:
    """How the script's header finds the map again, from any folder."""
    if place.pack:
        return place._replace(pack=replace(place.pack, path=place.pack.path.resolve())).name
    path = place.file.resolve()
    act = next((act for act in SCENES if act_path(act).resolve() == path), None)
    return act or (path.name if path.parent == script.resolve().parent else str(path))


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"must be a whole number, not '{text}'")
    return int(text)
