"""Parses the command line, and turns a user's mistake into one plain message."""

import io
import logging
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from arcade_suite.cli import doctor, playing
from arcade_suite.core.errors import SuiteError
from arcade_suite.games import all_games

PROGRAM = "arcade-suite"


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    logging.basicConfig(format=f"{PROGRAM}: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console has every letter.
    words = sys.argv[1:] if arguments is None else arguments
    options = build_parser(words[0] if words else "").parse_args(words)
    try:
        return int(options.run(options))
    except SuiteError as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader has seen enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def build_parser(command: str = "") -> ArgumentParser:
    """The games add commands of their own, but are not all loaded just to run one of them."""
    parser = ArgumentParser(prog=PROGRAM, description="With no command, opens the launcher.")
    parser.set_defaults(run=playing.open_launcher)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    games = [] if command in (playing.PLAY.name, playing.SIMULATE.name) else all_games()
    from_games = (subcommand for game in games for subcommand in game.subcommands)
    for subcommand in (playing.PLAY, playing.SIMULATE, *from_games, doctor.DOCTOR):
        added = commands.add_parser(subcommand.name, help=subcommand.help)
        added.set_defaults(run=subcommand.run)
        subcommand.configure(added)
    return parser
