"""One voyage: a tick reads top to bottom in the order that it happens."""

import math
from collections.abc import Iterator, Sequence
from copy import copy

from arcade_suite.core.actions import Input
from arcade_suite.core.cloning import clone
from arcade_suite.core.game import State
from arcade_suite.games.pixel_fruits.rules import events, tuning
from arcade_suite.games.pixel_fruits.levels.catalogue import (
    FIRST_FRUIT,
    FRUITS,
    GOODS,
    PRICES,
    SWORDS,
    Fruit,
)
from arcade_suite.games.pixel_fruits.rules.chart import SPAWN
from arcade_suite.games.pixel_fruits.rules.enemy import Enemy
from arcade_suite.games.pixel_fruits.rules.events import Refused
from arcade_suite.games.pixel_fruits.rules.pirate import Pirate
from arcade_suite.games.pixel_fruits.rules.progress import NONE, Progress
from arcade_suite.games.pixel_fruits.rules.quests import JAY, OFFERS, QUESTS, Errand, Giver
from arcade_suite.games.pixel_fruits.rules.species import SPECIES

Events = Iterator[object]


class Voyage:
    """Nothing in it is random."""

    def __init__(self, start: Progress) -> None:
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
        self.errand = Errand(QUESTS[start.quest], start.defeated) if start.quest != NONE else None
        homes = enumerate((kind, home) for kind in SPECIES.values() for home in kind.homes)
        self.enemies = [Enemy(n, kind, home, home, kind.hp) for n, (kind, home) in homes]

    @property
    def living(self) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.alive]

    @property
    def giver_in_reach(self) -> Giver | None:
        here = self.pirate.position
        return next((g for g in OFFERS if math.dist(g.position, here) <= tuning.TALK_RANGE), None)

    @property
    def target(self) -> Enemy | None:
        """Whom the sword would strike."""
        return min(self._within(tuning.SWORD_RANGE), key=self._distance, default=None)

    @property
    def fruit_is_due(self) -> bool:
        return self.pirate.fruit is None and self.pirate.level >= tuning.FIRST_FRUIT_LEVEL

    def step(self, given: Input, /) -> Sequence[object]:
        if given.command is not None:  # It comes from the shop, where the world stands still.
            return [self._buy(" ".join(given.command.arguments))]
        self.pirate.cool_down()
        self.pirate.walk(given.axis("left", "right"), given.axis("up", "down"))
        return [*self._move_enemies(), *self._act(given), *self._suffer_contact()]

    def state(self) -> State:
        pirate, errand = self.pirate, self.errand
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
            "enemies": [
                {"kind": e.species.name, "x": e.position[0], "y": e.position[1], "hp": e.hp}
                for e in self.living
            ],
            "quest": quest,
        }

    def copy(self) -> "Voyage":
        twin = copy(self)
        twin.pirate, twin.enemies = clone(self.pirate), list(map(clone, self.enemies))
        return twin

    def progress(self) -> Progress:
        """What another voyage would start from to carry this one on."""
        pirate, errand = self.pirate, self.errand
        return Progress(
            pirate.level,
            pirate.exp,
            pirate.beli,
            pirate.hp,
            pirate.fruit.name if pirate.fruit else NONE,
            pirate.sword.name,
            errand.quest.title if errand else NONE,
            errand.have if errand else 0,
            round(pirate.x),
            round(pirate.y),
        )

    def _move_enemies(self) -> Events:
        living = self.living
        for enemy in self.enemies:
            if enemy.alive:
                enemy.move(self.pirate.position, living)
            elif enemy.wait_to_return():
                yield events.Returned(enemy.seen)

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
        enemy.hp = max(enemy.hp - damage, 0)
        yield events.Struck(enemy.seen, damage, fruit)
        if enemy.alive:
            return
        yield events.Defeated(enemy.seen)
        if self.errand and self.errand.quest.prey is enemy.species and not self.errand.done:
            self.errand = Errand(self.errand.quest, self.errand.have + 1)
            yield events.Advanced(self.errand)
        yield from self._reward(enemy.species.beli, enemy.species.exp)

    def _talk(self, giver: Giver) -> Events:
        if self.pirate.level < giver.level:
            yield events.TurnedAway(giver)
        elif giver is JAY and self.fruit_is_due:
            self.pirate.equip(FIRST_FRUIT)
            yield events.Gifted(giver, FIRST_FRUIT)
        elif self.errand is None:
            self.errand = Errand(OFFERS[giver])
            yield events.Accepted(OFFERS[giver])
        elif self.errand.done and self.errand.quest.giver is giver:
            quest, self.errand = self.errand.quest, None
            yield events.Completed(quest)
            yield from self._reward(quest.beli, quest.exp)
        else:
            yield events.Reminded(giver, self.errand)

    def _reward(self, beli: int, exp: int) -> Events:
        if self.pirate.earn(beli, exp):
            yield events.LevelledUp(self.pirate.level)

    def _suffer_contact(self) -> Events:
        pirate = self.pirate
        if pirate.safe_ticks or not (touching := self._within(tuning.CONTACT_RANGE)):
            return
        pirate.hp -= tuning.CONTACT_DAMAGE
        pirate.safe_ticks = tuning.CONTACT_INTERVAL
        yield events.Hurt(touching[0].seen, tuning.CONTACT_DAMAGE)
        if pirate.hp <= 0:
            pirate.hp, (pirate.x, pirate.y) = pirate.max_hp, SPAWN
            yield events.Fainted()

    def _buy(self, name: str) -> object:
        if name not in PRICES:
            return Refused.NOT_STOCKED
        if self.pirate.has(GOODS[name]):
            return Refused.EQUIPPED
        if self.pirate.beli < PRICES[name]:
            return Refused.TOO_POOR
        self.pirate.beli -= PRICES[name]
        self.pirate.equip(GOODS[name])
        return events.Bought(GOODS[name])

    def _within(self, radius: float) -> list[Enemy]:
        return [enemy for enemy in self.living if self._distance(enemy) <= radius]

    def _distance(self, enemy: Enemy) -> float:
        return math.dist(enemy.position, self.pirate.position)
