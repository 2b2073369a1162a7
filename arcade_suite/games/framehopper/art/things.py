"""The picture of each thing that a level places: the designer's own, or else the theme's."""

from functools import lru_cache

from PIL import Image

from arcade_suite.games.framehopper.art import fixtures, items, prizes, toys
from arcade_suite.games.framehopper.art.gadgets import widened
from arcade_suite.games.framehopper.art.kit import mirrored, stack
from arcade_suite.games.framehopper.art.theme import ThemeArt
from arcade_suite.games.framehopper.art.traps import trap_art
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import PLAIN_DECK, TILE, Level, Thing
from arcade_suite.games.framehopper.levels.own_art import Decoration
from arcade_suite.games.framehopper.levels.sprites import Sprites, frame_at
from arcade_suite.graphics.pictures import PixelArt

_DECK_END = 8
_MARKERS = {
    Kind.ZIP: stack((toys.ZIP_POST, 0, -TILE // 2)),
    Kind.SPOTLIGHT: stack((toys.LAMP, 0, -TILE)),
    Kind.SCROLL: toys.SCROLL,
}
"""What stands for each in the editor."""


class ThingArt:
    """Each is anchored at its thing's position."""

    def __init__(self, level: Level, theme: ThemeArt, sprites: Sprites) -> None:
        self.theme, self._things, self._sprites = theme, level.things, sprites
        self.carrot, self.key = (
            next(iter(level.all(kind)), Thing(0, 0, kind)) for kind in (Kind.CARROT, Kind.KEY)
        )
        """The level's first, which stand for those that are loose or in hand."""
        self._traps = trap_art(level.theme)
        self._own: dict[tuple[int, int], PixelArt] = {}

    def own(self, piece: Decoration | None, tick: int) -> PixelArt | None:
        """None too if its picture is lost."""
        if piece is None:
            return None
        key = id(piece), frame_at(piece.frames, tick)
        if key not in self._own and (image := self._sprites.at(piece, tick)):
            x, y = piece.place.center
            anchor = round(image.width / 2 - x), round(image.height / 2 - y)
            self._own[key] = _shared(image.tobytes(), image.size, anchor)
        return self._own.get(key)

    def own_enemy(self, number: int, tick: int, facing: int) -> PixelArt | None:
        """By its id. It faces left as it is placed."""
        art = self.own(self._things[number].art, tick) if number < len(self._things) else None
        return art and (mirrored(art) if facing > 0 else art)

    def platform(self, thing: Thing, tick: int) -> PixelArt:
        width = round(thing.deck.width * TILE)
        if own := self.own(thing.art, tick):
            return widened(own, width, 0)
        overhang = self.theme.platform.image.width - round(PLAIN_DECK.width * TILE)
        return widened(_lowered(self.theme.platform), width + overhang, _DECK_END)

    def fixture(self, thing: Thing, tick: int, is_on: bool = False) -> PixelArt:
        """What `is_on` is the checkpoint to return to, a flipped switch, an open door or
        a sprung trap."""
        if own := self.own(thing.art, tick):
            return mirrored(own) if is_on and thing.kind is Kind.SWITCH else own
        gadgets = self.theme.gadgets
        match thing.kind:
            case Kind.CARROT:
                return items.CARROT.at(tick - int(thing.x) // 3)
            case Kind.BALLOON:
                return items.BALLOONS[thing.contents].at(tick)
            case Kind.SHOP:
                return fixtures.SHOP_DOOR
            case Kind.CHECKPOINT:
                return fixtures.CHECKPOINT_REACHED.at(tick) if is_on else fixtures.CHECKPOINT
            case Kind.REEL:
                return prizes.REEL.at(tick)
            case Kind.TRAP:
                return self._traps[is_on]
            case Kind.ZIP | Kind.SPOTLIGHT | Kind.SCROLL:
                return _MARKERS[thing.kind]
            case Kind.SIGN:
                return gadgets.sign
            case Kind.DOOR:
                return gadgets.open_door if is_on else gadgets.door
            case Kind.KEY:
                return gadgets.key.at(tick)
            case Kind.SWITCH:
                return gadgets.switch[is_on]
        return fixtures.EXIT.at(tick)


@lru_cache(maxsize=2048)
def _shared(pixels: bytes, size: tuple[int, int], anchor: tuple[int, int]) -> PixelArt:
    """A texture never leaves the atlas, so a level that is played again must find the same ones."""
    return PixelArt(Image.frombytes("RGBA", size, pixels), anchor)


@lru_cache
def _lowered(deck: PixelArt) -> PixelArt:
    return PixelArt(deck.image, (deck.anchor[0], deck.anchor[1] + TILE))
