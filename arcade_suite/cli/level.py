"""The `level` command, for people who make levels. Each game does its part through its kit."""

import math
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from arcade_suite.cli.subcommand import Subcommand
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import real_path
from arcade_suite.core.outputs import PACK, PICTURE, SCRIPT, check_output, write_output
from arcade_suite.core.problems import Severity
from arcade_suite.games import CONTRACTS, all_games, find_game
from arcade_suite.making.gather import Gathering
from arcade_suite.making.kit import LevelKit, Solver, kit_of
from arcade_suite.making.maps import is_map, is_tiled, owner, quoted
from arcade_suite.making.packs import Place, is_pack, locate, open_pack

_MOST_LINES = 50


def _configure(parser: ArgumentParser) -> None:
    tools = parser.add_subparsers(title="tools", metavar="TOOL", required=True)

    tool = tools.add_parser("new", help="write a small level to start from")
    tool.add_argument("file", metavar="FILE", type=Path, help="a name such as hills.tmx")
    tool.add_argument("--game", metavar="GAME", default=next(iter(CONTRACTS)))
    tool.add_argument(
        "--theme", metavar="T", help="a theme, none for your own art, or a board's chapter"
    )
    tool.set_defaults(tool=_new)

    tool = tools.add_parser("edit", help="open a map in Tiled, where F5 plays it")
    tool.add_argument("file", metavar="FILE", type=_path)
    tool.set_defaults(tool=_edit)

    tool = tools.add_parser("convert", help="convert between .txt, .tmx, .tmj and .json")
    tool.add_argument("source", metavar="IN", type=_path, help="a map file, or a shipped level")
    tool.add_argument("target", metavar="OUT", type=Path)
    tool.set_defaults(tool=_convert)

    tool = tools.add_parser("check", help="list the mistakes in maps and packs")
    tool.add_argument("files", metavar="FILE", type=_path, nargs="+")
    tool.set_defaults(tool=_check)

    tool = tools.add_parser("solve", help="look for a way to beat a map, or each of a pack")
    tool.add_argument("file", metavar="FILE", type=_path, help="a map, a pack or a shipped level")
    tool.add_argument("--out", metavar="SCRIPT", type=Path, help="write the route as a script")
    tool.add_argument("--image", metavar="PNG", type=Path, help="draw the level and the route")
    tool.add_argument("--seconds", type=_seconds, help="how long to search before giving up")
    for solver in _solvers():
        solver.add_flags(tool)
        tool.set_defaults(**dict.fromkeys(solver.defaults()))  # To tell which were given.
    tool.set_defaults(tool=_solve)

    tool = tools.add_parser("pack", help="check a folder's levels, and zip all that they use")
    tool.add_argument("folder", metavar="FOLDER", type=_path)
    tool.add_argument("out", metavar="OUT.zip", type=Path)
    tool.set_defaults(tool=_pack)


def _kits() -> list[LevelKit]:
    return [kit_of(game) for game in all_games() if game.level_kit]


def _solvers() -> list[Solver]:
    return [kit.solver for kit in _kits() if kit.solver]


def _path(name: str) -> Path:
    return next(filter(None, (kit.find(name) for kit in _kits())), Path(name))


def _shipper(file: Path) -> LevelKit | None:
    """The kit of a shipped level that has no file to itself."""
    return next((kit for kit in _kits() if kit.find(str(file)) == file), None)


def _kit_for(file: Path) -> LevelKit:
    if kit := _shipper(file):
        return kit
    game = find_game(owner(file, CONTRACTS))
    if game.level_kit is None:
        raise SuiteError(f"{file}: says that it is for {game.id}, which has no level files")
    return kit_of(game)


def _places(path: Path) -> list[Place]:
    if not is_pack(path):
        return [locate(path)]
    pack = open_pack(path)
    places = list(map(pack.place, pack.levels))
    if len(games := {owner(place.file, CONTRACTS) for place in places}) > 1:
        raise SuiteError(f"{path}: has levels for {' and '.join(sorted(games))}; a pack is for one")
    return places


def _new(options: Namespace) -> int:
    path: Path = options.file
    kit, tiled = kit_of(find_game(options.game)), is_tiled(path)
    if os.path.lexists(path):
        raise SuiteError(f"{path}: already exists; choose another name, or `level edit` it")
    kit.new(path, options.theme)
    print(f"Wrote {path}." + (f" Next: arcade-suite level edit {quoted(path)}" if tiled else ""))
    return 0


def _edit(options: Namespace) -> int:
    path: Path = options.file
    if _shipper(path):
        advice = f"to edit a copy, first run: arcade-suite level convert {path} mine.tmx"
        raise SuiteError(f"{path}: has no file to itself; {advice}")
    if not path.is_file():
        raise SuiteError(f"{path}: no such file; `level new` makes one")
    if not is_tiled(path):
        raise SuiteError(
            f"{path}: Tiled cannot open an ASCII map; first run: "
            f"arcade-suite level convert {quoted(path)} {quoted(path.with_suffix('.tmx'))}"
        )
    (kit := _kit_for(path)).workshop.edit(path)
    keys = ", F6 checks it and F7 tries to win it" if kit.solver else " and F6 checks it"
    print(f"Opened {path} in Tiled. F5 plays it{keys}.")
    return 0


def _convert(options: Namespace) -> int:
    written, losses = _kit_for(options.source).convert(options.source, options.target)
    for line in _shortened([f"{options.target}: warning: {loss}" for loss in losses]):
        print(line, file=sys.stderr)
    print(written)
    return 0


def _check(options: Namespace) -> int:
    return max([_check_all(path) for path in options.files])


def _check_all(path: Path) -> int:
    try:
        status = max([_check_one(place) for place in _places(path)])
    except SuiteError as error:
        print(error, file=sys.stderr)
        return 2
    if is_pack(path) and not status:
        print(f"{path}: ok")
    return status


def _check_one(place: Place) -> int:
    try:
        problems = _kit_for(place.file).inspect(place).problems
    except SuiteError as error:
        print(place.named(str(error)), file=sys.stderr)
        return 2
    problems = sorted(problems, key=lambda problem: problem.severity is Severity.WARNING)
    lines = _shortened([problem.describe(place.file) for problem in problems])
    failed = any(problem.severity is not Severity.WARNING for problem in problems)
    print(*map(place.named, lines if failed else [*lines, f"{place.file}: ok"]), sep="\n")
    return int(failed)


def _solve(options: Namespace) -> int:
    places = _places(options.file)
    if len(places) > 1 and (options.out or options.image):
        raise SuiteError(f"{options.file}: has several levels; name one, as in {places[0].name}")
    return max([_solve_one(place, options) for place in places])


def _solve_one(place: Place, options: Namespace) -> int:
    kit, out = _kit_for(place.file), options.out
    if kit.solver is None:
        raise SuiteError(
            f"{place.name}: {kit.workshop.game} has no route finder;"
            " `level check` tells whether it can be finished"
        )
    options = _with_defaults(options, kit.solver, place)
    with place.naming():
        inputs = [options.file, place.file, *kit.inspect(place).links]
        # A script and an ASCII map both end in .txt, so a slip of the hand could replace one.
        if out is not None and out.is_file() and is_map(out):
            raise SuiteError(f"{out}: is a map; give the script another name")
        for path, kind in ((out, SCRIPT), (options.image, PICTURE)):
            if path is not None:
                check_output(path, kind, inputs)
        if out and options.image and real_path(out) == real_path(options.image):
            raise SuiteError(f"{out}: cannot hold both the script and the picture")
        return kit.solver.run(place, options)


def _with_defaults(options: Namespace, solver: Solver, place: Place) -> Namespace:
    """Refuse the flags of another game's solver, which this one would pass over."""
    given, own = vars(options), solver.defaults()
    for flag in (flag for other in _solvers() for flag in other.defaults()):
        if flag not in own and given[flag] is not None:
            raise SuiteError(f"{place.name}: --{flag} is for another game's levels; leave it out")
    return Namespace(**given | {flag: own[flag] for flag in own if given[flag] is None})


def _pack(options: Namespace) -> int:
    """The folder is the maker's own, so its levels may use art from anywhere."""
    folder, out = options.folder, options.out
    if not folder.is_dir():
        raise SuiteError(f"{folder}: is not a folder; give the one that holds your levels")
    if out.suffix.lower() != PACK.suffix:
        raise SuiteError(f"{out}: give the pack a name that ends in {PACK.suffix}")
    places = _places(folder)
    if status := max([_check_one(Place(place.file)) for place in places]):
        print(f"Mend that first. {out} was not written.")
        return status
    pack = places[0].pack
    assert pack is not None
    gathering = Gathering(pack)
    check_output(out, PACK, gathering.names)
    for line in _shortened(
        [f"Took {file} from outside the folder." for file in gathering.outsiders]
    ):
        print(line)
    for name in pack.files:
        if name not in pack.levels and is_map(folder / name):
            print(f"{folder / name}: warning: is left out, since it is not among the pack's levels")
    written = write_output(out, gathering.zipped())
    print(f"{written} It is '{pack.title}': {', '.join(pack.levels)}")
    return 0


def _shortened(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LINES:
        return lines
    return [*lines[:_MOST_LINES], f"and {len(lines) - _MOST_LINES:,} more"]


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"must be a number of seconds above 0, not '{text}'")


LEVEL = Subcommand(_configure, lambda options: int(options.tool(options)))
