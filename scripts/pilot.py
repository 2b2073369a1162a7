"""Plays Pixel Fruits as a careful person would: by the arrow, and with the controls alone."""

import math
from collections.abc import Iterator

from arcade_suite.core.actions import Command, Held
from arcade_suite.core.geometry import Point, clamp
from arcade_suite.core.run import Run
from arcade_suite.core.timestep import ticks
from arcade_suite.games.pixel_fruits.levels.catalogue import GOODS
from arcade_suite.games.pixel_fruits.rules import events, tuning
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage

REACTION = ticks(0.25)
"""It looks, and then holds its keys for so long."""
WORD = ticks(0.35)
"""It stands still to read what a giver says, the first time."""

_WAYS = [(dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1)]
_LOOK_AHEAD = ((0.25, 1), (0.5, 0.3))
"""Seconds, and how much each moment counts."""
_CAUTION = 9


def sail(run: Run) -> Iterator[Voyage]:
    """Gives the voyage after each decision, for ever."""
    while True:
        voyage = run.rules
        assert isinstance(voyage, Voyage)
        aim = voyage.objective
        if aim.giver is not None and voyage.giver_in_reach is aim.giver:
            known = voyage.log.done
            said = [_speech_in(event, known) for event in run.step({"interact": 1})]
            for _ in range(WORD * len(" ".join(said).split())):
                run.step({})
            if ware := _worth_buying(voyage):
                run.step(command=Command("buy", (ware,)))
        held = _keys(voyage, aim.place, aim.prey is not None)
        for _ in range(REACTION):
            run.step(held)
        yield voyage


def _speech_in(event: object, known: frozenset[str]) -> str:
    match event:
        case events.Accepted(errand) if errand.quest.title not in known:
            return errand.quest.offer
        case events.Completed(errand) if errand.quest.title not in known:
            return errand.quest.thanks
    return ""


def _worth_buying(voyage: Voyage) -> str | None:
    pirate = voyage.pirate
    within_means = (name for name, price in voyage.stock.items() if price <= pirate.beli)
    return next((name for name in within_means if pirate.gain_from(GOODS[name]) > 0), None)


def _keys(voyage: Voyage, goal: Point, is_prey: bool) -> Held:
    """The one of eight ways that keeps clear of the enemies, and at a distance from the goal."""
    pirate, area = voyage.pirate, voyage.sea.walkable
    distance = tuning.SWORD_RANGE - 6 if is_prey else 0
    near = voyage.crowd.within(170, pirate.position)

    def cost(way: tuple[int, int]) -> float:
        pace, total = tuning.WALK_SPEED / max(math.hypot(*way), 1), 0.0
        for seconds, weight in _LOOK_AHEAD:
            place = (
                clamp(pirate.x + way[0] * pace * seconds, area.left, area.right),
                clamp(pirate.y + way[1] * pace * seconds, area.top, area.bottom),
            )
            for enemy in near:
                reach = enemy.reach + enemy.species.speed * seconds * enemy.chasing + _CAUTION
                if (depth := reach - math.dist(place, enemy.position)) > 0:
                    total += weight * depth * min(400 * enemy.species.damage / pirate.hp, 40)
            total += weight * abs(math.dist(place, goal) - distance)
        return total

    dx, dy = min(_WAYS, key=cost)
    wanted = {"left": dx < 0, "right": dx > 0, "up": dy < 0, "down": dy > 0, "attack": True}
    wanted["skill2"] = bool(pirate.fruit and voyage.crowd.within(140, pirate.position))
    return {action: 1 for action, is_held in wanted.items() if is_held}
