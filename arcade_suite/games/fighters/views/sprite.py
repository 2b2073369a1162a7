"""How a fighter appears from tick to tick: pose, squash, flash and the fall at the end."""

import math

from arcade_suite.core.geometry import Point, approach, clamp
from arcade_suite.core.settings import Settings
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.fighters.art.poses import Pose
from arcade_suite.games.fighters.rules.fighter import Fighter, Phase
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, FLOOR

_FLASH = ticks(0.22)
_TRAIL_DELAY = ticks(0.4)
_STRIDE = 26  # units walked in each frame of the walk
_ELBOW_ROOM = 32  # Fighters pass through each other, but are shown resting at least this far apart.


class FighterSprite:
    """Follows its fighter during a match, and moves by itself once the rules stand still."""

    def __init__(self, fighter: Fighter, settings: Settings) -> None:
        self.player = fighter.player
        self._settings = settings
        self.x, self.y = fighter.body.x, fighter.body.y
        self.angle = 0.0
        self.squash = 0.0
        """Above 0 it is wide and low, below 0 tall and thin."""
        self.trail = fighter.hp
        """The health that the bar showed a moment ago, to mark what was lost."""
        self._aside = 0.0
        self._since_hit = 1000
        self._blocked = False
        self._ending: Pose | None = None
        self._vx = self._vy = 0.0

    def pose(self, fighter: Fighter) -> Pose:
        if self._ending is not None:
            return self._ending
        if fighter.attack is not None:
            kicking = fighter.attack.action == "kick"
            if fighter.phase is Phase.WIND_UP:
                return Pose.CHAMBER if kicking else Pose.WIND_UP
            return Pose.KICK if kicking else Pose.PUNCH
        if fighter.blocking:
            return Pose.BLOCK
        if self.flashing:
            return Pose.HURT
        if not fighter.body.grounded:
            return Pose.JUMP
        if abs(fighter.body.vx) > 100:
            return Pose.STEP if self.x // _STRIDE % 2 else Pose.PASS
        return Pose.IDLE

    def extension(self, fighter: Fighter) -> float:
        """How much of its reach the attack shows: all of it exactly while it can hit."""
        attack = fighter.attack
        if attack is None or self._ending is not None or fighter.phase is Phase.WIND_UP:
            return 0
        left = attack.duration - fighter.attack_ticks * DT
        return clamp(left / (attack.duration - attack.active_until), 0.25, 1)

    @property
    def flashing(self) -> bool:
        return self._since_hit < _FLASH and not self._blocked

    @property
    def whiteness(self) -> float:
        """A hit turns the fighter white for an instant."""
        return max(1 - self._since_hit / 6, 0) if self.flashing and self._settings.flashing else 0

    @property
    def opacity(self) -> float:
        """It blinks after a hit, or with flashing switched off stays faint."""
        faint = self._since_hit // 3 % 2 or not self._settings.flashing
        return 0.55 if self.flashing and faint else 1

    @property
    def parry(self) -> float:
        """1 as a hit is blocked, fading to 0."""
        return max(1 - self._since_hit / _FLASH, 0) if self._blocked else 0

    @property
    def scale(self) -> Point:
        return 1 + self.squash, 1 - self.squash

    def hit(self, *, blocked: bool) -> None:
        self._since_hit, self._blocked = 0, blocked

    def end(self, fighter: Fighter, *, won: bool) -> None:
        knocked_out = fighter.hp == 0
        self._ending = Pose.DOWN if knocked_out else Pose.WIN if won else Pose.IDLE
        if knocked_out:
            self._vx, self._vy = fighter.body.vx * 0.6, -380

    def tick(self, fighter: Fighter, opponent: Fighter) -> None:
        if self._ending is None:
            self._aside = approach(self._aside, self._way_round(fighter, opponent), 2)
            self.x, self.y = fighter.body.x + self._aside, fighter.body.y
        else:
            self._play_ending(fighter)
        self._since_hit += 1
        self.squash = approach(self.squash, 0, 0.02)
        if self._since_hit > _TRAIL_DELAY:
            self.trail = approach(self.trail, fighter.hp, 0.7)

    def _way_round(self, fighter: Fighter, opponent: Fighter) -> float:
        """How far to stand from its true place, so that neither fighter hides the other."""
        gap = fighter.body.x - opponent.body.x
        if abs(fighter.body.y - opponent.body.y) > fighter.tuning.height / 2:
            return 0
        side = gap or opponent.facing - fighter.facing or fighter.player - opponent.player
        return math.copysign(max(_ELBOW_ROOM - abs(gap), 0) / 2, side)

    def _play_ending(self, fighter: Fighter) -> None:
        tuning = fighter.tuning
        if self._ending is Pose.DOWN:
            self.angle = approach(self.angle, -90 * fighter.facing, 5)
            on_stage = clamp(self.x + self._vx * DT, tuning.height, ARENA_WIDTH - tuning.height)
            self.x = approach(self.x, on_stage, 6)
        self._vy += 1500 * DT
        self.y += self._vy * DT
        if self.y >= FLOOR:
            self.y, self._vx, self._vy = FLOOR, self._vx * 0.8, 0
            if self._ending is Pose.WIN:
                self._vy, self.squash = -330, 0.12
