from pathlib import Path

import pytest

from arcade_suite.cli.main import main


@pytest.fixture
def suite(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder, and returns its status and all that it printed."""
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)

    def run(line):
        status = main(line.split())
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def heart(suite):
    """The starter, in Tiled's XML."""
    assert suite("level new heart.tmx --game fruit-drop")[0] == 0
    return Path("heart.tmx")
