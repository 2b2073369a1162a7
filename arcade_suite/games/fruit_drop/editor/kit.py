"""Fruit Drop's part in the `level` command."""

from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import whole_number
from arcade_suite.games.fruit_drop.editor import solving
from arcade_suite.games.fruit_drop.editor.check import check
from arcade_suite.games.fruit_drop.editor.project import WORKSHOP
from arcade_suite.games.fruit_drop.editor.saving import convert, save_board
from arcade_suite.games.fruit_drop.editor.sources import draft_at, find
from arcade_suite.games.fruit_drop.editor.starter import starter
from arcade_suite.games.fruit_drop.levels.model import CHAPTERS
from arcade_suite.making.kit import LevelKit, Report, Solver
from arcade_suite.making.packs import Place


def _inspect(place: Place) -> Report:
    check(draft := draft_at(place))
    return Report(draft.problems, draft.links)


def _new(path: Path, theme: str | None) -> None:
    try:
        chapter = whole_number("a board's theme is a chapter, and", 1, CHAPTERS)(theme or "1")
    except ValueError as error:
        raise SuiteError(str(error)) from error
    save_board(starter(path, chapter), path)


KIT = LevelKit(find, _inspect, _new, convert, WORKSHOP, Solver(solving.run))
