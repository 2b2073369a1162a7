"""A folder from someone else is only data."""

import json
import sys
from pathlib import Path

import pytest

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.editor.project import WORKSHOP
from arcade_suite.making import project, workshop
from tests.games.framehopper.levels.drawing import PLAYABLE, level_map
from tests.tiled.maps import save

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="a link needs a privilege there")
OURS = WORKSHOP.project(project.Program.running())


@pytest.fixture
def received(tmp_path, monkeypatch):
    monkeypatch.setattr(workshop, "open_in_tiled", lambda *_: "tiled")
    (tmp_path / "friend").mkdir()
    return save(tmp_path / "friend", level_map(PLAYABLE))


@needs_links
@pytest.mark.parametrize("target", ["secret.json", "absent", "."])
@pytest.mark.parametrize(
    "name",
    [
        *("framehopper.tiled-session", WORKSHOP.project_file, project.OBJECT_TYPES),
        *("tilesets", "templates", "tilesets/framehopper-things"),
        *("tilesets/framehopper-cave.png", "tilesets/.framehopper-checksums"),
    ],
)
def test_nothing_is_read_or_written_through_a_link(received, tmp_path, caplog, name, target):
    (outside := tmp_path / "outside").mkdir()
    secret = save(outside, '{"password": "hunter2"}', "secret.json")
    (link := received.parent / name).parent.mkdir(exist_ok=True)
    link.symlink_to(outside / target)
    WORKSHOP.edit(received)
    assert list(outside.iterdir()) == [secret] and secret.read_text() == '{"password": "hunter2"}'
    assert Path(name).parts[0] in caplog.text
    for file in received.parent.glob("framehopper.tiled-*"):
        assert not file.is_symlink() and "hunter2" not in file.read_text()


@needs_links
def test_a_map_that_is_a_link_to_another_folder_is_refused(received, tmp_path):
    (link := received.with_name("link.tmx")).symlink_to(save(tmp_path, level_map(PLAYABLE)))
    with pytest.raises(SuiteError, match="is a link to"):
        WORKSHOP.edit(link)
    assert not (tmp_path / WORKSHOP.project_file).exists()


@pytest.mark.parametrize(
    ("theirs", "named"),
    [
        ({"commands": [OURS["commands"][0] | {"arguments": "-c pass"}]}, "'Play this map'"),
        ({"commands": [*OURS["commands"], {"name": "Bonus", "shortcut": "F5"}]}, "'Bonus'"),
        ({"commands": "anything"}, "'anything'"),
        ({"extensionsPath": "scripts"}, "extensionsPath 'scripts'"),
        ({"objectTypesFile": "../notes.xml"}, "objectTypesFile '../notes.xml'"),
    ],
)
def test_a_project_runs_only_this_installation_and_what_it_had_is_kept(
    received, home, caplog, theirs, named
):
    text = json.dumps(OURS | {"folders": [".", "art"]} | theirs)
    path = save(received.parent, text, WORKSHOP.project_file)
    for _ in range(2):
        WORKSHOP.edit(received)
    assert json.loads(path.read_text()) == OURS | {"folders": [".", "art"]}
    (kept,) = (home / "replaced").iterdir()
    assert kept.read_text() == text and str(kept) in caplog.text and named in caplog.text


@pytest.mark.parametrize("name", [WORKSHOP.project_file, "framehopper.tiled-session"])
def test_a_file_that_cannot_be_understood_is_kept_and_made_anew(received, home, name):
    path = save(received.parent, '{"commands": [],}', name)
    WORKSHOP.edit(received)
    assert json.loads(path.read_text())
    assert [kept.read_text() for kept in (home / "replaced").iterdir()] == ['{"commands": [],}']
