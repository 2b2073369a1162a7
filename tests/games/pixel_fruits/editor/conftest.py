from functools import cache
from pathlib import Path

import pytest

from arcade_suite.cli.main import main
from arcade_suite.games.pixel_fruits.editor.starter import starter
from arcade_suite.games.pixel_fruits.editor.writing import to_tiled
from arcade_suite.games.pixel_fruits.levels.entries import draft_of
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.tiled.documents import spell

_starter = cache(lambda: draft_of(starter("Cove", Theme.JUNGLE), Path()))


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
def chart(suite):
    """Writes the starter without its tilesets, changing the objects of one name or class.

    A keyword is one of Tiled's own, or with `_` after it a property. `every` changes them all.
    """

    def write(target=None, *, every=False, file="cove.tmx", **changes):
        document = to_tiled(_starter())
        things = [thing for layer in document["layers"] for thing in layer["objects"]]
        chosen = [thing for thing in things if target in (thing.get("name"), thing["type"])]
        for thing in (chosen if every else chosen[:1]) if target else [document]:
            told = {each["name"]: each for each in thing.get("properties", ())}
            for key, value in changes.items():
                if key.endswith("_"):
                    told[key[:-1]] = {"name": key[:-1], "value": value}
                else:
                    thing[key] = value
            thing["properties"] = list(told.values())
        Path(file).write_bytes(spell(document, Path(file).suffix))
        return file

    return write
