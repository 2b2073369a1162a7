"""What the suite knows about Framehopper."""

from collections.abc import Sequence

from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game, LevelFiles, Setup, one_of
from arcade_suite.games.framehopper.campaign import standing
from arcade_suite.games.framehopper.commands.level import LEVEL
from arcade_suite.games.framehopper.level.load import (
    ACTS,
    level_path,
    load_level,
    parse_level,
    read_draft,
)
from arcade_suite.games.framehopper.progress import SAVE
from arcade_suite.games.framehopper.rules.start import OPTIONS, Start, begin
from arcade_suite.games.framehopper.rules.world import World


def _make_rules(setup: Setup) -> World:
    name = setup.level or ACTS[0]
    return begin(load_level(name), Start.from_options(setup.options), str(level_path(name)))


def _level_files(level: str | None) -> LevelFiles:
    draft = read_draft(level_path(level or ACTS[0]))
    return LevelFiles((draft.path, *draft.links), draft.playable().lost_art)


def _parse_purchase(words: Sequence[str]) -> tuple[str, ...]:
    return (one_of("purchase", "life")(" ".join(words)),)


FRAMEHOPPER = Game(
    id="framehopper",
    language="en",
    players=1,
    actions=(
        Action("left", keys=("left", "a"), pad=("left",)),
        Action("right", keys=("right", "d"), pad=("right",)),
        Action("up", keys=("up", "w"), pad=("up",)),
        Action("down", keys=("down", "s"), pad=("down",)),
        Action("jump", keys=("z", "k", "space"), pad=("south", "east")),
        Action("run", keys=("x", "l"), pad=("west", "north")),
    ),
    make_rules=_make_rules,
    view="arcade_suite.games.framehopper.views.view:FramehopperView",
    cover="arcade_suite.games.framehopper.views.cover:paint_cover",
    options=OPTIONS,
    commands={"buy": _parse_purchase},
    parse_level=parse_level,
    level_files=_level_files,
    presets={
        "arrows": {
            "left": ("left",),
            "right": ("right",),
            "up": ("up",),
            "down": ("down",),
            "jump": ("a", "z", "k", "space"),
            "run": ("s", "x", "l"),
        }
    },
    save=SAVE,
    standing=standing,
    on_screen_controls=False,
    subcommands=(LEVEL,),
)
