"""The one error type that reaches a user."""

from collections.abc import Iterable
from difflib import get_close_matches


class SuiteError(Exception):
    """A mistake in what the user gave, or something that their machine lacks.

    The message names the file and the cause and says what to do. The command line prints it,
    without a traceback, and exits with status 2.
    """


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is not a known `kind`, with the nearest match or else every choice."""
    choices = list(known)
    if not choices:
        return f"unknown {kind} '{name}'; this game takes none"
    if nearest := get_close_matches(name.lower(), choices, n=1):
        return f"unknown {kind} '{name}'; did you mean '{nearest[0]}'?"
    return f"unknown {kind} '{name}'; choose from {', '.join(choices)}"
