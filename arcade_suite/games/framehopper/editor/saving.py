"""Writes a level as any kind of map, and converts between the kinds."""

from pathlib import Path

from arcade_suite.core.outputs import check_output, write_output
from arcade_suite.games.framehopper.editor.project import WORKSHOP
from arcade_suite.games.framehopper.levels.ascii import format_ascii, lost_in_ascii
from arcade_suite.games.framehopper.levels.load import read_draft
from arcade_suite.games.framehopper.levels.model import Level
from arcade_suite.games.framehopper.levels.tiled.writer import to_tiled
from arcade_suite.making.kit import Saved
from arcade_suite.making.maps import is_tiled
from arcade_suite.tiled.documents import write_document


def save_level(level: Level, path: Path) -> Saved:
    """Write the kind of map that the name asks for."""
    if not is_tiled(path):
        written = write_output(path, format_ascii(level).encode(errors="replace"))
        return Saved(written, lost_in_ascii(level))
    check_output(path, None)
    WORKSHOP.set_up(path.parent)
    losses = ["the decoration is left out"] if level.decorations else []
    return Saved(write_document(to_tiled(level), path), losses)


def convert(source: Path, target: Path) -> Saved:
    """Like `save_level`. From one Tiled map to another, layers and all else are kept."""
    keeps_layers = is_tiled(target) and is_tiled(source)
    draft = read_draft(source)
    check_output(target, None, [source, *draft.links])
    if not keeps_layers:
        return save_level(draft.playable(), target)
    return Saved(WORKSHOP.resave(source, target), [])
