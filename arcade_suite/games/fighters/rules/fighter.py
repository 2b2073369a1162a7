"""One fighter: what they do with their buttons, and what a hit does to them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from arcade_suite.core.cloning import clone
from arcade_suite.core.geometry import Rect, approach, clamp
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.fighters.rules.buttons import Buttons
from arcade_suite.games.fighters.rules.events import Event, Hit, Jumped, Swung
from arcade_suite.games.fighters.rules.physics import Body, snap
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, MIDDLE, Attack, Tuning


class Phase(Enum):
    WIND_UP = auto()
    STRIKE = auto()
    RECOVER = auto()


@dataclass(slots=True)
class Fighter:
    player: int
    tuning: Tuning
    body: Body
    facing: int
    hp: float
    stride: int = 0
    """The way that they were last trying to walk, while they were free to."""
    blocking: bool = False
    attack: Attack | None = None
    attack_ticks: int = 0
    attack_is_spent: bool = False
    stun_ticks: int = 0
    reel_ticks: int = 0
    _next_attack: Attack | None = None
    _attack_wish: int = 0
    _jump_wish: int = 0
    """For how many more ticks a press of each kind is kept."""

    @classmethod
    def entering(cls, player: int, tuning: Tuning) -> "Fighter":
        x, side = snap(ARENA_WIDTH * tuning.starts[player]), 1 if player else -1
        return cls(player, tuning, Body(x, side), -side, tuning.health)

    def copy(self) -> "Fighter":
        twin = clone(self)
        twin.body = clone(self.body)
        return twin

    @property
    def phase(self) -> Phase | None:
        if self.attack is None:
            return None
        if self.attack_ticks < self.attack.active.start:
            return Phase.WIND_UP
        return Phase.STRIKE if self.attack_ticks in self.attack.active else Phase.RECOVER

    @property
    def busy_ticks(self) -> int:
        """How many must pass before they can begin an attack or a block."""
        return self.attack.length - self.attack_ticks if self.attack else self.stun_ticks

    @property
    def hurt_box(self) -> Rect:
        body = Rect.standing(self.body.x, self.body.y, self.tuning.width, self.tuning.height)
        return body.inset(self.tuning.body_inset)

    def strike_box(self, attack: Attack) -> Rect:
        ahead = self.tuning.width / 2 + attack.gap + (attack.reach - attack.root) / 2
        x, y = self.body.x + self.facing * ahead, self.body.y - attack.height
        return Rect.around(x, y, attack.root + attack.reach, attack.thickness)

    def room(self, direction: int) -> float:
        """How far they can go that way."""
        return self.tuning.leeway - (self.body.x - MIDDLE) * direction

    def hear(self, pressed: frozenset[str]) -> None:
        """Keep a press until it can be obeyed. Of two attacks, the later counts."""
        tuning = self.tuning
        if "jump" in pressed:
            self._jump_wish = tuning.early_ticks + 1
        for attack in reversed(tuning.attacks):
            if attack.action in pressed:
                self._next_attack, self._attack_wish = attack, tuning.early_ticks + 1

    def forget_presses(self) -> None:
        self._attack_wish = self._jump_wish = 0

    def act(self, buttons: Buttons, opponent: "Fighter") -> Iterator[Event]:
        """Everything that the player decides on this tick, before the bodies move."""
        if self.attack is not None and self.attack_ticks >= self.attack.length:
            self.attack = None
        free = self.stun_ticks == 0
        self.blocking = free and self.attack is None and "block" in buttons.held
        if free:
            self.stride = 0 if self.blocking else buttons.direction
        free = free and not self.blocking

        self._turn(opponent)
        self.steer(self.stride)
        if free and self._jump_wish and self.body.grounded:
            self.body.vy, self._jump_wish = self.tuning.jump_velocity, 0
            yield Jumped(self.player)
        if free and self._attack_wish and self.attack is None:
            self.attack, self._attack_wish = self._next_attack, 0
            self.attack_ticks, self.attack_is_spent = 0, False
        if self.attack is not None:
            self.attack_ticks += 1
            if self.attack_ticks == self.attack.active.start:
                yield Swung(self.player, self.attack)
        self._jump_wish -= self._jump_wish > 0
        self._attack_wish -= self._attack_wish > 0

    def steer(self, direction: int) -> None:
        """One tick of walking, or of sliding back from a hit."""
        tuning = self.tuning
        if direction and not (self.reel_ticks or self.stun_ticks):
            self.body.vx = direction * tuning.walk_speed
        else:
            stopping = tuning.reel_stopping if self.reel_ticks else tuning.stopping
            self.body.vx = approach(self.body.vx, 0, stopping * DT)
        self.stun_ticks -= self.stun_ticks > 0
        self.reel_ticks -= self.reel_ticks > 0

    def strike(self, opponent: "Fighter") -> Hit | None:
        """The hit that lands on this tick, if any. It does no harm until it is taken."""
        attack = self.attack
        if attack is None or self.attack_is_spent or self.attack_ticks not in attack.active:
            return None
        box, target = self.strike_box(attack), opponent.hurt_box
        if not box.overlaps(target):
            return None
        self.attack_is_spent = True
        x = clamp(target.left if self.facing > 0 else target.right, box.left, box.right)
        y = clamp(box.center_y, target.top, target.bottom)
        cornered = opponent.room(self.facing) < self.tuning.corner
        return Hit(opponent.player, attack, self.facing, x, y, opponent.blocking, cornered)

    def take(self, hit: Hit, attacker: "Fighter") -> int:
        """Returns for how many ticks it freezes the match."""
        tuning, guard = self.tuning, self.tuning.guard if hit.blocked else None
        self.hp = max(self.hp - hit.attack.damage * (guard.damage_share if guard else 1), 0)
        knockback = hit.direction * (guard or tuning).knockback
        self._reel(0 if hit.cornered else knockback)
        if hit.cornered:
            attacker._reel(-knockback)
        if guard is None:
            self.body.vy = tuning.knockback_lift or self.body.vy
            if hit.attack.stun:
                self.stun_ticks, self.attack = ticks(hit.attack.stun), None
        return (guard or hit.attack).hit_stop

    def _reel(self, speed: float) -> None:
        self.body.vx, self.reel_ticks = speed, ticks(self.tuning.reel_seconds)

    def _turn(self, opponent: "Fighter") -> None:
        if not self.tuning.faces_opponent:
            self.facing = self.stride or self.facing
        elif self.attack is None and opponent.body.x != self.body.x:
            self.facing = 1 if opponent.body.x > self.body.x else -1
