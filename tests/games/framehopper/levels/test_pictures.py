"""A level's own pictures: the limit on them, and what is said of one that cannot be drawn."""

from unittest import mock

import pytest
from PIL import Image, ImageFile

from arcade_suite.cli.main import main
from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.levels.load import read_level
from tests.games.framehopper.levels.drawing import OWN, OWN_TILESET, PLAYABLE, level_map
from tests.tiled.maps import objects, save, tag, tileset


def image_layer(name, **attributes):
    return tag("imagelayer", tag("image", source=name), name="Sky", **attributes)


def placed(gid, size=16):
    return objects(tag("object", gid=gid, x=0, y=16, width=size, height=size))


@pytest.mark.parametrize("kind", ["files", "opacities"])
def test_too_much_art_is_refused_before_any_is_decoded(tmp_path, kind):
    for number in range(4):
        Image.new("1", (4096, 4096)).save(tmp_path / f"{number}.png")
    layers = [
        image_layer(f"{n}.png") if kind == "files" else image_layer("0.png", opacity=1 - n / 10)
        for n in range(4)
    ]
    with (
        mock.patch.object(ImageFile.ImageFile, "load", side_effect=AssertionError),
        pytest.raises(SuiteError, match=r"map\.tmx: has more than the limit of 64,000,000 pixels"),
    ):
        read_level(save(tmp_path, level_map(PLAYABLE, *layers)))
    assert len(read_level(save(tmp_path, level_map(PLAYABLE, *layers[:3] * 9))).decorations) == 27


@pytest.fixture(
    params=[
        ("cut", "is cut short or damaged"),
        ("text", "is damaged, or is none of PNG"),
        ("vast", "has more than the limit of 16,777,216 pixels"),
        ("gone", "missing image"),
    ]
)
def spoilt(request, tmp_path):
    """A map whose picture cannot be drawn, and the cause."""
    (fault, cause), picture = request.param, tmp_path / "sky.png"
    image = Image.new("1", (5000, 4000)) if fault == "vast" else Image.effect_noise((64, 64), 50)
    image.save(picture)
    if fault == "gone":
        picture.unlink()
    elif fault != "vast":
        picture.write_bytes(picture.read_bytes()[:500] if fault == "cut" else b"words")
    return save(tmp_path, level_map(PLAYABLE, image_layer("sky.png"))), cause


def test_a_picture_that_cannot_be_drawn_is_named_by_check_and_simulate(spoilt, capsys, caplog):
    path, cause = spoilt
    assert main(["level", "check", str(path)]) == 1
    checked = capsys.readouterr().out
    assert main(["simulate", "framehopper", "--level", str(path)]) == 0
    for said in (checked, caplog.text):
        assert "layer 'Sky'" in said and "sky.png" in said and cause in said


def test_and_in_play(spoilt, player):
    player.play("framehopper", level=str(spoilt[0]))
    assert [spoilt[1] in toast for toast in player.host.overlay.toasts] == [True]


def test_a_tile_stretched_past_the_limit_is_named(tmp_path):
    Image.new("RGB", (64, 32)).save(tmp_path / "sheet.png")
    path = save(tmp_path, level_map(PLAYABLE, placed(OWN, 5000), tilesets=OWN_TILESET))
    (message,) = read_level(path).lost_art
    assert "sheet.png is stretched past the limit" in message


def test_a_tileset_has_the_tiles_of_its_picture_as_it_now_is(tmp_path):
    Image.new("RGB", (96, 32)).save(tmp_path / "sheet.png")
    image = tag("image", source="sheet.png", width=32, height=16)
    grown = tileset(image, firstgid=OWN, columns=2, tilecount=2)
    (piece,) = read_level(
        save(tmp_path, level_map(PLAYABLE, placed(OWN + 8), tilesets=grown))
    ).decorations
    assert piece.source == (32, 16, 16, 16)


def test_a_collection_with_no_tiles_left_is_no_fault(tmp_path):
    empty = tileset("", firstgid=OWN, tilewidth=0, tileheight=0, columns=0, tilecount=0)
    assert main(["level", "check", str(save(tmp_path, level_map(PLAYABLE, tilesets=empty)))]) == 0


def test_a_missing_picture_is_named_with_its_tileset(tmp_path):
    save(tmp_path, tileset(tag("image", source="gone.png", width=16, height=16)), "stones.tsx")
    link = tag("tileset", firstgid=OWN, source="stones.tsx")
    path = save(tmp_path, level_map(PLAYABLE, placed(OWN), tilesets=link))
    (message,) = read_level(path).lost_art
    assert "gone.png" in message and "stones.tsx" in message
