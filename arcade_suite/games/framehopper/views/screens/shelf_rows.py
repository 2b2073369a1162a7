"""A line of Your levels: what is known of a map or a pack once it has been read."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.levels.model import Level
from arcade_suite.games.framehopper.records import Best, Course
from arcade_suite.games.framehopper.views.context import FramehopperContext
from arcade_suite.games.framehopper.views.pen import clock
from arcade_suite.games.framehopper.views.problems import vetted
from arcade_suite.making.packs import Place
from arcade_suite.making.shelf import Entry, entries_in


@dataclass(frozen=True)
class Row:
    label: str
    choose: Callable[[], None] | None = None
    mark: tuple[str, str] = ("", "W")
    """The words at its right, and their colour."""
    notes: tuple[str, ...] = ()
    level: Level | None = None
    """To show a picture of."""
    error: SuiteError | None = None
    is_folder: bool = False


def name_of(entry: Entry) -> str:
    return entry.name if isinstance(entry, Place) else str(entry)


def read_row(entry: Entry, context: FramehopperContext) -> Row:
    try:
        return _level(entry, context) if isinstance(entry, Place) else _folder(entry, context)
    except SuiteError as error:
        label = (entry.file if isinstance(entry, Place) else entry).stem
        mark = context.text("shelf.broken"), "R"
        return Row(label, mark=mark, error=error, is_folder=isinstance(entry, Path))


def _level(place: Place, context: FramehopperContext) -> Row:
    level, text, campaign = vetted(place.name), context.text, context.campaign
    label = level.name or place.file.stem
    if place.pack and not place.pack.is_open(place.level, campaign.cleared(place.pack)):
        return Row(label, mark=(text("shelf.locked"), "e"), notes=(text("shelf.not_yet"),))
    choose, file = partial(context.way.choose_helper, place.name), place.level or place.file.name
    if (best := campaign.best(Course.of(place.name, level), context.assisted)) is None:
        return Row(label, choose, notes=(file, "", text("shelf.unbeaten")), level=level)
    mark = clock(best.ticks, exact=True), "I" if best.assisted else "L"
    return Row(label, choose, mark, (file, "", *_figures(best, context)), level)


def _folder(path: Path, context: FramehopperContext) -> Row:
    pack, text = entries_in(path)[0], context.text
    choose = partial(context.way.show_shelf, inside=path)
    if pack is None:
        return Row(path.name, choose, notes=(text("shelf.more"),), is_folder=True)
    cleared, count = context.campaign.cleared(pack), len(pack.levels)
    notes = [path.name, text("pack.author", author=pack.author) if pack.author else ""]
    if is_done := len(cleared) == count:
        notes += _figures(context.campaign.total(pack, context.assisted), context)
    else:
        notes.append(text("pack.cleared", cleared=len(cleared), levels=count))
    level = None
    with suppress(SuiteError):  # Its own page says what is wrong.
        level = vetted(pack.place(pack.next_up(cleared) or pack.levels[0]).name)
    mark = f"{len(cleared)}/{count}", "L" if is_done else "C"
    return Row(pack.title, choose, mark, tuple(notes), level, is_folder=True)


def _figures(best: Best, context: FramehopperContext) -> list[str]:
    score = context.text("shelf.best_score", score=best.score)
    time = context.text("shelf.best_time", time=clock(best.ticks, exact=True))
    return [score, time, *([context.text("assisted")] if best.assisted else [])]
