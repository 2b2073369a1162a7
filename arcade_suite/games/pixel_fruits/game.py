"""What the suite knows about Pixel Fruits."""

from collections.abc import Sequence

from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game, Setup, Standing, one_of
from arcade_suite.core.strings import Strings
from arcade_suite.games.pixel_fruits.campaign import SAVE, Save
from arcade_suite.games.pixel_fruits.levels import carried
from arcade_suite.games.pixel_fruits.levels.catalogue import GOODS
from arcade_suite.games.pixel_fruits.levels.load import HOME, home_sea, load_sea, parse_level
from arcade_suite.games.pixel_fruits.number_format import short
from arcade_suite.games.pixel_fruits.rules.progress import OPTIONS, Progress, names_in
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage


def _parse_purchase(words: Sequence[str]) -> tuple[str, ...]:
    return (one_of("fruit or sword", *GOODS)(" ".join(words)),)


def _make_rules(setup: Setup) -> Voyage:
    sea = carried.parse(setup.map) if setup.map else load_sea(setup.level)
    return Voyage(sea, Progress.from_options(setup.options, sea))


def _carry_map(setup: Setup, voyage: Voyage) -> list[str]:
    return [] if setup.level in (None, HOME) and not setup.map else carried.spell(voyage.sea)


def _standing(save: Save, strings: Strings) -> Standing | None:
    if (voyage := save.voyage) is None:
        return None
    fallen, captains = len(names_in(voyage.fallen)), len(home_sea().captains)
    return Standing(
        strings("hud.level", level=voyage.level),
        strings("standing", beli=short(voyage.beli), fallen=fallen, captains=captains),
        fallen / captains,
    )


PIXEL_FRUITS = Game(
    id=SAVE.name,
    language="en",
    players=1,
    actions=(
        Action("up", ("w", "up"), ("up",), analogue=True),
        Action("left", ("a", "left"), ("left",), analogue=True),
        Action("down", ("s", "down"), ("down",), analogue=True),
        Action("right", ("d", "right"), ("right",), analogue=True),
        Action("attack", ("space",), ("west", "r2")),
        Action("interact", ("e",), ("south",)),
        Action("skill1", ("z",), ("north", "l1")),
        Action("skill2", ("x",), ("east", "r1")),
    ),
    make_rules=_make_rules,
    view="arcade_suite.games.pixel_fruits.views.view:PixelFruitsView",
    cover="arcade_suite.games.pixel_fruits.views.cover:paint_cover",
    options=OPTIONS,
    commands={"buy": _parse_purchase},
    parse_level=parse_level,
    carry_map=_carry_map,
    level_kit="arcade_suite.games.pixel_fruits.editor.kit:KIT",
    view_actions=(Action("menus", ("tab",), ("select",)),),
    clip_size=(960, 540),  # Any smaller, and the HUD crowds the world.
    save=SAVE,
    standing=_standing,
)
