"""Every sprite by name, for the contact sheet and the tests."""

from collections.abc import Iterator, Sequence
from types import ModuleType

from arcade_suite.games.framehopper.art import (
    alphabets,
    critters,
    film,
    fixtures,
    font,
    glyphs,
    items,
    landmarks,
    logo,
    panels,
    particles,
    prizes,
    shop,
    toys,
    traps,
)
from arcade_suite.games.framehopper.art.boss import BossArt, boss_art
from arcade_suite.games.framehopper.art.cast import characters, portraits
from arcade_suite.games.framehopper.art.kit import Animation
from arcade_suite.games.framehopper.art.skin import Skin
from arcade_suite.games.framehopper.art.story import props
from arcade_suite.games.framehopper.art.theme import ThemeArt, theme_art
from arcade_suite.games.framehopper.art.toy_tiles import TOYS
from arcade_suite.games.framehopper.art.water import water_art
from arcade_suite.games.framehopper.levels.model import BossKind, Theme
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.graphics.pictures import PixelArt

_UNTHEMED = {Tile.EMPTY, Tile.WATER, Tile.TIDE, *TOYS}

Entry = tuple[str, Sequence[PixelArt]]


def catalogue() -> dict[str, list[Entry]]:
    """The frames of each sprite, in sections."""
    sections: dict[str, list[Entry]] = {}
    for name in ("CAL", "WREN", "ZIA", "BO"):
        costume = getattr(characters, name)
        poses = {pose.name: animation for pose, animation in costume.animations.items()}
        sections[name.lower()] = list(_entries("", poses | {"portrait": costume.portrait}))
    in_levels = (items, fixtures, toys, prizes, critters, traps)
    for module in (portraits, *in_levels, shop, particles, panels, landmarks, props, film):
        sections[module.__name__.rpartition(".")[2]] = list(_constants(module))
    sections |= {kind: list(_boss(boss_art(kind))) for kind in BossKind}
    sections["lettering"] = [
        ("logo", [logo.FILM, *(letter for letter, _ in logo.HOPPER)]),
        *(
            ("font", [font.glyph(character) for character in each])
            for each in glyphs.GLYPHS | alphabets.LETTERS
        ),
    ]
    return sections | {theme: list(_theme(theme_art(theme))) for theme in Theme}


def _boss(art: BossArt) -> Iterator[Entry]:
    return _entries("", {**art.poses, **art.missiles, "portrait": art.portrait})


def _theme(art: ThemeArt) -> Iterator[Entry]:
    for skin in art.skins.values():
        yield from _entries(skin.name, skin)
    yield "missile", art.missile.frames
    yield from _entries("", vars(art.gadgets))
    yield "platform", [art.platform]
    yield "tiles", [art.terrain.sample(t) for t in Tile if t not in _UNTHEMED]
    yield from _entries("", vars(water_art(art)))
    yield "decor", [prop.art for row in art.decor.rows for prop in row]


def _constants(module: ModuleType) -> Iterator[Entry]:
    public = {name: value for name, value in vars(module).items() if not name.startswith("_")}
    return _entries("", {name: value for name, value in public.items() if name.isupper()})


def _entries(name: str, value: object) -> Iterator[Entry]:
    match value:
        case PixelArt():
            yield name, [value]
        case Animation():
            yield name, list(dict.fromkeys(value.frames))
        case Skin():
            moods = (value.moving, value.warning, value.attack, value.resting)
            yield value.name, [frame for mood in moods if mood for frame in mood.frames]
        case list() | tuple():
            yield name, [art for each in value for _, arts in _entries(name, each) for art in arts]
        case dict():
            for key, each in value.items():
                yield from _entries(str(key).lower(), each)
