import os

import pytest
from PIL import Image

from arcade_suite.graphics import art_cache

IMAGE = Image.radial_gradient("L").convert("RGBA")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(art_cache, "_WORTH_KEEPING", -1)
    cache = art_cache.ArtCache()
    cache.keep_in(tmp_path)
    return cache


def test_a_kept_image_is_the_same_and_is_not_made_again(cache):
    cache.get("ball", IMAGE.size, IMAGE.copy)
    assert cache.get("ball", IMAGE.size, pytest.fail) == IMAGE
    assert cache.get("other", IMAGE.size, lambda: IMAGE.point(lambda _: 7)) != IMAGE


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-40], lambda data: data[:999] + b"?" + data[1000:]],
)
def test_a_damaged_one_is_made_again(cache, tmp_path, damage):
    cache.get("ball", IMAGE.size, IMAGE.copy)
    (path,) = tmp_path.glob("*.rgba")
    path.write_bytes(damage(whole := path.read_bytes()))
    assert cache.get("ball", IMAGE.size, IMAGE.copy) == IMAGE
    assert path.read_bytes() == whole


def test_the_longest_unused_make_way(cache, tmp_path, monkeypatch):
    for age, name in enumerate(("new", "old", "older")):
        (path := tmp_path / f"{name}.rgba").write_bytes(bytes(10))
        os.utime(path, (0, 100 - age))
    monkeypatch.setattr(art_cache, "MAX_BYTES", 25)
    cache.keep_in(tmp_path)
    assert sorted(path.stem for path in tmp_path.glob("*.rgba")) == ["new", "old"]


def test_without_a_usable_folder_art_is_still_made(tmp_path):
    (tmp_path / "file").touch()
    cache = art_cache.ArtCache()
    cache.keep_in(tmp_path / "file" / "art")
    assert cache.get("ball", IMAGE.size, IMAGE.copy) == IMAGE
