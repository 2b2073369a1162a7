"""Whether a copy of the program works. ARCADE_SUITE_COMMAND names another than this checkout's."""

import json

import numpy as np
import pytest

from arcade_suite.games import CONTRACTS
from tests.support.tools import suite, wait_until


def loud_samples(capture):
    """Python's `wave` rejects the header that OpenAL writes."""
    data = capture.read_bytes().partition(b"data")[2][4:] if capture.exists() else b""
    samples = np.frombuffer(data[: len(data) // 2 * 2], np.int16)
    return np.count_nonzero((samples > 500) | (samples < -500))


@pytest.mark.parametrize("game", list(CONTRACTS))
def test_each_game_starts_in_a_window_and_is_heard(desktop, tmp_path, home, game):
    capture, config = tmp_path / "sound.wav", tmp_path / "alsoft.conf"
    config.write_text(f"[general]\nsample-type=int16\n[wave]\nfile={capture}\n")
    with desktop.program("play", game, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(config)):
        wait_until(lambda: loud_samples(capture) > 20_000, "sound")
    assert json.loads((home / "settings.json").read_text())["data"]["last_game"] == game
    assert not (home / "reports").exists()


def test_a_users_level_is_made_and_played(tmp_path):
    level, picture = tmp_path / "mine.tmx", tmp_path / "mine.png"
    assert suite("level", "new", level, "--theme", "rooftop").returncode == 0
    result = suite("simulate", "framehopper", "--level", level, "--screenshot", picture)
    assert json.loads(result.stdout)["status"] == "playing" and picture.exists()
