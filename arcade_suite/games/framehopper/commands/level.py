"""The `level` subcommand: `new`, `edit`, `convert`, `check` and `solve`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Subcommand, one_of
from arcade_suite.core.problems import Severity
from arcade_suite.games.framehopper.commands import solve
from arcade_suite.games.framehopper.editor.saving import convert, save_level
from arcade_suite.games.framehopper.editor.starter import starter_level
from arcade_suite.games.framehopper.editor.workshop import edit
from arcade_suite.games.framehopper.levels.check import check
from arcade_suite.games.framehopper.levels.load import is_tiled, level_path, read_draft
from arcade_suite.games.framehopper.levels.model import Theme

_MOST_LINES = 50


def _configure(parser: ArgumentParser) -> None:
    tools = parser.add_subparsers(title="tools", metavar="TOOL", required=True)

    tool = tools.add_parser("new", help="write a small level to start from")
    tool.add_argument("file", metavar="FILE", type=Path, help="a name such as hills.tmx")
    tool.add_argument("--theme", metavar="T", default=Theme.MEADOW, help=", ".join(Theme))
    tool.set_defaults(tool=_new)

    tool = tools.add_parser("edit", help="open a map in Tiled, where F5 plays it")
    tool.add_argument("file", metavar="FILE", type=level_path)
    tool.set_defaults(tool=_edit)

    tool = tools.add_parser("convert", help="convert between .txt, .tmx, .tmj and .json")
    tool.add_argument("source", metavar="IN", type=level_path, help="a map file, or an act")
    tool.add_argument("target", metavar="OUT", type=Path)
    tool.set_defaults(tool=_convert)

    tool = tools.add_parser("check", help="list the mistakes in maps")
    tool.add_argument("files", metavar="FILE", type=level_path, nargs="+")
    tool.set_defaults(tool=_check)

    solve.configure(tools.add_parser("solve", help="look for a way to beat a map"))


def _new(options: Namespace) -> int:
    path: Path = options.file
    try:
        theme = Theme(one_of("theme", *Theme)(options.theme))
    except ValueError as error:
        raise SuiteError(str(error)) from error
    tiled = is_tiled(path)
    if os.path.lexists(path):
        raise SuiteError(f"{path}: already exists; choose another name, or `level edit` it")
    save_level(starter_level(path.stem.replace("_", " ").replace("-", " "), theme), path)
    print(f"Wrote {path}." + (f" Next: arcade-suite level edit {_quoted(path)}" if tiled else ""))
    return 0


def _edit(options: Namespace) -> int:
    path: Path = options.file
    if not path.is_file():
        raise SuiteError(f"{path}: no such file; `level new` makes one")
    if not is_tiled(path):
        raise SuiteError(
            f"{path}: Tiled cannot open an ASCII map; first run: "
            f"arcade-suite level convert {_quoted(path)} {_quoted(path.with_suffix('.tmx'))}"
        )
    edit(path)
    print(f"Opened {path} in Tiled. F5 plays it, F6 checks it and F7 looks for a route.")
    return 0


def _convert(options: Namespace) -> int:
    written, losses = convert(options.source, options.target)
    for line in _shortened([f"{options.target}: warning: {loss}" for loss in losses]):
        print(line, file=sys.stderr)
    print(written)
    return 0


def _check(options: Namespace) -> int:
    return max([_check_one(path) for path in options.files])


def _check_one(path: Path) -> int:
    try:
        problems = check(read_draft(path))
    except SuiteError as error:
        print(error, file=sys.stderr)
        return 2
    problems.sort(key=lambda problem: problem.severity is Severity.WARNING)
    lines = _shortened([problem.describe(path) for problem in problems])
    failed = any(problem.severity is not Severity.WARNING for problem in problems)
    print(*lines, *([] if failed else [f"{path}: ok"]), sep="\n")
    return int(failed)


def _shortened(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LINES:
        return lines
    return [*lines[:_MOST_LINES], f"and {len(lines) - _MOST_LINES:,} more"]


def _quoted(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


LEVEL = Subcommand(
    "level",
    "make, check and solve Framehopper levels",
    _configure,
    lambda options: int(options.tool(options)),
)
