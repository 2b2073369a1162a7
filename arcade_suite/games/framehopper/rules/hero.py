"""The player's character: the hero, or the helper that a Swap Star has made of him."""

from dataclasses import dataclass
from enum import StrEnum

from arcade_suite.games.framehopper.rules.body import Body
from arcade_suite.games.framehopper.rules.lines import Line
from arcade_suite.games.framehopper.rules.platforms import Platform
from arcade_suite.games.framehopper.rules.tuning import TUNING

LONG_AGO = -1_000_000


class Form(StrEnum):
    HERO = "hero"
    GLIDER = "glider"
    SPIN = "spin"
    CLIMBER = "climber"


HELPERS = (Form.GLIDER, Form.SPIN, Form.CLIMBER)


@dataclass(frozen=True, slots=True)
class Talents:
    """What sets one form apart."""

    form: Form
    run_speed: float = TUNING.max_run_speed
    jump_velocity: float = TUNING.jump_velocity
    swim_impulse: float = TUNING.water_swim_impulse
    swim_speed: float = TUNING.water_max_speed
    slides: bool = True
    glides: bool = False
    spins: bool = False
    climbs: bool = False


TALENTS = {
    Form.HERO: Talents(Form.HERO),
    Form.GLIDER: Talents(
        Form.GLIDER,
        run_speed=TUNING.glider_run_speed,
        swim_impulse=TUNING.glider_swim_impulse,
        swim_speed=TUNING.glider_water_max_speed,
        glides=True,
    ),
    Form.SPIN: Talents(
        Form.SPIN, jump_velocity=TUNING.spin_jump_velocity, slides=False, spins=True
    ),
    Form.CLIMBER: Talents(Form.CLIMBER, climbs=True),
}


class HeroState(StrEnum):
    IDLE = "idle"
    WALK = "walk"
    RUN = "run"
    SKID = "skid"
    JUMP = "jump"
    FALL = "fall"
    DUCK = "duck"
    SLIDE = "slide"
    SWIM = "swim"
    GLIDE = "glide"
    SPIN = "spin"
    CLING = "cling"
    CLIMB = "climb"
    ZIP = "zip"
    HURT = "hurt"
    DEAD = "dead"
    VICTORY = "victory"


@dataclass(slots=True, eq=False)
class Hero(Body):
    """Fields that end in `_at` or `_until` are ticks of the world's clock."""

    half_width: float = TUNING.normal_hitbox_width / 2
    height: float = TUNING.normal_hitbox_height
    talents: Talents = TALENTS[Form.HERO]
    pow: float = TUNING.pow_max
    shielded: bool = False

    swimming: bool = False
    sliding: bool = False
    skidding: bool = False
    gliding: bool = False
    clinging: bool = False
    on_ladder: bool = False
    staggered: bool = False
    jumping: bool = False
    """Rising from an ordinary jump, whose height the button still controls."""
    holds_jump: bool = False
    spin_ticks: int = 0
    """How long the spin has lasted, its wind-up included."""
    spinning: bool = False
    riding: Platform | None = None
    zip: Line | None = None
    last_zip: Line | None = None
    along: float = 0.0
    """With `zip_speed`, how he is going down it."""
    zip_speed: float = 0.0
    fate: HeroState | None = None
    """`DEAD` or `VICTORY`, once the player has no more say."""

    previous_y: float = 0.0
    wall_side: int = 0
    grounded_at: int = LONG_AGO
    jump_pressed_at: int = LONG_AGO
    jumped_at: int = LONG_AGO
    """Or made a stroke."""
    bounced_at: int = LONG_AGO
    zipped_at: int = LONG_AGO
    carried_at: int = LONG_AGO
    clung_at: int = LONG_AGO
    pow_spent_at: int = LONG_AGO
    slide_until: int = 0
    locked_until: int = 0
    """Steering has no effect before this."""
    safe_until: int = 0

    @property
    def form(self) -> Form:
        return self.talents.form

    @property
    def crouched(self) -> bool:
        return self.height < TUNING.normal_hitbox_height

    @property
    def is_holding_on(self) -> bool:
        return self.on_ladder or self.zip is not None

    @property
    def barges(self) -> bool:
        """Whether a slide has gained enough speed downhill to bowl enemies over."""
        return self.sliding and abs(self.vx) > TUNING.slide_initial_speed

    @property
    def state(self) -> HeroState:
        """What he is seen to be doing."""
        for applies, state in (
            (self.staggered, HeroState.HURT),
            (self.on_ladder, HeroState.CLIMB),
            (self.zip is not None, HeroState.ZIP),
            (self.swimming, HeroState.SWIM),
            (self.spinning, HeroState.SPIN),
            (self.sliding, HeroState.SLIDE),
            (self.crouched, HeroState.DUCK),
            (self.clinging, HeroState.CLING),
            (self.gliding, HeroState.GLIDE),
            (not self.grounded, HeroState.JUMP if self.vy < 0 else HeroState.FALL),
            (self.skidding, HeroState.SKID),
            (abs(self.vx) > TUNING.max_walk_speed, HeroState.RUN),
            (self.vx != 0, HeroState.WALK),
        ):
            if applies:
                return self.fate or state
        return self.fate or HeroState.IDLE
