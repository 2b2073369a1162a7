"""Every number that decides how the hero feels. Lengths are pixels, and y grows downward."""

from dataclasses import dataclass
from enum import StrEnum

from arcade_suite.core.timestep import TICK_RATE


def ms(milliseconds: float) -> int:
    """The nearest whole number of ticks."""
    return round(milliseconds * TICK_RATE / 1000)


@dataclass(frozen=True, slots=True)
class Tuning:
    """Speeds and velocities are px/s; gravity, acceleration and friction are px/s²."""

    gravity: float = 900
    gravity_fall_multiplier: float = 1.05
    terminal_velocity: float = 420
    max_walk_speed: float = 82
    max_run_speed: float = 128
    ground_acceleration: float = 1500
    air_acceleration: float = 850
    ground_friction: float = 2200
    air_friction: float = 80
    skid_speed: float = 60
    """Turning round any faster than this is a skid."""

    jump_velocity: float = -315
    jump_hold_gravity_multiplier: float = 0.45
    jump_hold_max_ms: float = 160
    short_hop_cut_velocity: float = -145
    coyote_time_ms: float = 70
    jump_buffer_ms: float = 90
    corner_nudge_px: float = 4
    """A head that clips a ceiling's corner by no more than this slips past it."""

    stomp_bounce_velocity: float = -255
    stomp_high_bounce_velocity: float = -340
    stomp_high_bounce_requires_jump_held: bool = True
    post_stomp_input_lock_ms: float = 40
    enemy_stomp_forgiveness_px: float = 7
    stomp_grace_ms: float = 170
    """Nothing hurts in the first moments of a bounce."""

    hurt_invuln_ms: float = 1400
    hurt_stagger_ms: float = 250
    hurt_velocity_x: float = 50
    hurt_velocity_y: float = -170
    death_ms: float = 1400
    rescue_lock_ms: float = 500
    """After a pit gives an invincible hero back, so that he does not walk straight in again."""

    slide_initial_speed: float = 150
    slide_duration_ms: float = 420
    slide_friction: float = 450
    slide_downhill_acceleration: float = 420
    slide_max_speed: float = 230
    slide_crawl_speed: float = 70
    """The least speed of a slide that has no headroom to end in."""

    normal_hitbox_width: float = 12
    normal_hitbox_height: float = 20
    duck_hitbox_height: float = 14
    slope_snap_px: float = 5

    water_gravity: float = 220
    water_swim_impulse: float = -130
    water_max_speed: float = 60
    water_terminal: float = 90
    water_exit_jump: float = -280
    water_acceleration: float = 400
    water_friction: float = 160
    water_exit_ms: float = 300
    """A stroke that reaches the surface within this time becomes a jump."""
    wading_depth_px: float = 4

    glide_gravity: float = 160
    glide_max_fall: float = 55
    glider_run_speed: float = 118
    glider_swim_impulse: float = -165
    glider_water_max_speed: float = 84

    spin_drain_per_sec: float = 65
    spin_recharge_per_sec: float = 30
    spin_recharge_delay_ms: float = 600
    spin_jump_velocity: float = -285
    spin_windup_ms: float = 80
    spin_reach_px: float = 6

    wall_slide_speed: float = 25
    wall_hop_velocity: float = -240
    wall_jump_velocity_y: float = -300
    wall_jump_velocity_x: float = 140
    wall_grace_ms: float = 130
    """How long after letting go of a wall it can still be jumped from."""
    wall_jump_lock_ms: float = 130

    pow_max: float = 100
    whirlpool_cost: float = 25
    whirlpool_speed: float = 140
    whirlpool_life_ms: float = 900

    ladder_speed: float = 66
    ladder_side_speed: float = 48
    ladder_regrab_ms: float = 250
    """After a jump, so that one who still holds up can leave the ladder."""
    spring_velocity: float = -400
    spring_high_velocity: float = -495
    fan_speed: float = 170
    fan_acceleration: float = 2400
    current_speed: float = 80
    current_sink_speed: float = 20
    current_acceleration: float = 700
    conveyor_speed: float = 55
    zip_speed: float = 180
    zip_acceleration: float = 300
    crumble_ms: float = 480
    regrow_ms: float = 2500
    door_lock_ms: float = 250
    door_safe_ms: float = 700
    freeze_ms: float = 5000
    frozen_shot_pace: float = 0.4


TUNING = Tuning()

MAX_LIVES = 9
MAX_CARROTS = 99
BURST_CARROTS = 5

CARROT_SCORE = 100
ENEMY_SCORE = 200
REEL_SCORE = 1000
TRAP_SCORE = 2000
BOSS_HIT_SCORE = 500
BOSS_SCORE = 5000
CLEAR_SCORE = 1000


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    CHALLENGE = "challenge"


@dataclass(frozen=True, slots=True)
class Handicap:
    """What a difficulty, and the assists, change."""

    lives: int
    coyote_multiplier: float
    boss_hits_spared: int = 0
    starts_shielded: bool = False
    infinite_lives: bool = False
    invincible: bool = False
    """Nothing hurts, and a pit only puts the hero back where he last stood."""


HANDICAPS = {
    Difficulty.EASY: Handicap(7, 1.4, boss_hits_spared=1, starts_shielded=True),
    Difficulty.NORMAL: Handicap(5, 1.0),
    Difficulty.CHALLENGE: Handicap(3, 0.7),
}
