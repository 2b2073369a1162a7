import sys

import pytest

from arcade_suite.core.errors import SuiteError
from arcade_suite.tiled.program import VARIABLE, find_tiled, is_sandboxed, open_in_tiled

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="scripts/wine.py covers Windows")


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(name):
        (program := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        program.touch(0o755)
        return str(program)

    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "snap/bin"))
    return install


@pytest.mark.parametrize(
    "name",
    ["Applications/Tiled.app/Contents/MacOS/Tiled", "Applications/Tiled-1.11_x86_64.AppImage"],
)
def test_tiled_is_found_in_the_home_folder_and_preferred_to_a_snap(install, name):
    snap = install("snap/bin/tiled")
    assert find_tiled() == snap and is_sandboxed(snap)
    assert install(name) == find_tiled()


def test_a_variable_names_one_anywhere_and_a_wrong_one_is_said_to_be(install, monkeypatch):
    install("snap/bin/tiled")
    monkeypatch.setenv(VARIABLE, program := install("odd/editor"))
    assert find_tiled() == program
    monkeypatch.setenv(VARIABLE, program + "2")
    with pytest.raises(SuiteError, match=f"editor2: is not a program, though {VARIABLE}"):
        open_in_tiled()
