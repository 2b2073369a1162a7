"""Writes a board as any kind of map, and converts between the kinds."""

from pathlib import Path

from arcade_suite.core.outputs import check_output, write_output
from arcade_suite.games.fruit_drop.editor.project import WORKSHOP
from arcade_suite.games.fruit_drop.editor.sources import draft_at, shipped_name
from arcade_suite.games.fruit_drop.levels.draft import Draft
from arcade_suite.games.fruit_drop.levels.settings import DEFAULTS
from arcade_suite.games.fruit_drop.levels.text import spell_text
from arcade_suite.games.fruit_drop.levels.tiled import to_tiled
from arcade_suite.making.kit import Saved
from arcade_suite.making.maps import is_tiled
from arcade_suite.making.packs import Place
from arcade_suite.tiled.documents import write_document


def save_board(draft: Draft, path: Path) -> Saved:
    """Write the kind of map that the name asks for, with each setting as it was worded."""
    level = draft.playable()
    settings = DEFAULTS | {key: value for key, value in draft.settings.items() if value}
    losses = [
        f"not carried over from {problem.describe(draft.path).replace(': warning', '', 1)}"
        for problem in draft.problems
    ]
    if not is_tiled(path):
        text = spell_text(level, settings)
        return Saved(write_output(path, text.encode(errors="replace")), losses)
    check_output(path, None)
    WORKSHOP.set_up(path.parent)
    return Saved(write_document(to_tiled(level.layout, settings), path), losses)


def convert(source: Path, target: Path) -> Saved:
    """Like `save_board`. From one Tiled map to another, layers and all else are kept."""
    keeps_layers = is_tiled(target) and not shipped_name(Place(source)) and is_tiled(source)
    draft = draft_at(Place(source))
    check_output(target, None, [source, *draft.links])
    return Saved(WORKSHOP.resave(source, target), []) if keeps_layers else save_board(draft, target)
