"""Dövüş Arenası's tuning and its contract with the suite."""

from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game
from arcade_suite.games.fighters.match import Match
from arcade_suite.games.fighters.tally import standing, tally_format
from arcade_suite.games.fighters.tuning import Attack, Guard, Tuning

PUNCH = Attack(
    "punch",
    duration=0.28,
    active_from=0.08,
    active_until=0.2,
    damage=8,
    reach=52,
    root=16,
    thickness=18,
    height=52,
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
    height=32,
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
    guard=Guard(damage_share=0.25, knockback=140),
    faces_opponent=True,
    restarts_mid_match=True,
)

DOVUS_ARENASI = Game(
    id="dovus-arenasi",
    language="tr",
    players=2,
    actions=(
        Action("left", ("a",), ("left",)),
        Action("right", ("d",), ("right",)),
        Action("jump", ("w",), ("south", "up")),
        Action("punch", ("j",), ("west",)),
        Action("kick", ("k",), ("east", "north")),
        Action("block", ("l",), ("r1", "l1")),
        Action("restart", ("r",), shared=True),
        Action("p2.left", ("left",), ("left",)),
        Action("p2.right", ("right",), ("right",)),
        Action("p2.jump", ("up",), ("south", "up")),
        Action("p2.punch", ("1",), ("west",)),
        Action("p2.kick", ("2",), ("east", "north")),
        Action("p2.block", ("0",), ("r1", "l1")),
        Action("p2.restart", ("r",), shared=True),
    ),
    make_rules=lambda _: Match(TUNING),
    view="arcade_suite.games.fighters.dovus_arenasi.view:DovusArenasiView",
    cover="arcade_suite.games.fighters.dovus_arenasi.cover:paint_cover",
    save=tally_format("dovus-arenasi"),
    standing=standing,
)
