import json
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from arcade_suite.games import all_games
from tests.support.tools import ROOT


def test_the_wheel_holds_all_that_it_needs_to_run_from_any_folder(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    for folder in ("resources", "levels"):
        shipped = [path.relative_to(ROOT) for path in (ROOT / folder).rglob("*.*")]
        assert [path for path in shipped if not (site / "arcade_suite" / path).exists()] == []
    assert "arcade-suite = " in next(site.glob("*/entry_points.txt")).read_text()
    for game in all_games():
        # The working folder comes first on the path, so this is the wheel's copy.
        command = [sys.executable, "-m", "arcade_suite", "simulate", game.id]
        assert json.loads(subprocess.check_output(command, cwd=site))["tick"] == 0
    said = subprocess.check_output([*command[:3], "--version"], cwd=site, text=True)
    assert said == "arcade-suite 0.2.0\n" and "arcade_suite-0.2.0-" in wheel
