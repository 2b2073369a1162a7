"""Two fighters trading blows, with no clock and no judge."""

from collections.abc import Callable
from dataclasses import dataclass

from arcade_suite.games.fighters.rules.buttons import Buttons
from arcade_suite.games.fighters.rules.events import Event, Landed
from arcade_suite.games.fighters.rules.fighter import Fighter
from arcade_suite.games.fighters.rules.physics import Body


@dataclass(slots=True)
class Bout:
    fighters: tuple[Fighter, Fighter]
    hit_stop: int = 0
    """Ticks for which everything still stands frozen by a hit. Presses are kept meanwhile."""

    def copy(self) -> "Bout":
        return Bout((self.fighters[0].copy(), self.fighters[1].copy()), self.hit_stop)

    def step(
        self, first: Buttons, second: Buttons, move: Callable[[Body, Body], None]
    ) -> list[Event]:
        one, two = self.fighters
        one.hear(first.pressed)
        two.hear(second.pressed)
        if self.hit_stop:
            self.hit_stop -= 1
            return []
        events = [*one.act(first, two), *two.act(second, one)]
        airborne = [fighter for fighter in self.fighters if not fighter.body.grounded]
        move(one.body, two.body)
        events += [Landed(fighter.player) for fighter in airborne if fighter.body.grounded]
        # Both hits are found before either is taken, so that neither player wins a tie.
        for hit in filter(None, (one.strike(two), two.strike(one))):
            victim, attacker = self.fighters[hit.victim], self.fighters[1 - hit.victim]
            self.hit_stop = max(self.hit_stop, victim.take(hit, attacker))
            events.append(hit)
        return events
