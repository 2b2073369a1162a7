"""The game's art, standing still: for the tilesets, and for the picture of a whole level."""

from PIL import Image

from arcade_suite.games.framehopper.art.boss import boss_art
from arcade_suite.games.framehopper.art.cast.characters import CAL
from arcade_suite.games.framehopper.art.cast.costume import Pose
from arcade_suite.games.framehopper.art.kit import stamp
from arcade_suite.games.framehopper.art.scenery import Scenery
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.art.things import ThingArt
from arcade_suite.games.framehopper.art.toy_tiles import TIDE_MARK, TOYS, toy_picture
from arcade_suite.games.framehopper.art.water import water_art
from arcade_suite.games.framehopper.levels.kinds import ENEMIES, Kind
from arcade_suite.games.framehopper.levels.model import TILE, BossKind, Item, Level, Theme, Thing
from arcade_suite.games.framehopper.levels.tiled.catalogue import TerrainTile, ThingTile
from arcade_suite.games.framehopper.levels.tiles import FLOWING, Tile
from arcade_suite.graphics.pictures import PixelArt


def sprite_of(thing: Thing, art: ThingArt, boss: BossKind) -> PixelArt:
    """A thing as the hero first meets it, anchored at the thing's position."""
    match thing.kind:
        case Kind.START:
            return CAL.animations[Pose.IDLE].at(0)
        case Kind.PLATFORM:
            return art.platform(thing, 0)
        case Kind.WATERFALL:
            return PixelArt(water_art(art.theme).fall.at(0).image, (TILE // 2, TILE))
        case Kind.BOSS:
            return _boss(boss)
        case kind if kind in ENEMIES and not thing.art:
            return art.theme.skin(kind).moving.at(0, facing=1 if kind is Kind.CHASER else -1)
    return art.fixture(thing, 0)


def _boss(boss: BossKind) -> PixelArt:
    """Its first pose."""
    return next(iter(boss_art(boss).poses.values())).at(0, facing=-1)


def terrain_picture(theme: Theme, entry: TerrainTile) -> Image.Image:
    art, image = theme_art(theme), Image.new("RGBA", (TILE, TILE))
    if entry.tile in (Tile.WATER, *FLOWING):
        water = water_art(art)
        stamp(image, water.depths[0], 0, 0)
        if entry.tile is Tile.WATER and not entry.buried:
            image.paste(water.surface.at(0).image)
    elif entry.tile is Tile.TIDE:
        stamp(image, water_art(art).surface.at(0), 0, 0)
        stamp(image, TIDE_MARK, 0, 0)
    elif entry.buried and entry.tile not in TOYS:
        piece = art.terrain.piece(Level(((entry.tile,),)), 0, 0)
        assert piece
        stamp(image, piece, 0, 0)
    elif entry.tile not in TOYS:
        stamp(image, art.terrain.sample(entry.tile), 0, 0)
    if entry.tile in TOYS:
        column = Level(((entry.tile,), (entry.tile if entry.buried else Tile.SOLID,)))
        stamp(image, toy_picture(column, 0, 0, 0, None), 0, 0)
    return _see_through(image) if entry.tile is Tile.FALSE_WALL else image


def _see_through(image: Image.Image) -> Image.Image:
    """How a false wall is shown to the designer, who must be able to tell it from a true one."""
    image = image.copy()
    image.putalpha(image.getchannel("A").point(lambda alpha: alpha // 2))
    return image


def thing_picture(thing: ThingTile) -> Image.Image:
    """Standing at the bottom centre of its tile, and made smaller only if it cannot fit."""
    contents = Item(thing.properties.get("contents", Item.SURPRISE))
    boss = BossKind(thing.properties.get("boss", BossKind.BURROW_BARON))
    art = sprite_of(Thing(0, 0, thing.kind, contents), Scenery(Level(())).things, boss)
    sprite, (width, height) = art.image.copy(), thing.size
    if thing.kind is Kind.BALLOON:
        sprite = sprite.crop((0, 0, sprite.width, art.anchor[1] + 1))  # Its string hangs lower.
    sprite.thumbnail(thing.size, Image.Resampling.NEAREST)
    image = Image.new("RGBA", thing.size)
    top = 0 if thing.kind is Kind.PLATFORM else height - sprite.height
    image.paste(sprite, ((width - sprite.width) // 2, top))
    return image
