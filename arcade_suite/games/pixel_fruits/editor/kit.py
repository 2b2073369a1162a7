"""Pixel Fruits' part in the `level` command."""

from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import one_of
from arcade_suite.core.outputs import check_output
from arcade_suite.games.pixel_fruits.editor.check import check
from arcade_suite.games.pixel_fruits.editor.project import WORKSHOP
from arcade_suite.games.pixel_fruits.editor.starter import starter
from arcade_suite.games.pixel_fruits.editor.writing import to_tiled
from arcade_suite.games.pixel_fruits.levels.entries import draft_of
from arcade_suite.games.pixel_fruits.levels.load import HOME_FILE, check_tiled, find, read_draft
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.games.pixel_fruits.levels.vocabulary import LONGEST_NAME, one_line
from arcade_suite.making.kit import LevelKit, Report, Saved
from arcade_suite.making.packs import Place
from arcade_suite.tiled.documents import write_document


def _inspect(place: Place) -> Report:
    check(draft := read_draft(place.file, place.fence))
    return Report(draft.problems, draft.links)


def _new(path: Path, theme: str | None) -> None:
    check_tiled(path)
    try:
        chosen = Theme(one_of("theme", *Theme)(theme or Theme.JUNGLE))
    except ValueError as error:
        raise SuiteError(str(error)) from error
    name = one_line(path.stem.replace("_", " ").replace("-", " "))[:LONGEST_NAME]
    check_output(path, None)
    WORKSHOP.set_up(path.parent)
    write_document(to_tiled(draft_of(starter(name, chosen), path)), path)


def _convert(source: Path, target: Path) -> Saved:
    """Layers and all else are kept."""
    check_tiled(target)
    check_output(target, None, [source, *read_draft(source).links])
    return Saved(WORKSHOP.resave(source, target, renew=source == HOME_FILE), [])


KIT = LevelKit(find, _inspect, _new, _convert, WORKSHOP)
