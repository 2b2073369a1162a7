"""What the suite knows about the two fighters."""

from arcade_suite.core.actions import Action
from arcade_suite.core.game import Choice, Game, Option, one_of
from arcade_suite.games.fighters.campaign import DOVUS_SAVE, PIXEL_SAVE, standing
from arcade_suite.games.fighters.rules import pixel_arena
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.rules.opponent.dummy import Stance
from arcade_suite.games.fighters.rules.opponent.roster import Rival, make_match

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
    make_rules=lambda _: Match(pixel_arena.TUNING),
    view="arcade_suite.games.fighters.views.view:PixelArenaView",
    cover="arcade_suite.games.fighters.views.cover:paint_pixel_arena",
    save=PIXEL_SAVE,
    standing=standing,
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
    make_rules=make_match,
    view="arcade_suite.games.fighters.views.view:DovusArenasiView",
    cover="arcade_suite.games.fighters.views.cover:paint_dovus_arenasi",
    options=(
        Option("opponent", Rival.NONE.value, one_of("opponent", *map(str, Rival))),
        Option("dummy", Stance.STAND.value, one_of("dummy", *map(str, Stance))),
    ),
    choice=Choice("opponent", tuple(map(str, Rival)), lambda save: str(save.opponent)),
    plays_alone=True,
    save=DOVUS_SAVE,
    standing=standing,
)
