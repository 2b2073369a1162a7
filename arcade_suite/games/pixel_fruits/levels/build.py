"""Makes a sea of a draft, and holds it to its limits."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from typing import Any

from arcade_suite.core.errors import SuiteError, unknown
from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.levels import vocabulary as words
from arcade_suite.games.pixel_fruits.levels.bestiary import BESTIARY
from arcade_suite.games.pixel_fruits.levels.draft import Draft, Entry, spot
from arcade_suite.games.pixel_fruits.levels.model import Giver, Home, Island, Prop, Quest, Sea

_LONGEST_VALUE = 1_000
_LEANS = (-60, 0, 35)
"""How far below a thing the middle of its picture may be, which decides whose island it is."""


def build(draft: Draft) -> Sea | None:
    """Call it once. With None, the draft's `problems` say why."""
    return _Builder(draft).sea()


def playable(draft: Draft) -> Sea:
    if (sea := build(draft)) is None:
        raise SuiteError(draft.fatal[0].describe(draft.path))
    return sea


class _Builder:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._all: dict[str, list[Entry]] = defaultdict(list)
        for entry in draft.entries:
            self._all[words.family(entry.kind)].append(entry)

    def sea(self) -> Sea | None:
        draft, told = self._draft, self._values(self._draft.sheet)
        if not self._has_a_shape():
            return None
        self._check_names()
        islands = sorted(map(self._island, self._all[words.ISLAND]), key=lambda each: each.level)
        start = self._all[words.START][0]
        self._values(start)
        sea = Sea(
            name=told["name"] or words.one_line(draft.path.stem)[: words.LONGEST_NAME],
            bounds=draft.sheet.box,
            spawn=start.position,
            islands=tuple(islands),
            givers=(),
            homes=self._homes(),
            docks=tuple(map(self._dock, self._all[words.DOCK])),
            props=tuple(map(self._prop, self._all[words.PROP])),
            ending=told["ending"],
        )
        draft.origins[sea.spawn] = start
        if not sea.walkable.contains(*sea.spawn):
            draft.refuse("is off the map, or too near its edge", start)
        sea = replace(sea, givers=self._givers(sea))
        self._check_spread(sea)
        return None if draft.fatal else sea

    def _has_a_shape(self) -> bool:
        draft, known = self._draft, len(self._draft.problems)
        size, (width, height) = draft.sheet.box[2:], words.SMALLEST_SEA
        if size[0] < width or size[1] < height or max(size) > words.LARGEST_SEA:
            draft.refuse(
                f"is {size[0]} by {size[1]} pixels; in Map > Resize Map, make it from {width} by"
                f" {height} to {words.LARGEST_SEA} by {words.LARGEST_SEA}"
            )
        for family, most in words.MOST.items():
            if len(found := self._all[family]) > most:
                message = f"the map has {len(found)} of {family}, past the limit of {most}"
                draft.refuse(message, found[most])
            elif not found and family in (words.ISLAND, words.START):
                draft.refuse(f"has no {family}; place one from the tilesets")
        return len(draft.problems) == known

    def _check_names(self) -> None:
        for family in (words.ISLAND, words.GIVER, words.QUEST, words.ENEMY):
            seen = set()
            for entry in self._all[family]:
                try:
                    words.check_name(entry.name)
                except ValueError as error:
                    self._draft.refuse(str(error), entry)
                if family != words.ENEMY and not entry.name:
                    self._draft.refuse("needs a Name", entry)
                elif family != words.ENEMY and entry.name.lower() in seen:
                    self._draft.refuse(f"another {family} has the same name", entry)
                seen.add(entry.name.lower())

    def _values(self, entry: Entry) -> dict[str, Any]:
        """A wrong one is refused and has its default, so that other mistakes are found too."""
        known, values, given = _meanings(entry.kind), _defaults(entry.kind).copy(), dict[str, str]()
        for name, text in entry.properties.items():
            if (key := name.strip().lower()) not in known:
                advice = unknown("property", name[:60], known) if known else "it takes none"
                self._draft.warn(f"'{name[:60]}' is left out: {advice}", entry)
            elif len(text) > _LONGEST_VALUE:
                self._draft.refuse(f"{key} is far too long", entry)
            elif given.setdefault(key, text.strip()) != text.strip():
                self._draft.refuse(f"{key} is set twice", entry)
        for key in filter(given.get, given):
            try:
                values[key] = known[key].parse(key, given[key])
            except ValueError as error:
                self._draft.refuse(str(error), entry)
        return values

    def _area(self, entry: Entry) -> Rect:
        (least, most), box = words.SIDES[entry.kind], Rect(*map(round, entry.box))
        if not least <= min(box[2:]) <= max(box[2:]) <= most:
            message = f"is {box.width} by {box.height}; make each side from {least} to {most}"
            self._draft.refuse(message, entry)
            return box._replace(width=least, height=least)
        return box

    def _island(self, entry: Entry) -> Island:
        values, box, (x, y) = self._values(entry), self._area(entry), entry.position
        values["color"] = values["color"] or words.COLORS[values["theme"]]
        radii = round(box.width / 2), round(box.height / 2)
        self._draft.origins[island := Island(entry.name, x=x, y=y, radii=radii, **values)] = entry
        return island

    def _dock(self, entry: Entry) -> Rect:
        self._values(entry)
        self._draft.origins[dock := self._area(entry)] = entry
        return dock

    def _prop(self, entry: Entry) -> Prop:
        self._values(entry)
        self._draft.origins[prop := Prop(entry.kind, *entry.position)] = entry
        return prop

    def _homes(self) -> tuple[Home, ...]:
        homes, spellings = [], dict[str, str]()
        for entry in self._all[words.ENEMY]:
            species, name = replace(BESTIARY[entry.kind], **self._values(entry)), entry.name.lower()
            if name in BESTIARY and name != entry.kind:
                self._draft.refuse("has the name of another class; choose a new one", entry)
            elif name and name not in BESTIARY:
                kind = spellings.setdefault(name, entry.name)
                species = replace(species, kind=kind, name=kind)
            homes.append(home := Home(species, entry.position))
            self._draft.origins[home] = entry
        return tuple(homes)

    def _givers(self, sea: Sea) -> tuple[Giver, ...]:
        chains, givers = self._chains(sea), []
        for entry in self._all[words.GIVER]:
            values = self._values(entry)
            values["look"] = values["look"] or sea.nearest_island(*entry.position).theme
            if not (chain := chains.get(entry.name.lower(), ())):
                self._draft.refuse("has no quest; put their name in a quest's giver", entry)
            givers.append(
                giver := Giver(entry.name, position=entry.position, quests=chain, **values)
            )
            self._draft.origins[giver] = entry
        return tuple(sorted(givers, key=lambda giver: giver.level))

    def _chains(self, sea: Sea) -> dict[str, tuple[Quest, ...]]:
        """By their givers' names, in lower case."""
        living = [*BESTIARY.values(), *(home.species for home in reversed(sea.homes))]
        kinds = {species.kind.lower(): species for species in living}
        prey = {species.name.lower(): species for species in living} | kinds
        chains: dict[str, tuple[Quest, ...]] = {
            entry.name.lower(): () for entry in self._all[words.GIVER]
        }
        told = [(self._values(entry), entry) for entry in self._all[words.QUEST]]
        for values, entry in sorted(told, key=lambda each: each[0].pop("order")):
            giver, hunted = values.pop("giver"), values.pop("prey")
            for key, name, known in (("giver", giver, chains), ("prey", hunted, prey)):
                if name.lower() not in known:
                    cause = unknown(key, name, known) if name and known else f"it has no {key}"
                    self._draft.refuse(f"cannot be finished: {cause}", entry)
            quest = Quest(entry.name, prey.get(hunted.lower(), living[0]), **values)
            self._draft.origins[quest] = entry
            if giver.lower() in chains:
                chains[giver.lower()] += (quest,)
        return chains

    def _check_spread(self, sea: Sea) -> None:
        areas = {
            each: Rect.around(each.x, each.y, 2 * each.radii[0], 2 * each.radii[1])
            for each in sea.islands
        }
        for entry in (*self._all[words.DOCK], *self._all[words.PROP], *self._all[words.GIVER]):
            x, y = entry.position
            box = entry.box if entry.kind == words.DOCK else spot(x, y)
            for island in dict.fromkeys(sea.nearest_island(x, y + lean) for lean in _LEANS):
                if max((area := _around(areas[island], box))[2:]) > words.WIDEST_SPREAD:
                    self._draft.refuse(
                        f"is too far out from {island.name}; an island and all that is nearest"
                        f" to it must fit in {words.WIDEST_SPREAD} pixels each way",
                        entry,
                    )
                    break
                areas[island] = area


def _meanings(kind: str) -> dict[str, words.Property]:
    return words.MAP_PROPERTIES if kind == words.MAP else words.CLASSES[kind]


@cache
def _defaults(kind: str) -> dict[str, Any]:
    return {key: meaning.parse(key, meaning.default) for key, meaning in _meanings(kind).items()}


def _around(first: Rect, second: Rect) -> Rect:
    left, top = min(first.left, second.left), min(first.top, second.top)
    right, bottom = max(first.right, second.right), max(first.bottom, second.bottom)
    return Rect(left, top, right - left, bottom - top)
