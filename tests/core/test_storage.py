import json
import os
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import field

from arcade_suite.core.formats import Format, Seconds, Stored
from arcade_suite.core.settings import SETTINGS, Settings
from arcade_suite.core.storage import Storage
from tests.support.tools import ROOT, full_disk


class Save(Stored):
    level: int = 1
    times: dict[str, Seconds] = field(default_factory=dict)


SAVE = Format("save", Save)


class Copy(Storage):
    """One running copy of the program, and what it has told the player."""

    def __init__(self, folder):
        self.notices = []
        super().__init__(folder, self.notices.append)

    @property
    def told(self):
        return [notice.key for notice in self.notices]


def saved(home, level=5):
    Copy(home).save(SAVE, Save(level))
    return home / "save.json"


def test_a_save_is_versioned_json_and_comes_back(home):
    document = json.loads(saved(home).read_text())
    assert document == {"format": "save", "version": 1, "data": {"level": 5, "times": {}}}
    copy = Copy(home)
    assert (copy.load(SAVE), copy.told) == (Save(5), [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[: len(text) // 2],
        lambda text: "\0" * len(text),
        lambda text: "[" * 100_000,
        lambda text: "[]",
        lambda text: text.replace("5", '"five"'),
        lambda text: text.replace("5", "true"),
        lambda text: text.replace("5", "null"),
        lambda text: text.replace("{}", '{"1a": NaN}'),
        lambda text: text.replace("{}", '{"1a": 1e999}'),
        lambda text: text.replace("level", "levle"),
        lambda text: text.replace('"save"', '"settings"'),
        lambda text: text.replace('"version": 1', '"version": "1"'),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_restored(home, damage):
    path = saved(home)
    path.write_text(damaged := damage(path.read_text()))
    copy = Copy(home)
    assert (copy.load(SAVE), copy.told) == (Save(5), ["restored"])
    assert copy.notices[0].path.read_text() == damaged
    again = Copy(home)
    assert (again.load(SAVE), again.told) == (Save(5), [])


def test_with_no_good_copy_both_files_are_kept(home):
    saved(home).write_text("one")
    (home / "save.json.bak").write_text("two")
    copy = Copy(home)
    assert (copy.load(SAVE), copy.told) == (Save(), ["reset"])
    copy.save(SAVE, Save(2))
    assert sorted(path.read_text() for path in home.glob("*damaged*")) == ["one", "two"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_sound_edit_in_any_editor_is_taken(home, encoding):
    path = saved(home)
    path.write_text(path.read_text().replace("5", "9"), encoding, newline="\r\n")
    assert Copy(home).load(SAVE) == Save(9)


def test_a_newer_file_is_never_overwritten(home):
    path = saved(home)
    path.write_text(newer := path.read_text().replace('"version": 1', '"version": 2'))
    copy = Copy(home)
    assert copy.load(SAVE) == Save()
    copy.save(SAVE, Save(2))
    copy.retry()
    assert (path.read_text(), copy.told) == (newer, ["newer"])


def test_an_older_file_is_migrated(home):
    saved(home)
    later = Format("save", Save, 2, {1: lambda data: data | {"level": data["level"] * 10}})
    assert Copy(home).load(later) == Save(50)


def test_a_full_disk_keeps_the_last_save_and_writes_the_new_one_when_there_is_room(home):
    saved(home)
    copy = Copy(home)
    with full_disk():
        copy.save(SAVE, Save(6))
        assert not copy.retry()
    assert (copy.told, copy.notices[0].cause) == (["full"], "no space left on device")
    assert (Copy(home).load(SAVE), copy.load(SAVE)) == (Save(5), Save(6))
    copy.retry()
    assert Copy(home).load(SAVE) == Save(6)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_read_only_folder_still_loads_and_says_once_that_it_cannot_save():
    with tempfile.TemporaryDirectory() as name:
        home, user = Path(name), os.geteuid()
        saved(home).chmod(0o444)
        home.chmod(0o555)
        copy = Copy(home)
        os.seteuid(user or 65534)  # Root may write anywhere.
        try:
            assert not copy.check_writable()
            assert copy.load(SAVE) == Save(5)
            copy.save(SAVE, Save(6))
        finally:
            os.seteuid(user)
        assert (copy.told, copy.notices[0].path) == (["unwritable"], home)
        assert Copy(home).load(SAVE) == Save(5)


def test_a_file_that_windows_says_is_open_elsewhere_is_named_and_saved_later(home, monkeypatch):
    path, copy = saved(home), Copy(home)
    copy.load(SAVE)
    refusal = PermissionError(13, "in use")
    refusal.winerror = 32
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", Mock(side_effect=refusal))
        copy.save(SAVE, Save(6))
    assert (copy.told, copy.notices[0].path) == (["busy"], path)
    assert copy.retry() and Copy(home).load(SAVE) == Save(6)


def test_two_copies_both_keep_their_progress(home):
    saved(home)
    one, two = Copy(home), Copy(home)
    assert one.load(SAVE) == two.load(SAVE)
    one.save(SAVE, Save(20))
    two.save(SAVE, Save(5))
    assert two.told == []
    two.save(SAVE, Save(6))
    two.save(SAVE, Save(7))
    one.save(SAVE, Save(21))
    assert (one.told, two.told) == ([], ["rival"])
    assert Copy(home).load(SAVE) == Save(21)
    ((spare, value),) = one.spares(SAVE)
    assert (spare.path, value) == (two.notices[0].path, Save(7))
    assert one.choose(SAVE, spare)
    assert Copy(home).load(SAVE) == Save(7)


def test_two_copies_each_change_some_settings(home):
    one, two = Copy(home), Copy(home)
    assert one.load(SETTINGS) == two.load(SETTINGS)
    one.save(SETTINGS, Settings(music_volume=1))
    two.save(SETTINGS, Settings(english=True))
    two.save(SETTINGS, Settings(english=True, rumble=False))
    assert Copy(home).load(SETTINGS) == Settings(music_volume=1, english=True, rumble=False)
    assert one.told == two.told == []


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
def test_200_kills_of_a_process_that_is_saving_lose_nothing(home):
    command = [sys.executable, "-m", "tests.core.kill_savers", str(home), "200"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    rounds = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(rounds) == 200
    for each in rounds:
        assert each["loaded"] - each["confirmed"] in (0, 1) and each["told"] == []
    assert any(each["mid_write"] for each in rounds)
    assert sorted(path.name for path in home.glob("*.json*")) == ["save.json", "save.json.bak"]


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


@given(st.dictionaries(st.sampled_from(Settings.__struct_fields__), _JSON, max_size=2))
def test_any_values_in_the_settings_load_as_given_or_are_set_aside(data):
    with tempfile.TemporaryDirectory() as name:
        document = {"format": "settings", "version": 1, "data": data}
        (Path(name) / "settings.json").write_text(json.dumps(document))
        copy = Copy(Path(name))
        settings = copy.load(SETTINGS)
        if copy.told:
            assert (copy.told, settings) == (["reset"], Settings())
        else:
            assert {key: json.loads(json.dumps(getattr(settings, key))) for key in data} == data


def test_a_record_under_a_name_that_is_not_utf_8_is_kept_like_any_other(tmp_path):
    storage, times = Storage(tmp_path), {"caf\udce9.tmx": 1.5}
    storage.load(SAVE)
    for level in (2, 3):
        storage.save(SAVE, Save(level, times))
    assert Storage(tmp_path).load(SAVE) == Save(3, times)


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege there")
def test_a_save_that_is_a_link_stays_one(tmp_path):
    Storage(tmp_path / "synced").save(SAVE, Save(2))
    (tmp_path / "save.json").symlink_to("synced/save.json")
    storage = Storage(tmp_path)
    storage.save(SAVE, Save(storage.load(SAVE).level + 1))
    assert Storage(tmp_path / "synced").load(SAVE) == Save(3)


def levels(home):
    """That of the save in use, and those of its spares."""
    copy = Copy(home)
    return copy.load(SAVE).level, sorted(value.level for _, value in copy.spares(SAVE))


def test_rescued_progress_outlasts_a_later_conflict(home):
    one, two = Copy(home), Copy(home)
    for ones, twos in ((1, 11), (3, 2)):
        assert one.load(SAVE) == two.load(SAVE)
        one.save(SAVE, Save(ones + 20))
        two.save(SAVE, Save(twos))
    assert levels(home) == (23, [2, 11])


@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from("lsssecd")), max_size=14))
def test_whatever_three_copies_do_each_games_last_save_is_on_disk_or_was_played_on_from(steps):
    with tempfile.TemporaryDirectory() as name:
        home, numbers, endings = Path(name), count(2), set()
        copies = [Copy(home) for _ in range(3)]
        playing = [copy.load(SAVE).level for copy in copies]
        for who, step in steps:
            copy = copies[who]
            if step == "s":
                endings.discard(playing[who])
                playing[who] = next(numbers)
                endings.add(playing[who])
                copy.save(SAVE, Save(playing[who]))
                continue
            if step == "e":
                assert copy.erase(SAVE)
            elif step == "c":
                assert copy.choose(SAVE, next((spare for spare, _ in copy.spares(SAVE)), None))
            elif step == "d":
                (home / "save.json").unlink(missing_ok=True)
            playing[who] = copy.load(SAVE).level
        in_use, spares = levels(home)
        assert endings <= {in_use, *spares}


def test_a_deleted_save_stays_deleted_and_its_last_copy_is_a_spare(home):
    saved(home).unlink()
    copy = Copy(home)
    assert (copy.load(SAVE), copy.told) == (Save(), ["deleted"])
    assert levels(home) == (1, [5])


def test_a_newer_save_is_not_erased_and_nor_is_one_on_a_full_disk(home):
    path = saved(home)
    with full_disk():
        assert not Copy(home).erase(SAVE)
    assert levels(home) == (5, [])
    path.write_text(newer := path.read_text().replace('"version": 1', '"version": 2'))
    assert not Copy(home).erase(SAVE) and path.read_text() == newer
