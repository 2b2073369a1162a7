"""Pixel Arena's tuning and its contract with the suite."""

from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game
from arcade_suite.games.fighters.match import Match
from arcade_suite.games.fighters.tally import standing, tally_format
from arcade_suite.games.fighters.tuning import Attack, Tuning

PUNCH = Attack(
    "punch",
    duration=0.45,
    active_from=0.22,
    active_until=0.38,
    damage=10,
    reach=50,
    thickness=42,
    height=56,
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

PIXEL_ARENA = Game(
    id="pixel-arena",
    language="tr",
    players=2,
    actions=(
        Action("left", ("a",), ("left",)),
        Action("right", ("d",), ("right",)),
        Action("jump", ("w",), ("south", "up")),
        Action("punch", ("f",), ("west", "east")),
        Action("restart", ("r",), shared=True),
        Action("p2.left", ("left",), ("left",)),
        Action("p2.right", ("right",), ("right",)),
        Action("p2.jump", ("up",), ("south", "up")),
        Action("p2.punch", ("enter", "0"), ("west", "east")),
        Action("p2.restart", ("r",), shared=True),
    ),
    make_rules=lambda _: Match(TUNING),
    view="arcade_suite.games.fighters.pixel_arena.view:PixelArenaView",
    cover="arcade_suite.games.fighters.pixel_arena.cover:paint_cover",
    save=tally_format("pixel-arena"),
    standing=standing,
)
