"""One fighter: what they do with their player's input, and what a hit does to them."""

from collections.abc import Iterator
from copy import copy
from enum import Enum, auto

from arcade_suite.core.actions import Input, action_name
from arcade_suite.core.cloning import clone
from arcade_suite.core.geometry import Rect, approach, clamp
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.fighters.rules.events import Event, Hit, Jumped, Swung
from arcade_suite.games.fighters.rules.physics import Body
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, Attack, Tuning


class Phase(Enum):
    WIND_UP = auto()
    STRIKE = auto()
    RECOVER = auto()


class Fighter:
    def __init__(self, player: int, tuning: Tuning) -> None:
        self.player = player
        self.tuning = tuning
        self.body = Body(ARENA_WIDTH * tuning.starts[player])
        self.facing = -1 if player else 1
        self.hp = tuning.health
        self.blocking = False
        self.attack: Attack | None = None
        self.attack_ticks = 0
        self.stun_ticks = 0
        self.reel_ticks = 0
        self._attack_spent = False

    def copy(self) -> "Fighter":
        twin = copy(self)
        twin.body = clone(self.body)
        return twin

    @property
    def phase(self) -> Phase | None:
        if self.attack is None:
            return None
        age = self.attack_ticks * DT
        if age < self.attack.active_from:
            return Phase.WIND_UP
        return Phase.STRIKE if age <= self.attack.active_until else Phase.RECOVER

    @property
    def hurt_box(self) -> Rect:
        body = Rect.standing(self.body.x, self.body.y, self.tuning.width, self.tuning.height)
        return body.inset(self.tuning.body_inset)

    def strike_box(self, attack: Attack) -> Rect:
        ahead = self.tuning.width / 2 + attack.gap + (attack.reach - attack.root) / 2
        x, y = self.body.x + self.facing * ahead, self.body.y - attack.height
        return Rect.around(x, y, attack.root + attack.reach, attack.thickness)

    def act(self, given: Input, opponent: "Fighter") -> Iterator[Event]:
        """Everything that the player decides on this tick, before the bodies move."""

        def held(verb: str) -> bool:
            return action_name(self.player, verb) in given.held

        def pressed(verb: str) -> bool:
            return action_name(self.player, verb) in given.pressed

        if self.attack is not None and self.attack_ticks >= ticks(self.attack.duration):
            self.attack = None
        free = self.stun_ticks == 0
        self.blocking = free and self.attack is None and held("block")
        free = free and not self.blocking

        direction = held("right") - held("left") if free else 0
        self._turn(direction, opponent)
        self._steer(direction)
        if free and pressed("jump") and self.body.grounded:
            self.body.vy = self.tuning.jump_velocity
            yield Jumped(self.player)
        if free and self.attack is None:
            self.attack = next((a for a in self.tuning.attacks if pressed(a.action)), None)
            self.attack_ticks, self._attack_spent = 0, False
        if self.attack is not None:
            winding_up = self.phase is Phase.WIND_UP
            self.attack_ticks += 1
            if winding_up and self.phase is Phase.STRIKE:
                yield Swung(self.player, self.attack)

        self.stun_ticks = max(self.stun_ticks - 1, 0)
        self.reel_ticks = max(self.reel_ticks - 1, 0)

    def strike(self, opponent: "Fighter") -> Hit | None:
        """The hit that lands on this tick, if any. It does no harm until it is taken."""
        if self.attack is None or self.phase is not Phase.STRIKE or self._attack_spent:
            return None
        box, target = self.strike_box(self.attack), opponent.hurt_box
        if not box.overlaps(target):
            return None
        self._attack_spent = True
        x = clamp(target.left if self.facing > 0 else target.right, box.left, box.right)
        y = clamp(box.center_y, target.top, target.bottom)
        return Hit(opponent.player, self.attack, self.facing, x, y, opponent.blocking)

    def take(self, hit: Hit) -> None:
        tuning = self.tuning
        self.reel_ticks = ticks(tuning.reel_seconds)
        if hit.blocked and tuning.guard is not None:
            self.hp = max(self.hp - hit.attack.damage * tuning.guard.damage_share, 0)
            self.body.vx = hit.direction * tuning.guard.knockback
            return
        self.hp = max(self.hp - hit.attack.damage, 0)
        self.body.vx = hit.direction * tuning.knockback
        self.body.vy = tuning.knockback_lift or self.body.vy
        if hit.attack.stun:
            self.stun_ticks, self.attack = ticks(hit.attack.stun), None

    def _turn(self, direction: int, opponent: "Fighter") -> None:
        if not self.tuning.faces_opponent:
            self.facing = direction or self.facing
        elif self.attack is None and opponent.body.x != self.body.x:
            self.facing = 1 if opponent.body.x > self.body.x else -1

    def _steer(self, direction: int) -> None:
        tuning = self.tuning
        if direction and not self.reel_ticks:
            self.body.vx = direction * tuning.walk_speed
        else:
            stopping = tuning.reel_stopping if self.reel_ticks else tuning.stopping
            self.body.vx = approach(self.body.vx, 0, stopping * DT)
