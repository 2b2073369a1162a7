"""Turns painted tiles and objects into things, and joins platforms to paths and doors to doors."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from arcade_suite.core.geometry import Point, clamp
from arcade_suite.core.problems import Severity
from arcade_suite.games.framehopper.levels.kinds import ROUTED, Kind
from arcade_suite.games.framehopper.levels.model import (
    DECKS,
    LEAST_DECK,
    LONGEST_TEXT,
    MAX_CELLS,
    MAX_THINGS,
    MOST_DECK,
    PLAIN_DECK,
    TILE,
    BossKind,
    Deck,
    Item,
    Level,
    Thing,
)
from arcade_suite.games.framehopper.levels.own_art import Decoration
from arcade_suite.games.framehopper.levels.tiled.findings import Findings
from arcade_suite.games.framehopper.levels.tiled.frame import Frame, cell_at, feet
from arcade_suite.games.framehopper.levels.tiled.paths import Paths
from arcade_suite.games.framehopper.levels.tiled.settings import Settings
from arcade_suite.games.framehopper.levels.tiled.vocabulary import THING_PROPERTIES
from arcade_suite.games.framehopper.levels.tiles import ONE_WAYS, SOLIDS
from arcade_suite.tiled.limits import Allowance
from arcade_suite.tiled.model import MapObject

SINK_ALLOWED = 6
"""Pixels by which a thing placed by eye may sink into the ground and still stand on it."""


@dataclass
class _Placed:
    thing: Thing
    id: int
    layer: str
    settings: Settings
    link: int
    """The object that its `path` or its `to` names."""


class Cast:
    def __init__(self, frame: Frame, findings: Findings, names: Mapping[str, int]) -> None:
        self._corner = frame.column * TILE, frame.row * TILE
        self._findings = findings
        self._placed: list[_Placed] = []
        self._count = Allowance("objects, painted ones included", MAX_THINGS)
        self.paths = Paths(findings)
        self.spots: dict[int, Point] = {}
        """Where each object stands, for a door to lead to."""
        self._names = names
        self.bosses: set[BossKind] = set()
        """Those that a boss's own property asks for."""

    @property
    def linked(self) -> set[int]:
        return {placed.link for placed in self._placed if placed.link}

    def add(self, kind: Kind, placed: MapObject, layer: str, art: Decoration | None) -> None:
        """`art` is placed from the thing's position, which `position` gives."""
        self._count.spend()
        x, y = position(kind, placed, shows_itself=art is not None)
        known = THING_PROPERTIES[kind]
        settings = Settings(placed.properties, kind, known, self._findings, layer, cell_at(x, y))
        contents = settings.choice("contents", Item) or Item.SURPRISE
        patrol = settings.number("patrol", MAX_CELLS)
        text = " ".join(placed.text.words[:LONGEST_TEXT].split()) if placed.text else ""
        thing = Thing(x, y, kind, contents, (), patrol, text=settings.text("text") or text, art=art)
        if kind in ROUTED:
            line = self.paths.line_of(placed, layer)
            deck = _deck(kind, placed, settings, shows_itself=art is not None)
            thing = replace(thing, path=line.stops if line else (), deck=deck)
        if boss := settings.choice("boss", BossKind):
            self.bosses.add(boss)
        if max(len(placed.text.words) if placed.text else 0, len(thing.text) + 1) > LONGEST_TEXT:
            settings.note(f"a sign shows only {LONGEST_TEXT} characters", Severity.WARNING)
        name = "to" if kind is Kind.DOOR else "path"
        link = settings.link(name, self._names)
        self._placed.append(_Placed(thing, placed.id, layer, settings, link))

    def things(self, terrain: Level) -> list[tuple[Thing, str]]:
        """Each thing in the level's own pixels, with its layer. Ask once."""
        self._give_paths([each for each in self._placed if each.thing.kind in ROUTED])
        left, top = self._corner
        self.spots = {number: (x - left, y - top) for number, (x, y) in self.spots.items()}
        for each in self._placed:
            thing = replace(each.thing, x=each.thing.x - left, y=each.thing.y - top)
            each.thing = thing = _settled(thing, terrain)
            self.spots[each.id] = thing.x, thing.y
        self._join([each for each in self._placed if each.thing.kind is Kind.DOOR])
        return [(each.thing, each.layer) for each in self._placed]

    def _give_paths(self, platforms: list[_Placed]) -> None:
        """A platform takes the line that its `path` names, or else one that is on it."""
        self.paths.reserve(each.link for each in platforms)
        for each in platforms:
            line = None
            if each.link:
                if (line := self.paths.named(each.link, each.thing)) is None:
                    each.settings.note(f"the path is object {each.link}, which is no visible line")
            elif not each.thing.path:
                line = self.paths.under(each.thing)
            if line:
                each.thing = replace(each.thing, path=line.stops)
        self.paths.report_idle()

    def _join(self, doors: list[_Placed]) -> None:
        """A door that is named, and names none itself, leads back."""
        back = {each.link: each.id for each in reversed(doors) if each.link}
        for each in doors:
            if not (number := each.link or back.get(each.id, 0)):
                continue
            if (spot := self.spots.get(number)) is None:
                each.settings.note(f"'to' is object {number}, which is hidden or deleted")
            else:
                way = round(spot[0] - each.thing.x, 4), round(spot[1] - each.thing.y, 4)
                each.thing = replace(each.thing, path=(way,))


def position(kind: Kind, placed: MapObject, *, shows_itself: bool) -> Point:
    """The designer's art is not nudged onto the grid, and the top of a platform's is its deck."""
    if not shows_itself:
        return feet(placed)
    bounds = placed.bounds()
    return bounds.center_x, bounds.top + TILE if kind is Kind.PLATFORM else bounds.bottom


def _deck(kind: Kind, placed: MapObject, settings: Settings, *, shows_itself: bool) -> Deck:
    """One that is drawn wider than the game's own is as wide as it is drawn."""
    drawn = 0 if placed.points else round(placed.bounds().width / TILE, 2)
    width = drawn if shows_itself or drawn > PLAIN_DECK.width + 0.25 else PLAIN_DECK.width
    usual = PLAIN_DECK._replace(width=clamp(width, LEAST_DECK.width, MOST_DECK.width))
    usual = usual if kind is Kind.PLATFORM else DECKS.get(kind, PLAIN_DECK)
    return Deck(*map(settings.amount, Deck._fields, LEAST_DECK, usual, MOST_DECK))


def _settled(thing: Thing, terrain: Level) -> Thing:
    """Lifted out of the floor and moved off a wall, if it was placed a few pixels wrong."""
    column, row = thing.column, thing.row
    on_floor = terrain.tile(column, row) in SOLIDS | ONE_WAYS
    has_room = terrain.tile(column, row - 1) not in SOLIDS
    if on_floor and has_room and thing.y - row * TILE <= SINK_ALLOWED:
        thing = replace(thing, y=float(row * TILE))
    centre = (column + 0.5) * TILE
    if (
        thing.x != centre
        and terrain.tile(column + (1 if thing.x > centre else -1), thing.row) in SOLIDS
    ):
        thing = replace(thing, x=centre)
    return thing
