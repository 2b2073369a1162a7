"""A sea in a maker's words again, to be written as a map or carried in a recording."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.levels import vocabulary as words
from arcade_suite.games.pixel_fruits.levels.catalogue import Fruit, Sword
from arcade_suite.games.pixel_fruits.levels.draft import Draft, Entry, spot
from arcade_suite.games.pixel_fruits.levels.model import GAME, Giver, Sea, Species

_COLUMN, _ROW = 300, 120


def draft_of(sea: Sea, path: Path) -> Draft:
    told = {"game": GAME, "name": sea.name, "ending": sea.ending}
    return Draft(path, Entry(words.MAP, "", sea.bounds, told), list(_entries(sea)))


def _entries(sea: Sea) -> Iterator[Entry]:
    for island in sea.islands:
        box = Rect.around(island.x, island.y, 2 * island.radii[0], 2 * island.radii[1])
        color = "" if island.color == words.COLORS[island.theme] else island.color
        yield _entry(words.ISLAND, island.name, box, vars(island) | {"color": color})
    yield from (Entry(words.DOCK, "", dock) for dock in sea.docks)
    yield from (Entry(look, "", spot(x, y)) for look, x, y in sea.props)
    for species, position in sea.homes:
        name = "" if species.kind == species.look else species.kind
        yield _entry(species.look, name, spot(*position), vars(species))
    yield Entry(words.START, "", spot(*sea.spawn))
    for giver in sea.givers:
        yield _entry(words.GIVER, giver.name, spot(*giver.position), vars(giver))
    for row, giver in enumerate(sea.givers, start=1):
        yield from _chain(giver, sea.bounds.right, row * _ROW)


def _chain(giver: Giver, left: float, y: float) -> Iterator[Entry]:
    """The quests stand in a row beside the map, where their titles hide nothing."""
    for order, quest in enumerate(giver.quests, start=1):
        box = spot(left + _COLUMN * (order - 0.5), y)
        values = vars(quest) | {"giver": giver.name, "order": order}
        yield _entry(words.QUEST, quest.title, box, values)


def _entry(kind: str, name: str, box: Rect, values: Mapping[str, object]) -> Entry:
    """An enemy has only what differs from the bestiary, and so follows changes to that."""
    properties = {}
    for key, meaning in words.CLASSES[kind].items():
        text = _spell(values[key]) or (words.NONE if meaning.default else "")
        if text != meaning.default or (text and words.family(kind) != words.ENEMY):
            properties[key] = text
    return Entry(kind, name, box, properties)


def _spell(value: object) -> str:
    match value:
        case Fruit() | Sword():
            return value.name
        case Species():
            return value.kind
        case Mapping():
            return ", ".join(f"{name} {price}" for name, price in value.items())
        case bool():
            return str(value).lower()
        case float():
            return repr(value).removesuffix(".0")
    return "" if value is None else str(value)
