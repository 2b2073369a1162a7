import numpy as np
import pytest

from arcade_suite.games.framehopper.art.cast.characters import BO, CAL, WREN, ZIA
from arcade_suite.games.framehopper.art.cast.costume import Pose
from arcade_suite.games.framehopper.art.catalogue import catalogue
from arcade_suite.games.framehopper.art.scenery import CELLS, Scenery
from arcade_suite.games.framehopper.levels.ascii import parse_ascii
from arcade_suite.games.framehopper.levels.load import load_level


def first(costume, pose):
    return costume.animations[pose].at(0).image


def test_every_sprite_shows_and_has_no_soft_edge():
    for section, entries in catalogue().items():
        for name, frames in entries:
            opacities = {int(a) for art in frames for a in np.unique(art.image.getchannel("A"))}
            assert opacities <= {0, 255} and (255 in opacities or not frames), (section, name)


@pytest.mark.parametrize("costume", [CAL, WREN, ZIA, BO])
def test_each_pose_is_a_picture_of_its_own(costume):
    assert len({first(costume, pose).tobytes() for pose in Pose}) == len(Pose)


def test_the_hero_is_about_16_by_24_and_a_crouch_keeps_his_head_whole():
    standing, ducking = first(CAL, Pose.IDLE), first(CAL, Pose.DUCK)
    assert abs(standing.width - 16) <= 2 and abs(standing.height - 24) <= 2
    assert ducking.height <= standing.height - 6 and ducking.width >= standing.width
    heads = (image.crop((0, 0, image.width, 8)) for image in (standing, ducking))
    assert len({head.crop(head.getbbox()).tobytes() for head in heads}) == 1


def test_each_helper_has_a_silhouette_of_their_own():
    shapes = {first(kid, Pose.IDLE).getchannel("A").tobytes() for kid in (CAL, WREN, ZIA, BO)}
    assert len(shapes) == 4


def test_a_level_is_dressed_alike_in_whatever_order_it_is_painted():
    level = load_level("1a")
    squares = [(across, down) for across in range(8) for down in range(level.height // CELLS)]
    one, other = Scenery(level), Scenery(level)
    forward = [one.chunk(*square).image for square in squares]
    assert forward == [other.chunk(*square).image for square in squares[::-1]][::-1]


def test_ground_takes_its_cap_and_edges_from_its_neighbours():
    level = parse_ascii(".....\n.###.\n.###.\n.###.\n@....")
    terrain = Scenery(level).theme.terrain
    top, side, middle = (terrain.piece(level, *cell).image for cell in ((2, 1), (1, 2), (2, 2)))
    black = (0, 0, 0, 255)
    assert top.getpixel((8, 0)) == side.getpixel((0, 8)) == black
    assert black not in (middle.getpixel((8, 0)), middle.getpixel((0, 8)))
    red, green, *_ = top.getpixel((8, 3))
    assert green > red
