"""Dövüş Arenası's tuning."""

from arcade_suite.games.fighters.rules.tuning import Attack, Guard, Tuning

PUNCH = Attack(
    "punch",
    duration=0.28,
    active_from=0.08,
    active_until=0.2,
    damage=8,
    reach=52,
    root=16,
    thickness=22,
    height=58,
    hit_stop=4,
    stun=0.18,  # At 0.2 a cornered player could never punch back.
)

KICK = Attack(
    "kick",
    duration=0.4,
    active_from=0.16,
    active_until=0.3,
    damage=13,
    reach=66,
    root=16,
    thickness=20,
    height=42,  # Any lower, and out of a jump it would land before a punch could meet it.
    hit_stop=6,
    stun=0.22,
)

TUNING = Tuning(
    width=62,
    height=92,
    starts=(0.28, 0.72),
    margin=45,
    gravity=1500,
    walk_speed=300,
    jump_velocity=-620,
    attacks=(PUNCH, KICK),
    knockback=420,
    guard=Guard(damage_share=0.25, knockback=140, hit_stop=3),
    faces_opponent=True,
    restarts_mid_match=True,
)
