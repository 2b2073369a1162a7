"""Framehopper's part in the `level` command."""

from dataclasses import replace
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import one_of
from arcade_suite.games.framehopper.editor import solving
from arcade_suite.games.framehopper.editor.project import WORKSHOP
from arcade_suite.games.framehopper.editor.saving import convert, save_level
from arcade_suite.games.framehopper.editor.starter import starter_level
from arcade_suite.games.framehopper.levels.check import check
from arcade_suite.games.framehopper.levels.load import read_draft, shipped
from arcade_suite.games.framehopper.levels.model import NO_THEME, PLAIN_SKY, Theme
from arcade_suite.making.kit import LevelKit, Report, Solver
from arcade_suite.making.packs import Place


def _inspect(place: Place) -> Report:
    draft = read_draft(place.file, place.fence)
    return Report(check(draft), draft.links, draft.level.lost_art if draft.level else ())


def _new(path: Path, theme: str | None) -> None:
    try:
        theme = one_of("theme", *Theme, NO_THEME)(theme or Theme.MEADOW)
    except ValueError as error:
        raise SuiteError(str(error)) from error
    name = path.stem.replace("_", " ").replace("-", " ")
    level = starter_level(name, Theme.MEADOW if theme == NO_THEME else Theme(theme))
    save_level(replace(level, sky=PLAIN_SKY if theme == NO_THEME else None), path)


KIT = LevelKit(shipped, _inspect, _new, convert, WORKSHOP, Solver(solving.run, solving.add_flags))
