"""Writes a level as any kind of map, and converts between the kinds."""

from pathlib import Path

from arcade_suite.core.files import write_file
from arcade_suite.games.framehopper.editor.workshop import set_up
from arcade_suite.games.framehopper.level.ascii import format_ascii, lost_in_ascii
from arcade_suite.games.framehopper.level.load import is_tiled, read_level
from arcade_suite.games.framehopper.level.model import Level
from arcade_suite.games.framehopper.level.tiled.catalogue import shipped_files
from arcade_suite.games.framehopper.level.tiled.writer import to_tiled
from arcade_suite.tiled.documents import write_document
from arcade_suite.tiled.resave import resave


def save_level(level: Level, path: Path) -> list[str]:
    """Write the kind of map that the name asks for. Returns what that kind could not hold."""
    if not is_tiled(path):
        write_file(path, format_ascii(level).encode(errors="replace"))
        return lost_in_ascii(level)
    write_document(to_tiled(level), path)
    set_up(path.parent)
    return ["the decoration is left out"] if level.decorations else []


def convert(source: Path, target: Path) -> list[str]:
    """Like `save_level`. From one Tiled map to another, layers and all else are kept."""
    if not (is_tiled(target) and is_tiled(source)):
        return save_level(read_level(source), target)
    resave(source, target, lambda link: _beside(target, link))
    set_up(target.parent)
    return []


def _beside(target: Path, link: Path) -> Path:
    """The new map uses the copy of a game's file in its own folder, unless the two differ."""
    shipped = shipped_files().get(link.name)
    if shipped is None or (link.is_file() and link.read_bytes() != shipped.read_bytes()):
        return link
    return target.parent / shipped.parent.name / shipped.name
