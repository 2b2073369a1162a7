"""Parses the command line, and turns a user's mistake into one plain message."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.run import Run
from arcade_suite.core.script import Script, load_script
from arcade_suite.games import GAMES, find_game


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except SuiteError as error:
        print(f"arcade-suite: {error}", file=sys.stderr)
        return 2


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="arcade-suite")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    simulate = commands.add_parser("simulate")
    simulate.add_argument("game")
    simulate.add_argument("--level")
    simulate.add_argument("--seed", type=int)
    simulate.add_argument("--script", type=Path)
    simulate.set_defaults(run=_simulate)
    for game in GAMES:
        for subcommand in game.subcommands:
            added = commands.add_parser(subcommand.name, help=subcommand.help)
            added.set_defaults(run=subcommand.run)
            subcommand.configure(added)
    return parser


def _simulate(options: argparse.Namespace) -> int:
    game = find_game(options.game)
    script = load_script(options.script, game) if options.script else Script()
    run = Run(game, script.setup(game, options.level, options.seed))
    for line in script.each_tick():
        run.step(line.held, line.command)
    print(json.dumps(run.state(), indent=2))
    return 0
