"""Packs: their order, their limits, and that nothing outside one is read or written."""

import os
import stat
import sys
import zipfile
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade_suite import Simulation
from arcade_suite.cli.main import main
from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.editor.overview import draw_overview
from arcade_suite.games.framehopper.levels.load import load_level
from arcade_suite.making.packs import open_pack
from arcade_suite.making.shelf import install
from tests.games.framehopper.levels.drawing import PLAYABLE, level_map, own_map, paint_sheet
from tests.tiled.maps import objects, save, tag

WALK = "@...E\n#####\n"
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="a link needs a privilege there")


def zipped(folder, members, name="pack.zip"):
    with zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED) as file:
        for member, text in members.items():
            file.writestr(member, text)
    return folder / name


def said(capsys, *words):
    return main(["level", *map(str, words)]), "".join(capsys.readouterr())


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.sets(st.integers(0, 120), min_size=1, max_size=6), st.sampled_from(["", "ice/", "a b/"]))
def test_without_a_manifest_the_order_is_natural(tmp_path_factory, numbers, wrapper):
    extras = {"README.txt": "=====", "route.txt": "30 right", ".DS_Store": "", "run.bat": "x"}
    members = {f"Level {number}.txt": WALK for number in numbers} | extras
    members = {wrapper + name: text for name, text in members.items()} | {"__MACOSX/._a.txt": WALK}
    pack = open_pack(zipped(tmp_path_factory.mktemp("order"), members, "Ice.zip"))
    assert pack.levels == tuple(f"Level {number}.txt" for number in sorted(numbers))
    assert pack.title == "Ice" and "run.bat" not in pack.files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_manifest_gives_the_title_author_and_order(tmp_path, encoding):
    text = 'Title = "Été"\r\nauthor = "Ü"\r\nlevels = ["B.TXT", "./a.txt"]\r\n'
    members = {"pack.toml": text.encode(encoding), "a.txt": WALK, "b.txt": "." + WALK}
    pack = open_pack(path := zipped(tmp_path, members))
    assert (pack.title, pack.author, pack.levels) == ("Été", "Ü", ("b.txt", "a.txt"))
    assert Simulation("framehopper", level=path).state()["player"]["x"] == 24
    assert Simulation("framehopper", level=f"{path}::a.txt").state()["player"]["x"] == 8


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title = “Ice”", "in plain quotes"),
        ('titel = "Ice"', "did you mean 'title'"),
        ("title = 3", "must be text"),
        ('levels = "a.txt"', "must be a list"),
        ('levels = ["b.txt"]', "its maps are a.txt"),
        ('levels = ["../out.txt"]', "not a map in the pack"),
        ('levels = ["a.txt", "A.txt"]', "twice"),
        ("levels = " + "[" * 5000, "pack.toml"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_manifest_is_named_with_the_cause(tmp_path, capsys, text, cause):
    save(tmp_path, WALK, "out.txt")
    status, output = said(capsys, "check", zipped(tmp_path, {"pack.toml": text, "a.txt": WALK}))
    assert status == 2 and f"pack.zip{os.sep}pack.toml: " in output and cause in output


STEPS = st.sampled_from(["..", ".", "", "a", "C:", "nul", "a.", "~", "é", "x:y", "a.txt"])


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.lists(STEPS, max_size=4), st.sampled_from("/\\"))
def test_no_name_in_a_zip_leads_outside(tmp_path_factory, steps, slash):
    folder = tmp_path_factory.mktemp("names")
    (inner := folder / "a/b/c/d/e").mkdir(parents=True)
    path = zipped(folder, {"1.txt": WALK, slash.join([*steps, "evil.txt"]): WALK})
    with mock.patch("tempfile.tempdir", str(inner)):
        try:
            kept_in = open_pack(path).folder
        except SuiteError as error:
            assert "pack.zip" in str(error)
            kept_in = inner
    assert all(file.is_relative_to(kept_in) for file in folder.rglob("*evil*"))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 260), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_zip_is_refused_with_a_message_or_else_opens(tmp_path_factory, damage):
    path = zipped(tmp_path_factory.mktemp("cut"), {"1.txt": WALK, "pack.toml": 'title = "A"'})
    data = bytearray(path.read_bytes())
    for place, value in damage:
        data[place % len(data)] = value
    path.write_bytes(data)
    try:
        assert open_pack(path).levels
    except SuiteError as error:
        assert "pack.zip" in str(error)


def test_a_link_in_a_zip_is_refused(tmp_path):
    link = zipfile.ZipInfo("2.txt")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with pytest.raises(SuiteError, match=r"'2\.txt' is a link"):
        open_pack(zipped(tmp_path, {"1.txt": WALK, link: "../secret.txt"}))


@pytest.mark.parametrize("way", ["../secret", "SECRET/secret", "art/../../secret", "..\\secret"])
@pytest.mark.parametrize("what", ["image", "tileset", "template", "a tileset's image"])
def test_a_level_in_a_pack_opens_nothing_outside_it(tmp_path, what, way):
    way = way.replace("SECRET", tmp_path.as_posix())
    image, folder = tag("image", source=f"{way}.png"), tmp_path / "pack"
    text = {
        "image": level_map(PLAYABLE, tag("imagelayer", image, visible=0)),
        "tileset": level_map(PLAYABLE, tilesets=tag("tileset", firstgid=500, source=f"{way}.tsx")),
        "template": level_map(PLAYABLE, objects(tag("object", template=f"{way}.tx"))),
    }.get(what, level_map(PLAYABLE, tilesets=tag("tileset", firstgid=500, source="in.tsx")))
    save(folder, text, "1.tmx")
    save(folder, tag("tileset", image, tilewidth=16, tileheight=16), "in.tsx")
    for suffix in ("png", "tsx", "tx"):
        save(tmp_path, "private", f"secret.{suffix}")
    with (
        mock.patch.object(Path, "open", autospec=True, side_effect=Path.open) as opened,
        pytest.raises(SuiteError, match="outside its pack"),
    ):
        load_level(str(folder))
    assert not any("secret" in call.args[0].name for call in opened.call_args_list)


@needs_links
@pytest.mark.parametrize("name", ["2.txt", "own.png", "art", "pack.toml"])
def test_a_link_out_of_a_folder_is_refused(tmp_path, capsys, name):
    save(folder := tmp_path / "pack", WALK, "1.txt")
    (folder / name).symlink_to(tmp_path if name == "art" else save(tmp_path, WALK, "secret"))
    for words in (["check", folder], ["pack", folder, tmp_path / "out.zip"]):
        status, output = said(capsys, *words)
        assert status == 2 and f"{name}: is a link out of its pack" in output


@pytest.mark.parametrize(
    ("count", "name", "limit"),
    [
        (201, "{}.txt", "200 levels"),
        (2001, "{}.png", "2,000 files"),
        (40_000, "{:040}", "2,000 files"),
    ],
)
def test_a_pack_past_a_limit_is_refused(tmp_path, count, name, limit):
    with pytest.raises(SuiteError, match=f"pack.zip: has more than the limit of {limit}"):
        open_pack(zipped(tmp_path, {name.format(number): WALK for number in range(count)}))


def test_a_zip_that_would_unpack_past_the_limit_is_refused_unopened(tmp_path):
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w") as file:
        file.writestr("1.txt", WALK)
        file.infolist()[0].file_size = 256 * 2**20 + 1
    with (
        mock.patch.object(zipfile.ZipFile, "open", side_effect=AssertionError),
        pytest.raises(SuiteError, match="limit of 256 MB"),
    ):
        open_pack(tmp_path / "bomb.zip")


def test_installing_never_replaces_and_copies_only_data(tmp_path, home):
    for name in ("1.txt", "a.tiled-project", "extensions/a.js", "run.exe"):
        save(folder := tmp_path / "Ice", WALK, name)
    first = install(open_pack(folder))
    assert install(open_pack(folder)) == first == home / "levels/Ice" == install(open_pack(first))
    save(folder, "." + WALK, "1.txt")
    assert install(open_pack(folder)).name == "Ice-2" and (first / "1.txt").read_text() == WALK
    assert sorted(path.name for path in first.rglob("*")) == ["1.txt", "pack.toml"]
    assert len(list((home / "levels").iterdir())) == 2


def test_level_pack_gathers_what_is_used_from_anywhere_and_nothing_else(tmp_path, capsys):
    folder, out = tmp_path / "game", tmp_path / "game.zip"
    for number, color in enumerate(("red", "blue"), start=1):
        (far := tmp_path / color / "art").mkdir(parents=True)
        text = own_map(32).replace("own.png", paint_sheet(far, 32, color).as_posix())
        save(folder, text, f"{number}.tmx")
    save(tmp_path, "private", "diary.png")
    hidden = tag("imagelayer", tag("image", source="../diary.png"), visible=0)
    save(folder, level_map(PLAYABLE, hidden), "3.tmx")
    for name in ("LICENSE", "unused.png"):
        save(folder, "words", name)
    assert said(capsys, "check", folder)[0] == 2
    status, output = said(capsys, "pack", folder, out)
    assert status == 0 and f"Took {tmp_path / 'red/art/own.png'}" in output

    with zipfile.ZipFile(out) as file:
        names, everything = file.namelist(), b"".join(map(file.read, file.namelist()))
    assert "LICENSE" in names and "unused.png" not in names
    assert b"private" not in everything and tmp_path.name.encode() not in everything
    floors = [draw_overview(load_level(f"{out}::{n}.tmx")).getpixel((40, 40)) for n in (1, 2)]
    assert floors == [(255, 0, 0), (0, 0, 255)] and said(capsys, "check", out)[0] == 0
    assert "replaced" not in said(capsys, "pack", folder, out)[1], "the bytes are the same"


def test_level_pack_writes_nothing_if_a_level_has_a_mistake(tmp_path, capsys):
    save(tmp_path / "game", "@....\n#####", "1.txt")
    status, output = said(capsys, "pack", tmp_path / "game", tmp_path / "game.zip")
    assert status == 1 and "1.txt: no exit" in output and not (tmp_path / "game.zip").exists()


def test_a_map_sent_alone_passes_the_check(tmp_path, capsys):
    assert said(capsys, "new", tmp_path / "mine/a.tmx")[0] == 0
    alone = (tmp_path / "mine/a.tmx").rename(tmp_path / "a.tmx")
    assert said(capsys, "check", alone) == (0, f"{alone}: ok\n")


@pytest.mark.parametrize(
    ("root", "others"),
    [("ice/", ["README.txt", "Thumbs.db"]), ("ice/ice/", []), ("", ["Icon\r", "at 12:30.md"])],
)
def test_a_pack_is_found_whatever_it_was_zipped_with(tmp_path, root, others):
    members = {f"{root}pack.toml": 'title = "T"', f"{root}1.txt": WALK} | dict.fromkeys(others, "")
    assert (pack := open_pack(zipped(tmp_path, members))).title == "T" and pack.levels == ("1.txt",)


@pytest.mark.parametrize("spelled", ["ART/For\u00eat.PNG", "art/fore\u0302t.png"])
def test_a_link_is_followed_as_the_makers_system_would(tmp_path, spelled):
    picture = paint_sheet(tmp_path, 16).read_bytes()
    members = {"art/fore\u0302t.png": picture, "1.tmx": own_map(16).replace("own.png", spelled)}
    assert draw_overview(load_level(str(zipped(tmp_path, members)))).getpixel((40, 40)) == (
        255,
        0,
        0,
    )
