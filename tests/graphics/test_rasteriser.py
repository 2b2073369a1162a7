import os

import pytest

from arcade_suite.graphics import rasteriser, svg

BALL, SIZE = svg.circle(20, 20, 18, svg.radial("#ff0000", "#0000ff80")), (40, 40)


@pytest.fixture
def caching(tmp_path, monkeypatch):
    monkeypatch.setattr(rasteriser, "_WORTH_KEEPING", 0)
    caching = rasteriser.Rasteriser()
    caching.cache_in(tmp_path)
    return caching


def test_a_kept_picture_is_the_same_and_is_not_made_again(caching, monkeypatch):
    made = caching.render(BALL, SIZE)
    assert caching.render(BALL, (20, 80)).size == (20, 80)
    monkeypatch.delattr(rasteriser, "_render")
    assert caching.render(BALL, SIZE).tobytes() == made.tobytes()


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-40], lambda data: data[:99] + b"?" + data[100:]],
)
def test_a_damaged_one_is_made_again(caching, tmp_path, damage):
    made = caching.render(BALL, SIZE)
    (path,) = tmp_path.glob("*.rgba")
    path.write_bytes(damage(whole := path.read_bytes()))
    assert caching.render(BALL, SIZE).tobytes() == made.tobytes()
    assert path.read_bytes() == whole


def test_the_longest_unused_make_way(caching, tmp_path, monkeypatch):
    for age, name in enumerate(("new", "old", "older")):
        (path := tmp_path / f"{name}.rgba").write_bytes(bytes(10))
        os.utime(path, (0, 100 - age))
    monkeypatch.setattr(rasteriser, "MAX_CACHE_BYTES", 25)
    caching.cache_in(tmp_path)
    assert sorted(path.stem for path in tmp_path.glob("*.rgba")) == ["new", "old"]


def test_without_a_usable_folder_it_still_draws(tmp_path):
    (tmp_path / "file").touch()
    plain = rasteriser.Rasteriser()
    plain.cache_in(tmp_path / "file" / "art")
    assert plain.render(BALL, SIZE).getpixel((20, 20))[0] > 200
