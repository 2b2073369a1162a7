"""Tiles with no class, and image layers, are drawn where Tiled shows them."""

import numpy as np
import pytest
from PIL import Image

from arcade_suite.games.framehopper.levels.load import read_level
from arcade_suite.games.framehopper.levels.painter import DecorationPainter
from arcade_suite.games.framehopper.levels.sprites import Sprites
from arcade_suite.games.framehopper.levels.tiles import Tile
from tests.games.framehopper.levels.drawing import FLOOR, OWN, OWN_TILESET, level_map, painted
from tests.support.tiled import rasterise
from tests.tiled import maps
from tests.tiled.maps import objects, save, tag

SHEET = tag("image", source="sheet.png", width=64, height=32)


@pytest.fixture
def folder(tmp_path):
    noise = np.random.default_rng(1).integers(0, 256, (32, 64, 3), np.uint8)
    noise[:4, :4] = 255, 0, 255
    Image.fromarray(noise).save(tmp_path / "sheet.png")
    return tmp_path


def paint(level, left=0, top=0, size=(96, 48), in_front=False):
    image = Image.new("RGBA", size)
    side = [each for each in level.decorations if each.in_front == in_front]
    DecorationPainter(side, Sprites()).paint(image, left, top)
    return np.asarray(image)


def test_decoration_is_drawn_as_tiled_draws_it(folder):
    keyed = SHEET.replace("<image", '<image trans="ff00ff"')
    tilesets = (
        OWN_TILESET
        + maps.tileset('<tileoffset x="3" y="-2"/>' + keyed, firstgid=600)
        + maps.tileset(SHEET, firstgid=700, tilewidth=32, tileheight=32, tilecount=2, columns=2)
    )
    every_flip = [OWN + 1 | flags << 29 for flags in range(8)]
    text = level_map(
        tag("imagelayer", SHEET, offsetx=-50, offsety=30, repeatx=1),
        painted([*every_flip, 0, 600, 0, 0, 0, 0, 0, 0, 701, 0]),
        tag("group", painted("...... ...... o....."), offsetx=5, offsety=-3),
        objects(
            tag("object", gid=OWN + 2 | maps.HORIZONTAL, x=20, y=44, width=32, height=16),
            tag("object", gid=OWN + 3, x=50, y=4, width=16, height=16, rotation=90),
        ),
        tilesets=tilesets,
    )
    path = save(folder, text)
    theirs = rasterise(path)
    # Tiled widens its picture for the layers' offsets: by 50 on the left and 3 at the top.
    assert np.array_equal(paint(read_level(path)), np.asarray(theirs.crop((50, 3, 146, 51))))


def test_a_part_of_a_level_is_drawn_as_it_is_in_the_whole(folder):
    sky = tag("imagelayer", SHEET, offsetx=7, repeatx=1, repeaty=1, opacity=0.5)
    layers = sky, painted(".o.p.. ..po.. o....o", offsetx=3)
    level = read_level(save(folder, level_map(*layers, tilesets=OWN_TILESET)))
    assert np.array_equal(paint(level, 41, 13, (30, 20)), paint(level)[13:33, 41:71])


def test_decoration_above_the_terrains_layer_covers_it_and_never_blocks(folder):
    layers = painted("o..... ...... ......"), FLOOR, painted("...... ...... .....o")
    level = read_level(save(folder, level_map(*layers, tilesets=OWN_TILESET)))
    assert Image.fromarray(paint(level)).getbbox() == (0, 0, 16, 16)
    assert Image.fromarray(paint(level, in_front=True)).getbbox() == (80, 32, 96, 48)
    assert level.tile(0, 0) is Tile.EMPTY


@pytest.mark.parametrize("size", [0.1, 10**9])
def test_a_damaged_image_or_an_absurd_size_draws_nothing(folder, size):
    (folder / "bad.png").write_bytes((folder / "sheet.png").read_bytes()[:200])
    broken = tag("imagelayer", tag("image", source="bad.png"))
    stretched = objects(tag("object", gid=OWN, x=0, y=16, width=size, height=size))
    level = read_level(save(folder, level_map(broken, stretched, tilesets=OWN_TILESET)))
    assert not paint(level).any()
