"""How an act begins: a script's options, and the world that they make."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Option, one_of, whole_number
from arcade_suite.games.framehopper.levels.model import MAX_THINGS, Level
from arcade_suite.games.framehopper.rules import gadgets, spawning
from arcade_suite.games.framehopper.rules.hero import HELPERS, TALENTS, Form, Hero
from arcade_suite.games.framehopper.rules.index import LevelIndex
from arcade_suite.games.framehopper.rules.tuning import (
    HANDICAPS,
    MAX_CARROTS,
    MAX_LIVES,
    Difficulty,
)
from arcade_suite.games.framehopper.rules.world import World

MAX_SCORE = 99_999_999
REELS = 3
ALL_REELS = 2**REELS - 1
_SWITCHES = ("infinite-lives", "invincible", "swapped")
_NUMBERS = ("checkpoint", "lives", "carrots", "score", "found")

OPTIONS = (
    Option("difficulty", Difficulty.NORMAL.value, one_of("difficulty", *map(str, Difficulty))),
    Option("helper", Form.GLIDER.value, one_of("helper", *map(str, HELPERS))),
    Option("checkpoint", "0", whole_number("checkpoint", 0, MAX_THINGS)),
    Option("lives", "0", whole_number("lives", 0, MAX_LIVES)),
    Option("carrots", "0", whole_number("carrots", 0, MAX_CARROTS)),
    Option("score", "0", whole_number("score", 0, MAX_SCORE)),
    Option("found", "0", whole_number("found", 0, ALL_REELS)),
    Option("gadgets", gadgets.NO_GADGETS, gadgets.parse_gadgets),
    *(Option(name, "off", one_of(f"{name} setting", "on", "off")) for name in _SWITCHES),
)


@dataclass(frozen=True)
class Start:
    difficulty: Difficulty = Difficulty.NORMAL
    helper: Form = Form.GLIDER
    checkpoint: int = 0
    """Counted from 1, left to right. 0 is the level's start."""
    lives: int = 0
    """0 is all that the difficulty gives."""
    carrots: int = 0
    score: int = 0
    infinite_lives: bool = False
    invincible: bool = False
    found: int = 0
    """As `World.found`."""
    swapped: bool = False
    """Whether the helper is already in the hero's place."""
    gadgets: str = gadgets.NO_GADGETS

    @classmethod
    def from_options(cls, options: Mapping[str, str]) -> "Start":
        return cls(
            Difficulty(options["difficulty"]),
            Form(options["helper"]),
            **{name: int(options[name]) for name in _NUMBERS},
            infinite_lives=options["infinite-lives"] == "on",
            invincible=options["invincible"] == "on",
            swapped=options["swapped"] == "on",
            gadgets=options["gadgets"],
        )

    def options(self) -> dict[str, str]:
        """Those that differ from their defaults, as a script's header has them."""
        defaults = asdict(Start())
        return {
            name.replace("_", "-"): "on" if value is True else str(value)
            for name, value in asdict(self).items()
            if value != defaults[name]
        }


def begin(level: Level, start: Start, source: str = "level") -> World:
    """The world before its first tick, or a `SuiteError` that names `source`."""
    if not level.width:
        raise SuiteError(f"{source}: the map is empty")
    index = LevelIndex(level)
    if not index.starts:
        raise SuiteError(f"{source}: has no start; place one ('@' in a text map)")
    if start.checkpoint > len(index.checkpoints):
        count = len(index.checkpoints)
        raise SuiteError(f"{source}: has no checkpoint {start.checkpoint}; it has {count}")

    handicap = replace(
        HANDICAPS[start.difficulty],
        infinite_lives=start.infinite_lives,
        invincible=start.invincible,
    )
    place = [index.starts[0], *index.checkpoints][start.checkpoint]
    talents = TALENTS[start.helper if start.swapped else Form.HERO]
    hero = Hero(0, 0, talents=talents, shielded=handicap.starts_shielded)
    lives = start.lives or handicap.lives
    world = World(
        index,
        index.terrain,
        handicap,
        start.helper,
        hero,
        place,
        lives,
        start.carrots,
        start.score,
        first_lives=lives,
        first_score=start.score,
        found=start.found,
    )
    gadgets.restore_gadgets(world, start.gadgets)
    spawning.stand(hero, world.terrain, place.x, place.y)
    spawning.reset_opposition(world)
    return world
