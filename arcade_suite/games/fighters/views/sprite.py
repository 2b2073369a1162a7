"""How a fighter appears from tick to tick: pose, squash, flash and the fall at the end."""

from arcade_suite.core.geometry import Point, approach, clamp
from arcade_suite.core.settings import Settings
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.fighters.art.poses import Pose
from arcade_suite.games.fighters.rules.fighter import Fighter, Phase
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, FLOOR
from arcade_suite.games.fighters.views.ending import Ending

_FLASH = ticks(0.27)
_TRAIL_DELAY = ticks(0.4)
_WHITE, _FOLLOW_THROUGH = 6, 12  # ticks
_STRIDE = 26  # units walked in each frame of the walk
_ELBOW_ROOM = 0.7  # Widths. In the air they pass through each other, but are shown this far apart.
_SHUDDER = 3  # units either way, while a hit holds the match


class FighterSprite:
    """Follows its fighter during a match, and moves by itself once the rules stand still."""

    def __init__(self, fighter: Fighter, settings: Settings) -> None:
        self.player = fighter.player
        self._settings, self._height = settings, fighter.tuning.height
        self.x, self.y = fighter.body.x, fighter.body.y
        self.angle, self.facing = 0.0, fighter.facing
        self.ending: Ending | None = None
        self.squash = 0.0
        """Above 0 it is wide and low, below 0 tall and thin."""
        self.trail = fighter.hp
        """The health that the bar showed a moment ago, to mark what was lost."""
        self._aside = 0.0
        self._since_hit = 1000
        self._blocked = False
        self._since_end = 0

    def pose(self, fighter: Fighter) -> Pose:
        is_following_through = fighter.hp and fighter.attack and self._since_end < _FOLLOW_THROUGH
        if self.posture is not None and not is_following_through:
            return self.posture
        if fighter.hp == 0:
            return Pose.HURT
        if fighter.attack is not None:
            kicking = fighter.attack.action == "kick"
            if fighter.phase is Phase.WIND_UP:
                return Pose.CHAMBER if kicking else Pose.WIND_UP
            return Pose.KICK if kicking else Pose.PUNCH
        if fighter.blocking:
            return Pose.BLOCK
        if self.flashing or fighter.stun_ticks:
            return Pose.HURT
        if not fighter.body.grounded:
            return Pose.JUMP
        if abs(fighter.body.vx) > 100:
            return Pose.STEP if self.x // _STRIDE % 2 else Pose.PASS
        return Pose.IDLE

    def extension(self, fighter: Fighter) -> float:
        """How much of its reach the attack shows: all of it exactly while it can hit."""
        attack = fighter.attack
        if attack is None or self.pose(fighter) not in (Pose.PUNCH, Pose.KICK):
            return 0
        left = attack.duration - fighter.attack_ticks * DT
        return clamp(left / (attack.duration - attack.active_until), 0.25, 1)

    @property
    def flashing(self) -> bool:
        return self._since_hit < _FLASH and not self._blocked

    @property
    def whiteness(self) -> float:
        """A hit turns the fighter white for an instant."""
        return (
            max(1 - self._since_hit / _WHITE, 0) if self.flashing and self._settings.flashing else 0
        )

    @property
    def opacity(self) -> float:
        """It blinks after a hit, or with flashing switched off stays faint."""
        faint = self._since_hit // 3 % 2 == 0 and self._since_hit >= _WHITE and not self.ending
        return 0.55 if self.flashing and (faint or not self._settings.flashing) else 1

    @property
    def parry(self) -> float:
        """1 as a hit is blocked, fading to 0."""
        return max(1 - self._since_hit / _FLASH, 0) if self._blocked else 0

    @property
    def posture(self) -> Pose | None:
        """Its pose once the match is over."""
        return self.ending.pose(self._since_end) if self.ending else None

    @property
    def lie(self) -> float:
        """From its feet to its middle, along the floor, as it falls over."""
        return self.angle / 90 * self._height / 2

    @property
    def scale(self) -> Point:
        return 1 + self.squash, 1 - self.squash

    def hit(self, *, blocked: bool) -> None:
        self._since_hit, self._blocked = 0, blocked

    def tick(self, match: Match) -> None:
        fighter = match.fighters[self.player]
        if self.ending is None:
            self._follow(fighter, match)
        else:
            self._play_out(self.ending)
        self._since_hit += 1
        self.squash = approach(self.squash, 0, 0.02)
        if self._since_hit > _TRAIL_DELAY or self.trail < fighter.hp:
            self.trail = max(self.trail - 0.7, fighter.hp)

    def _follow(self, fighter: Fighter, match: Match) -> None:
        body, other, tuning = fighter.body, match.fighters[1 - self.player].body, match.tuning
        is_level = abs(body.y - other.y) < tuning.height * 0.6
        short = max(tuning.width * _ELBOW_ROOM - abs(body.x - other.x), 0) * is_level
        self._aside = approach(self._aside, body.side * short / 2, 4)
        is_struck = match.bout.hit_stop > 0 and self._since_hit < _WHITE
        shudder = _SHUDDER * (-1) ** self._since_hit * (is_struck and self._settings.screen_shake)
        x = clamp(body.x + self._aside, tuning.width / 2, ARENA_WIDTH - tuning.width / 2)
        self.x, self.y, self.facing = x + shudder, body.y, fighter.facing

    def _play_out(self, ending: Ending) -> None:
        self._since_end += 1
        was_in_the_air, age = self.y < FLOOR, self._since_end
        self.x, self.y = ending.x(age), FLOOR - ending.height(age)
        self.angle, self.facing = ending.angle(age), ending.facing
        if was_in_the_air and self.y == FLOOR and not self.angle:
            self.squash = 0.14
