import numpy as np
import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from arcade_suite.games import CONTRACTS
from tests.support.tools import ROOT, suite, wait_until


def seconds(path):
    with Image.open(path) as gif:
        return sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) / 1000


def last_frame(path):
    with Image.open(path) as gif:
        gif.seek(gif.n_frames - 1)
        return gif.convert("RGB")


@pytest.mark.parametrize("game", list(CONTRACTS))
def test_a_script_is_filmed_to_its_end_in_under_8_mb(tmp_path, game):
    clip, picture = tmp_path / "clip.gif", tmp_path / "end.png"
    script = ROOT / f"scripts/scenes/{game}.txt"
    outputs = "--clip", clip, "--screenshot", picture, "--size", "480x360"
    assert suite("simulate", game, "--script", script, *outputs).returncode == 0
    assert 3 < seconds(clip) <= 10 and clip.stat().st_size < 8_000_000
    pair = last_frame(clip), Image.open(picture)
    assert max(ImageStat.Stat(ImageChops.difference(*pair)).mean) < 8


def test_a_clip_that_would_be_too_large_is_made_smaller(window, monkeypatch):
    from arcade_suite.shell import filming

    monkeypatch.setattr(filming, "MOST_BYTES", 20_000)
    noise = np.random.default_rng(0).integers(0, 256, (20, 48, 64, 3), np.uint8)
    assert len(filming.to_gif(list(map(Image.fromarray, noise)))) < 20_000


def test_f10_films_the_last_ten_seconds_while_play_goes_on(player, home):
    player.start("dovus-arenasi")
    player.down("d")
    player.wait(90 + 900)  # With its countdown.
    player.tap("f10")
    player.wait(5)
    assert player.state()["tick"] > 904 and not player.host.paused
    wait_until(lambda: player.wait() or not player.shell.hotkeys.clips, "the clip", 180)
    (clip,) = home.glob("screenshots/dovus-arenasi-*.gif")
    assert seconds(clip) == 10 and clip.name in " ".join(player.host.overlay.toasts)


def test_before_any_play_f10_says_so_and_a_player_who_bound_it_keeps_it(player):
    player.host.settings.keys["pixel-arena"] = {"punch": ("f10",)}
    player.start("framehopper")
    player.tap("f10")
    assert list(player.host.overlay.toasts) == ["There is no play to make a clip of yet."]
    player.start("pixel-arena")
    player.down("f10")
    assert player.host.mapper.sample() == {"punch": 1} and not player.shell.hotkeys.clips


def test_with_my_settings_a_picture_has_the_players_lives_and_saves_nothing(tmp_path, home):
    home.mkdir()
    save = '{"format": "fruit-drop", "version": 1, "data": {"lives": 2}}'
    (home / "fruit-drop.json").write_text(save)
    for name, *flags in (("fresh.png",), ("mine.png", "--my-settings")):
        suite("simulate", "fruit-drop", "--screenshot", tmp_path / name, *flags)
    pictures = (Image.open(tmp_path / name) for name in ("fresh.png", "mine.png"))
    _, _, right, bottom = ImageChops.difference(*pictures).getbbox()
    assert right < 340 and bottom < 70 and (home / "fruit-drop.json").read_text() == save
