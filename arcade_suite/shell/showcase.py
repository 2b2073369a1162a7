"""The launcher's large panel: what the chosen game is, and how it is played."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from arcade_suite.controls.bindings import bindings, key_label, pad_label
from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game, Standing, cycled
from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import LEFT
from arcade_suite.shell import style
from arcade_suite.shell.widgets import caps_width, paint_caps, paint_progress
from arcade_suite.stage.host import Host
from arcade_suite.stage.menu import Item

_DIRECTIONS = ("up", "left", "down", "right")
_FACTS = style.CAPTION._replace(color=style.GOLD)
_COLUMN = style.CAPTION._replace(size=18)
_PROGRESS = style.LABEL._replace(size=23)
_ROW_HEIGHT = 39
_ROW_NAME_WIDTH = 62
_LEAST_GAP, _MOST_GAP = 12, 36
_ZOOMS = (1, 0.9, 0.8, 0.7, 0.6, 0.5)


class Column(NamedTuple):
    """One thing that a player can do: each player's keys for it, and the pad's buttons."""

    name: str
    keys: list[list[str]]
    pad: list[str]


class Listing:
    """What the launcher says about one game."""

    def __init__(self, game: Game, host: Host, suite: Strings) -> None:
        strings, actions = Strings(game.id, "en"), bindings(game, host.settings)
        save = host.storage.load(game.save) if game.save else None
        self.standing = game.standing(save, strings) if save else None
        self.options = {game.choice.name: game.choice.saved(save)} if game.choice else {}
        """What the card's choice stands at."""
        self._choice, self._strings = game.choice, strings
        self.share = self.standing.share if self.standing else None
        """How much of the game is done, if there is anything to continue."""
        self.title, self.blurb = strings("title"), strings("blurb")
        self.players = suite(f"launcher.players.{'either' if game.plays_alone else game.players}")
        self._genre, self._language = strings("genre"), game.language
        self._settings, self._suite = host.settings, suite
        self.columns = _columns(game, actions, strings, suite)
        numbered = [suite("launcher.player", player=n + 1) for n in range(game.players)]
        self.rows = [
            *(numbered if game.players > 1 else [suite("launcher.keys")]),
            suite("launcher.pad"),
        ]
        self.summary = "  ·  ".join(
            _in_a_row([key for column in self.columns for key in column.keys[player]])
            for player in range(game.players)
        )
        """Its keys, in one line."""

    @property
    def facts(self) -> str:
        """The language can change while the launcher is showing."""
        language = self._suite(f"language.{self._settings.language(self._language)}")
        return f"{self._genre}  ·  {self.players}  ·  {language}"

    def chooser(self) -> Item | None:
        """The setting that its card offers."""
        if (choice := self._choice) is None:
            return None

        def adjust(step: int) -> None:
            self.options[choice.name] = cycled(choice.values, self.options[choice.name], step)

        def value() -> str:
            return self._strings(f"{choice.name}.{self.options[choice.name]}")

        return Item("", adjust=adjust, value=value, divide=0.5)


def paint_showcase(canvas: Canvas, listing: Listing, box: Rect, alpha: float) -> None:
    canvas.text(listing.title, box.left, box.top + 24, style.HEADING, align=LEFT, alpha=alpha)
    canvas.text(listing.facts, box.left, box.top + 68, _FACTS, align=LEFT, alpha=alpha)
    if listing.standing is None:
        canvas.paragraph(listing.blurb, box.moved(0, 88), style.BODY, align=LEFT, alpha=alpha)
    else:
        _paint_standing(canvas, listing.standing, box, alpha)
    _paint_controls(canvas, listing, box)


def continue_button(box: Rect) -> Rect:
    return Rect(box.right - 164, box.top + 102, 160, 54)


def chooser_button(box: Rect) -> Rect:
    return Rect(box.right - 214, box.top + 1, 210, 46)


def _paint_standing(canvas: Canvas, standing: Standing, box: Rect, alpha: float) -> None:
    room = box.width if standing.share is None else continue_button(box).left - 20 - box.left
    records = [
        (line, 135 + 21 * row, _COLUMN) for row, line in enumerate(standing.records.split("\n"))
    ]
    for line, y, lettering in ((standing.progress, 108, _PROGRESS), *records):
        canvas.text(line, box.left, box.top + y, lettering, align=LEFT, max_width=room, alpha=alpha)
    if standing.share is not None:
        paint_progress(canvas, standing.share, Rect(box.left, box.top + 160, room, 10), alpha)


def _paint_controls(canvas: Canvas, listing: Listing, box: Rect) -> None:
    """The table shrinks as a whole if its keys have long names."""
    for zoom in _ZOOMS:
        with canvas.moved(box.left, box.bottom, zoom):
            widths = [_column_width(canvas, column) for column in listing.columns]
            gap = (box.width / zoom - _ROW_NAME_WIDTH - sum(widths)) / len(widths)
            if gap >= _LEAST_GAP or zoom == _ZOOMS[-1]:
                _paint_table(canvas, listing, widths, min(gap, _MOST_GAP))
                return


def _column_width(canvas: Canvas, column: Column) -> float:
    rows = (caps_width(canvas, caps) for caps in (*column.keys, column.pad))
    return max(canvas.measure(column.name, _COLUMN), *rows)


def _paint_table(canvas: Canvas, listing: Listing, widths: Sequence[float], gap: float) -> None:
    """With its bottom left corner at the origin."""
    top = (0.5 - len(listing.rows)) * _ROW_HEIGHT
    for row, name in enumerate(listing.rows):
        canvas.text(name, 0, top + row * _ROW_HEIGHT, style.CAPTION, align=LEFT)
    left: float = _ROW_NAME_WIDTH
    for (name, keys, pad), width in zip(listing.columns, widths, strict=True):
        x = left + (width + gap) / 2
        canvas.text(name, x, top - 33, _COLUMN)
        for row, caps in enumerate((*keys, pad)):
            paint_caps(canvas, caps, x - caps_width(canvas, caps) / 2, top + row * _ROW_HEIGHT)
        left += width + gap


def _in_a_row(labels: Sequence[str]) -> str:
    return (", " if any(" " in label for label in labels) else " ").join(labels)


def _columns(
    game: Game, actions: Sequence[Action], strings: Strings, suite: Strings
) -> list[Column]:
    """The directions share a column. What a pad has no button for is left to the pause menu."""

    def heading(action: Action) -> str:
        return (
            suite("launcher.move")
            if action.verb in _DIRECTIONS
            else strings(f"action.{action.verb}")
        )

    def place(action: Action) -> int:
        return _DIRECTIONS.index(action.verb) if action.verb in _DIRECTIONS else len(_DIRECTIONS)

    shown = sorted((a for a in actions if a.keys and a.pad), key=place)
    columns = []
    for name, grouped in groupby((a for a in shown if a.player == 0), key=heading):
        group = list(grouped)
        verbs = {action.verb for action in group}
        keys = [
            [
                key_label(a.keys[0], suite.language)
                for a in shown
                if a.verb in verbs and a.player == player
            ]
            for player in range(game.players)
        ]
        pad = suite("launcher.stick") if len(group) > 1 else pad_label(group[0].pad[0])
        columns.append(Column(name, keys, [pad]))
    return columns
