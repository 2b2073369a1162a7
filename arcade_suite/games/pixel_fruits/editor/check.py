"""`level check`: the mistakes in a sea that could be read."""

import math
from collections import Counter
from itertools import combinations

from arcade_suite.core.geometry import Point
from arcade_suite.core.problems import Severity
from arcade_suite.games.pixel_fruits.editor.pace import check_pace
from arcade_suite.games.pixel_fruits.levels.build import build
from arcade_suite.games.pixel_fruits.levels.draft import Draft
from arcade_suite.games.pixel_fruits.levels.model import Home, Island, Sea
from arcade_suite.games.pixel_fruits.rules import tuning

_SHORE = [(math.cos(n * math.tau / 64), math.sin(n * math.tau / 64)) for n in range(64)]


def check(draft: Draft) -> None:
    """Build a draft, and add to its problems."""
    if sea := build(draft):
        for look in (_check_quests, check_pace, _check_enemies, _check_peace, _check_layout):
            look(sea, draft)


def _check_quests(sea: Sea, draft: Draft) -> None:
    living = {home.species.kind for home in sea.homes}
    in_reach = {species.kind for species, at in sea.homes if sea.bounds.contains(*at)}
    for giver, quest in sea.quests.values():
        for is_so, cause in (
            (not sea.bounds.contains(*giver.position), f"its giver, {giver.name}, is off the map"),
            (quest.prey.kind not in living, f"its prey, {quest.prey.kind}, lives nowhere"),
            (quest.prey.kind in living - in_reach, f"its prey, {quest.prey.kind}, is off the map"),
        ):
            if is_so:
                draft.note(Severity.ERROR, f"cannot be finished: {cause}", draft.origins[quest])
    if not sea.quests and not sea.captains:
        draft.warn("has no quest and no captain, so there is nothing to win")


def _check_enemies(sea: Sea, draft: Draft) -> None:
    captains = Counter(home.species.kind for home in sea.homes if home.species.captain)
    for home in sea.homes:
        species, entry = home.species, draft.origins[home]
        if not sea.bounds.contains(*home.position):
            if species.captain:
                draft.note(Severity.ERROR, "is off the map, so the sea cannot be won", entry)
            else:
                draft.warn("is off the map", entry)
        if species.prize and not species.captain:
            draft.warn("its prize is never given, because it is not a captain", entry)
        if captains.pop(species.kind, 0) > 1:
            draft.warn(
                "several captains are of this kind, and count as one; give each a Name", entry
            )


def _check_peace(sea: Sea, draft: Draft) -> None:
    places = [(sea.spawn, sea.spawn), *((giver, giver.position) for giver in sea.givers)]
    for part, place in places:
        if foe := next((home for home in sea.homes if _sees(home, place, sea)), None):
            x, y = foe.position
            message = f"is within sight of the {foe.species.kind} at {x}, {y}"
            draft.warn(message, draft.origins[part])
    for first, second in combinations(sea.givers, 2):
        if math.dist(first.position, second.position) < tuning.TALK_RANGE / 2:
            draft.warn(f"stands too close to {first.name} to be told apart", draft.origins[second])


def _sees(home: Home, place: Point, sea: Sea) -> bool:
    species, at = home
    if math.dist(at, place) > species.sight:
        return False
    turf = sea.island_at(*at) if species.territorial else None
    return turf is None or turf.contains(*place, tuning.SHALLOWS)


def _check_layout(sea: Sea, draft: Draft) -> None:
    for first, second in combinations(sea.islands, 2):
        if _reaches(first, second) or _reaches(second, first):
            draft.warn(f"overlaps {first.name}", draft.origins[second])
    for part in (*sea.islands, *sea.docks, *sea.props):
        if not sea.bounds.contains(*(entry := draft.origins[part]).position):
            draft.warn("is off the map", entry)


def _reaches(island: Island, other: Island) -> bool:
    across, down = island.radii
    return any(other.contains(island.x + x * across, island.y + y * down) for x, y in _SHORE)
