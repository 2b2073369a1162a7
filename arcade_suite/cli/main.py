"""Parses the command line, and turns a user's mistake into one plain message."""

import ctypes
import io
import logging
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pkgutil import resolve_name

from arcade_suite.cli import playing
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import describe
from arcade_suite.core.version import VERSION

PROGRAM = "arcade-suite"
_ERROR_ICON = 0x10
_COMMANDS = {
    "play": ("playing:PLAY", "play a game in a window"),
    "simulate": ("playing:SIMULATE", "run a script without a window and print the state"),
    "level": ("level:LEVEL", "make, check, solve and pack levels"),
    "doctor": ("doctor:DOCTOR", "check graphics, sound, gamepads, Tiled and the data folder"),
}
"""Where each `Subcommand` is, and its help."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    logging.basicConfig(format=f"{PROGRAM}: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console has every letter.
    words = sys.argv[1:] if arguments is None else arguments
    options = build_parser(words[0] if words else "").parse_args(words)
    status = 0
    try:
        status = int(options.run(options))
        print(end="", flush=True)
    except SuiteError as error:
        _complain(error)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader has seen enough, as `head` does.
        _end_output()
    except OSError as error:  # Merely asking about a file fails in a folder that is private.
        _complain(*filter(None, (error.filename, describe(error))))
        _end_output()
        return 2
    return status


def _complain(*parts: object) -> None:
    message = ": ".join(map(str, parts))
    if sys.platform == "win32" and sys.stderr is None:  # It was started without a console.
        ctypes.WinDLL("user32").MessageBoxW(None, message, "Arcade Suite", _ERROR_ICON)
    print(f"{PROGRAM}: {message}", file=sys.stderr)


def _end_output() -> None:
    """Drop what cannot be written, or Python would try again on leaving, and complain."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def build_parser(command: str = "") -> ArgumentParser:
    """Only the command that is asked for is imported, since `level` loads every game."""
    parser = ArgumentParser(prog=PROGRAM, description="With no command, opens the launcher.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {VERSION}")
    parser.set_defaults(run=playing.open_launcher)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (place, summary) in _COMMANDS.items():
        added = commands.add_parser(name, help=summary)
        if name == command:
            subcommand = resolve_name(f"{__package__}.{place}")
            added.set_defaults(run=subcommand.run)
            subcommand.configure(added)
    return parser
