"""What a map may say: its classes, the properties of each, and the limits of a sea."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from arcade_suite.core.game import one_of, whole_number
from arcade_suite.games.pixel_fruits.levels.bestiary import BESTIARY
from arcade_suite.games.pixel_fruits.levels.catalogue import FRUITS, GOODS, Goods
from arcade_suite.games.pixel_fruits.levels.model import Species, Theme

ISLAND, DOCK, START, GIVER, QUEST = "island", "dock", "start", "giver", "quest"
PROP, ENEMY = "prop", "enemy"
"""Each is a family of classes."""

PROPS = (
    *("tree", "jungle-tree", "bandit-tent", "explorer-tent", "barrel", "crate", "rock", "flag"),
    *("idol", "pyramid", "igloo", "ice", "temple", "cloud", "volcano", "wreck", "headstone"),
    *("clam", "coral", "castle", "pagoda", "gate"),
)
"""Maps know a tile by its place here, in `Theme` or in the bestiary, so a new one goes last."""

COLORS = {
    Theme.STARTER: "#f3d593",
    Theme.JUNGLE: "#6fcf62",
    Theme.DESERT: "#e8b96a",
    Theme.FROZEN: "#d6f1ff",
    Theme.SKY: "#fff0a6",
    Theme.MAGMA: "#d9694a",
    Theme.GRAVEYARD: "#a3abb8",
    Theme.FISHFOLK: "#2bb5a5",
    Theme.CASTLE: "#9670d2",
    Theme.WANO: "#f9a8c9",
}
"""Of an island that has none of its own."""

SMALLEST_SEA, LARGEST_SEA = (1200, 700), 10_000
SIDES = {ISLAND: (120, 1600), DOCK: (24, 600)}
WIDEST_SPREAD = 2100
"""Of an island with the docks, props and givers nearest to it, which are drawn as one picture."""
MOST = {ISLAND: 20, DOCK: 60, START: 1, GIVER: 30, QUEST: 150, PROP: 600, ENEMY: 300}
MOST_WARES = 5
LONGEST_NAME = 32
HIGHEST_LEVEL = 9_999
SMALLEST_ENEMY, LARGEST_ENEMY = 0.5, 3
"""A larger one would touch the pirate from beyond the sword's reach."""

_RICHEST = 99_999_999
NONE = "none"


class Property(NamedTuple):
    kind: str
    """As Tiled calls it."""
    default: str
    """What a blank one stands for."""
    parse: Callable[[str, str], Any]
    """From its name and its text. It raises `ValueError`."""
    choices: type[Theme] | None = None


def one_line(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def check_name(name: str) -> None:
    """Saves and scripts list names, with `/` between them and `none` for no name."""
    if len(name) > LONGEST_NAME:
        raise ValueError(f"its name is longer than the limit of {LONGEST_NAME} characters")
    if "/" in name or "#" in name or name.lower() == NONE:
        raise ValueError("a name cannot have / or # in it, or be 'none'")


def _text(longest: int) -> Property:
    def parse(key: str, text: str) -> str:
        if len(text := one_line(text)) > longest:
            raise ValueError(f"{key} is longer than the limit of {longest} characters")
        return text

    return Property("string", "", parse)


def _whole(default: int, low: int, high: int) -> Property:
    return Property("int", str(default), lambda key, text: int(whole_number(key, low, high)(text)))


def _size(key: str, text: str) -> float:
    if re.fullmatch(r"[0-9]*\.?[0-9]+", text) and SMALLEST_ENEMY <= float(text) <= LARGEST_ENEMY:
        return float(text)
    raise ValueError(f"{key} must be from {SMALLEST_ENEMY} to {LARGEST_ENEMY}, not '{text}'")


def _flag(default: bool) -> Property:
    def parse(key: str, text: str) -> bool:
        if text.lower() not in ("true", "false"):
            raise ValueError(f"{key} must be true or false, not '{text}'")
        return text.lower() == "true"

    return Property("bool", str(default).lower(), parse)


def _color(key: str, text: str) -> str:
    """Tiled puts the opacity first."""
    if found := re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", text.lower()):
        return f"#{found[1]}"
    if text:
        raise ValueError(f"{key} must be like #f3d593, not '{text}'")
    return ""


def _theme(default: str) -> Property:
    def parse(key: str, text: str) -> Theme | None:
        return Theme(one_of(key, *Theme)(text)) if text else None

    return Property("string", default, parse, Theme)


def _goods(default: Goods | None = None, among: Mapping[str, Goods] = GOODS) -> Property:
    choose = one_of("fruit or sword" if among is GOODS else "fruit", NONE, *among)
    return Property(
        "string", default.name if default else "", lambda _, text: among.get(choose(text or NONE))
    )


def _wares(key: str, text: str) -> dict[str, int]:
    wares: dict[str, int] = {}
    for ware in filter(None, map(one_line, re.split("[,;\n]", text))):
        if not (found := re.fullmatch(r"(\D+) ([0-9]+)", ware)):
            example = "Soul Cane 12000, Sand Fruit 5000"
            raise ValueError(f"{key} has '{ware}'; give names and prices, as in '{example}'")
        if (name := one_of("fruit or sword", *GOODS)(found[1])) in wares:
            raise ValueError(f"{key} has {name} twice")
        wares[name] = int(whole_number("a price", 0, _RICHEST)(found[2]))
    if len(wares) > MOST_WARES:
        raise ValueError(f"a shop has room for {MOST_WARES} {key}, not {len(wares)}")
    return wares


def _numbers_of(species: Species) -> dict[str, Property]:
    return {
        "level": _whole(species.level, 1, HIGHEST_LEVEL),
        "hp": _whole(species.hp, 1, _RICHEST),
        "beli": _whole(species.beli, 0, _RICHEST),
        "exp": _whole(species.exp, 0, _RICHEST),
        "speed": _whole(species.speed, 1, 400),
        "sight": _whole(species.sight, 0, 1000),
        "damage": _whole(species.damage, 1, 99_999),
        "size": Property("float", f"{species.size:g}", _size),
        "color": Property("color", species.color, _color),
        "territorial": _flag(species.territorial),
        "captain": _flag(species.captain),
        "prize": _goods(species.prize),
    }


_LEVEL, _SPEECH = _whole(1, 1, HIGHEST_LEVEL), _text(160)

MAP = "map"
MAP_PROPERTIES = {"game": _text(40), "name": _text(40), "ending": _text(200), "note": _text(500)}

CLASSES: dict[str, dict[str, Property]] = {
    ISLAND: {
        "level": _LEVEL,
        "theme": _theme(Theme.STARTER.value),
        "color": Property("color", "", _color),
        "wares": Property("string", "", _wares),
    },
    DOCK: {},
    START: {},
    GIVER: {"look": _theme(""), "level": _LEVEL, "gift": _goods(None, FRUITS), "where": _text(32)},
    QUEST: {
        "giver": _text(LONGEST_NAME),
        "order": _whole(1, 1, 999),
        "prey": _text(LONGEST_NAME),
        "need": _whole(1, 1, 999),
        "beli": _whole(100, 0, _RICHEST),
        "exp": _whole(50, 0, _RICHEST),
        "prize": _goods(),
        "offer": _SPEECH,
        "thanks": _SPEECH,
    },
    **{look: {} for look in PROPS},
    **{kind: _numbers_of(species) for kind, species in BESTIARY.items()},
}


def family(kind: str) -> str:
    return ENEMY if kind in BESTIARY else PROP if kind in PROPS else kind
