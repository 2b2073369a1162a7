"""What the suite knows about Framehopper."""

from collections.abc import Sequence
from contextlib import suppress

from arcade_suite.core.actions import Action
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Game, Setup, one_of
from arcade_suite.games.framehopper.levels import carried
from arcade_suite.games.framehopper.levels.load import (
    ACTS,
    SCENES,
    load_level,
    parse_level,
)
from arcade_suite.games.framehopper.levels.model import Level
from arcade_suite.games.framehopper.progress import SAVE
from arcade_suite.games.framehopper.rules.shop import Ware
from arcade_suite.games.framehopper.rules.start import OPTIONS, Start, begin
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.standing import standing


def _make_rules(setup: Setup) -> World:
    name = setup.level or ACTS[0]
    level = _carried_level(setup) if setup.map else load_level(name)
    return begin(level, Start.from_options(setup.options), name)


def _carried_level(setup: Setup) -> Level:
    """From its file, which has its art too, if that is at hand and plays the same."""
    with suppress(SuiteError):
        if tuple(carried.spell(level := load_level(setup.level or ""))) == setup.map:
            return level
    return carried.parse(setup.map)


def _carry_map(setup: Setup, world: World) -> list[str]:
    is_shipped = (setup.level or ACTS[0]) in SCENES and not setup.map
    return [] if is_shipped else list(carried.spell(world.level))


def _parse_purchase(words: Sequence[str]) -> tuple[str, ...]:
    return (one_of("purchase", *map(str, Ware))(" ".join(words)),)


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
    level_kit="arcade_suite.games.framehopper.editor.kit:KIT",
    carry_map=_carry_map,
    clip_size=(640, 480),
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
    view_actions=(Action("rewind", keys=("r", "backspace"), pad=("l1", "l2")),),
    save=SAVE,
    standing=standing,
    on_screen_controls=False,
)
