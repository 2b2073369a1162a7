"""One voyage: a tick reads top to bottom in the order that it happens."""

import math
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache

from arcade_suite.core.actions import Input
from arcade_suite.core.cloning import clone
from arcade_suite.core.game import State
from arcade_suite.core.geometry import Point
from arcade_suite.games.pixel_fruits.levels.catalogue import (
    COMMON_WARES,
    FRUITS,
    GOODS,
    SWORDS,
    Fruit,
    Goods,
)
from arcade_suite.games.pixel_fruits.levels.model import Giver, Island, Sea
from arcade_suite.games.pixel_fruits.rules import events, tuning
from arcade_suite.games.pixel_fruits.rules.crowd import Crowd
from arcade_suite.games.pixel_fruits.rules.enemy import Enemy
from arcade_suite.games.pixel_fruits.rules.events import Refused
from arcade_suite.games.pixel_fruits.rules.guide import Aim, Objective, find_objective
from arcade_suite.games.pixel_fruits.rules.log import Errand, Log
from arcade_suite.games.pixel_fruits.rules.pirate import Pirate
from arcade_suite.games.pixel_fruits.rules.progress import NONE, Progress, joined, names_in

Events = Iterator[object]


class Voyage:
    """Nothing in it is random."""

    def __init__(self, sea: Sea, start: Progress) -> None:
        """`start` has been checked by `Progress.on`."""
        self.sea, self.ticks = sea, start.ticks
        self.pirate = Pirate(
            start.x,
            start.y,
            start.level,
            start.exp,
            start.beli,
            start.hp or tuning.max_hp(start.level),
            FRUITS.get(start.fruit),
            SWORDS[start.sword],
        )
        errand = Errand(*sea.quests[start.quest], start.defeated) if start.quest != NONE else None
        done, fallen = frozenset(names_in(start.done)), frozenset(names_in(start.fallen))
        self.log = Log(errand, done, fallen, start.victories, start.faints)
        self.crowd = Crowd(sea, self.pirate.position)

    @property
    def living(self) -> list[Enemy]:
        return [enemy for enemy in self.crowd.everyone if enemy.hp]

    @property
    def giver_in_reach(self) -> Giver | None:
        return _whereabouts(self.sea, self.pirate.position)[0]

    @property
    def island(self) -> Island | None:
        """The one that the pirate is on, or at the jetty of."""
        return _whereabouts(self.sea, self.pirate.position)[1]

    @property
    def stock(self) -> dict[str, int]:
        """The shop's wares here, with their prices. A prize that has been won costs nothing."""
        prizes = [self.sea.captains[kind].species.prize for kind in self.log.fallen]
        prizes += [self.sea.quests[title][1].prize for title in self.log.done]
        wares = ((island := self.island) and island.wares) or COMMON_WARES
        is_own = wares is not COMMON_WARES
        return {name: 0 if is_own and GOODS[name] in prizes else wares[name] for name in wares}

    @property
    def target(self) -> Enemy | None:
        """Whom the sword would strike."""
        return min(self._within(tuning.SWORD_RANGE), key=self._distance, default=None)

    @property
    def captain_in_pursuit(self) -> Enemy | None:
        captains = (e for e in self.crowd.awake if e.species.captain and e.chasing and e.hp)
        return min(captains, key=self._distance, default=None)

    @property
    def objective(self) -> Objective:
        return find_objective(self.sea, self.pirate, self.log, self.crowd)

    @property
    def is_won(self) -> bool:
        """A sea without captains is won by its quests."""
        sea, log = self.sea, self.log
        if sea.captains:
            return len(log.fallen) == len(sea.captains)
        return bool(sea.quests) and len(log.done) == len(sea.quests)

    def step(self, given: Input, /) -> Sequence[object]:
        if given.command is not None:  # It comes from the shop, where the world stands still.
            return [self._buy(" ".join(given.command.arguments))]
        pirate, was_won = self.pirate, self.is_won
        self.ticks += 1
        pirate.cool_down()
        pirate.walk(given.axis("left", "right"), given.axis("up", "down"), self.sea.walkable)
        happened: list[object] = [events.Returned(e.seen) for e in self.crowd.move(pirate.position)]
        happened += (*self._act(given), *self._suffer_contact())
        return [*happened, events.Won()] if self.is_won and not was_won else happened

    def state(self) -> State:
        pirate, errand, aim = self.pirate, self.log.errand, self.objective
        quest = errand and {
            "title": errand.quest.title,
            "have": errand.have,
            "need": errand.quest.need,
        }
        return {
            "player": {
                "x": pirate.x,
                "y": pirate.y,
                "hp": pirate.hp,
                "max_hp": pirate.max_hp,
                "level": pirate.level,
                "exp": pirate.exp,
                "beli": pirate.beli,
                "stat_points": tuning.stat_points(pirate.level),
                "fruit": pirate.fruit and pirate.fruit.name,
                "sword": pirate.sword.name,
            },
            "enemies": [_describe(enemy) for enemy in self.living],
            "quest": quest,
            "objective": {"x": aim.place[0], "y": aim.place[1], "kind": aim.kind},
            "stock": [{"name": name, "price": price} for name, price in self.stock.items()],
            "fallen": sorted(self.log.fallen),
            "status": "won" if self.is_won else "playing",
        }

    def copy(self) -> "Voyage":
        twin = copy(self)
        twin.pirate, twin.crowd = clone(self.pirate), self.crowd.copy()
        return twin

    def progress(self) -> Progress:
        """What another voyage would start from to carry this one on."""
        pirate, log = self.pirate, self.log
        return Progress(
            pirate.level,
            pirate.exp,
            pirate.beli,
            pirate.hp,
            pirate.fruit.name if pirate.fruit else NONE,
            pirate.sword.name,
            log.errand.quest.title if log.errand else NONE,
            log.errand.have if log.errand else 0,
            round(pirate.x),
            round(pirate.y),
            joined(log.done),
            joined(log.fallen),
            self.ticks,
            log.victories,
            log.faints,
        )

    def _act(self, given: Input) -> Events:
        """A held attack repeats as it cools down. Only a fresh press is told why it failed."""
        if "interact" in given.pressed:
            if giver := self.giver_in_reach:
                yield from self._talk(giver)
            elif self.target:
                yield from self._swing()
            else:
                yield Refused.NOBODY_NEAR
        if "attack" in given.held and self.target:
            yield from self._swing()
        elif "attack" in given.pressed and not self.pirate.sword_wait:
            yield from (events.Swung(None), Refused.TOO_FAR)
        for skill in tuning.SKILLS:
            if skill.action in given.held and self.pirate.fruit:
                yield from self._use(self.pirate.fruit, skill)
            elif skill.action in given.pressed:
                yield Refused.NO_FRUIT

    def _swing(self) -> Events:
        if not self.pirate.sword_wait and (target := self.target):
            self.pirate.sword_wait = tuning.SWORD_COOLDOWN
            yield events.Swung(target.seen)
            yield from self._strike(target, self.pirate.sword_damage)

    def _use(self, fruit: Fruit, skill: tuning.Skill) -> Events:
        if not self.pirate.skill_wait:
            self.pirate.skill_wait = tuning.SKILL_COOLDOWN
            damage = skill.damage(self.pirate.level)
            yield events.SkillUsed(fruit, skill)
            for enemy in self._within(skill.radius):
                yield from self._strike(enemy, damage, fruit)

    def _strike(self, enemy: Enemy, damage: int, fruit: Fruit | None = None) -> Events:
        species, log = enemy.species, self.log
        enemy.hp, enemy.chasing = max(enemy.hp - damage, 0), True
        yield events.Struck(enemy.seen, damage, fruit)
        if enemy.alive:
            return
        self.log = replace(log, victories=log.victories + 1)
        yield events.Defeated(enemy.seen)
        if (errand := log.errand) and errand.quest.prey.kind == species.kind and not errand.done:
            self.log = replace(self.log, errand=(errand := replace(errand, have=errand.have + 1)))
            yield events.Advanced(errand)
        yield from self._reward(species.beli, species.exp)
        if species.captain and species.kind not in log.fallen:
            self.log = replace(self.log, fallen=log.fallen | {species.kind})
            yield events.CaptainFell(enemy.seen)
            yield from self._award(species.prize)

    def _talk(self, giver: Giver) -> Events:
        log, errand = self.log, self.log.errand
        self.crowd.call_off()
        if self.pirate.level < giver.level:
            yield events.TurnedAway(giver)
        elif giver.gift and self.pirate.is_due_a_fruit:
            self.pirate.equip(giver.gift)
            yield events.Gifted(giver, giver.gift)
        elif errand is None and self._is_through_with(giver):
            yield events.SentOn(giver)
        elif errand is None or (errand.giver is not giver and not log.duty):
            self.log = replace(log, errand=(errand := log.offer_of(giver)))
            yield events.Accepted(errand)
        elif errand.done and errand.giver is giver:
            quest = errand.quest
            self.log = replace(log, errand=None, done=log.done | {quest.title})
            yield events.Completed(errand)
            yield from self._reward(quest.beli, quest.exp)
            yield from self._award(None if quest.title in log.done else quest.prize)
        else:
            yield events.Reminded(giver, errand)

    def _is_through_with(self, giver: Giver) -> bool:
        has_captain = any(quest.prey.captain for quest in giver.quests)
        return has_captain and not self.log.left_for(giver) and self.objective.aim is Aim.TALK

    def _reward(self, beli: int, exp: int) -> Events:
        if gained := self.pirate.earn(beli, exp):
            yield events.LevelledUp(self.pirate.level, gained)

    def _award(self, prize: Goods | None) -> Events:
        if prize is not None:
            if is_taken := self.pirate.gain_from(prize) >= 0:
                self.pirate.equip(prize)
            yield events.Awarded(prize, is_taken)

    def _suffer_contact(self) -> Events:
        pirate = self.pirate
        if pirate.safe_ticks:
            return
        touching = (
            e for e in self.crowd.awake if e.chasing and e.hp and self._distance(e) <= e.reach
        )
        if (worst := max(touching, key=lambda enemy: enemy.species.damage, default=None)) is None:
            return
        pirate.hp -= worst.species.damage
        pirate.safe_ticks = tuning.CONTACT_INTERVAL
        yield events.Hurt(worst.seen, worst.species.damage)
        if pirate.hp <= 0:
            pirate.hp, (pirate.x, pirate.y) = pirate.max_hp, self.sea.spawn
            self.log = replace(self.log, faints=self.log.faints + 1)
            yield events.Fainted()

    def _buy(self, name: str) -> object:
        if (price := self.stock.get(name)) is None:
            return Refused.NOT_STOCKED
        if self.pirate.has(GOODS[name]):
            return Refused.EQUIPPED
        if self.pirate.beli < price:
            return Refused.TOO_POOR
        self.pirate.beli -= price
        self.pirate.equip(GOODS[name])
        return events.Bought(GOODS[name])

    def _within(self, radius: float) -> list[Enemy]:
        return self.crowd.within(radius, self.pirate.position)

    def _distance(self, enemy: Enemy) -> float:
        return math.dist(enemy.position, self.pirate.position)


@lru_cache(maxsize=1)  # A tick and its frame ask several times.
def _whereabouts(sea: Sea, here: Point) -> tuple[Giver | None, Island | None]:
    if near := [g for g in sea.givers if math.dist(g.position, here) <= tuning.TALK_RANGE]:
        giver = min(near, key=lambda giver: math.dist(giver.position, here))
        return giver, sea.nearest_island(*giver.position)
    return None, sea.nearest_island(*here) if sea.dock_at(*here) else sea.island_at(*here)


def _describe(enemy: Enemy) -> State:
    (x, y), species = enemy.position, enemy.species
    return {"kind": species.kind, "x": x, "y": y, "hp": enemy.hp, "level": species.level}
