"""On-screen text, looked up by key in `resources/text/NAME.LANGUAGE.toml`."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from arcade_suite.core.paths import RESOURCES


class Strings:
    """The text of one game, or of the suite. A key is looked up in each language in turn.

    A table's keys are joined with dots, and `{name}` in a text is filled from the arguments.
    """

    def __init__(self, name: str, *languages: str) -> None:
        self._name = name
        self.speak(*languages)

    def speak(self, *languages: str) -> None:
        """Change language, for everything that holds these strings."""
        self.language = languages[0]
        self._texts: dict[str, str] = {}
        for language in reversed(languages):
            self._texts |= _load(self._name, language)

    def __call__(self, key: str, /, **values: object) -> str:
        return self._texts[key].format_map(values)

    def __contains__(self, key: str) -> bool:
        return key in self._texts


@cache
def _load(name: str, language: str) -> dict[str, str]:
    path = RESOURCES / "text" / f"{name}.{language}.toml"
    return dict(_flatten(tomllib.loads(path.read_text(encoding="utf-8"))))


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
