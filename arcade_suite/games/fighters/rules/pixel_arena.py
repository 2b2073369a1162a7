"""Pixel Arena's tuning."""

from arcade_suite.games.fighters.rules.tuning import Attack, Tuning

PUNCH = Attack(
    "punch",
    duration=0.45,
    active_from=0.22,
    active_until=0.38,
    damage=10,
    reach=50,
    thickness=42,
    height=56,
    hit_stop=6,
    gap=2,
)

TUNING = Tuning(
    width=78,
    height=112,
    starts=(0.24, 0.76),
    margin=18,
    gravity=900,
    walk_speed=300,
    jump_velocity=-460,
    attacks=(PUNCH,),
    knockback=360,
    knockback_lift=-130,
    body_inset=10,
    round_seconds=60,
    score_per_hit=100,
)
