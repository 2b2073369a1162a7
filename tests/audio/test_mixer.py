from functools import partial

import numpy as np
import pytest

from arcade_suite.audio import mixer as mixing
from arcade_suite.audio.streams import Shot, Stream
from arcade_suite.audio.synth import Effect, Instrument
from arcade_suite.audio.tracker import Track
from arcade_suite.backend.voices import Voice
from arcade_suite.core.settings import Settings
from tests.support.tools import wait_until

BEEP = Effect(lambda: Instrument().play("A4", 0.5), steals="lead")


@pytest.fixture
def voices(monkeypatch):
    """Every voice that has been made."""
    made = []
    monkeypatch.setattr(mixing, "Voice", lambda: made.append(Voice()) or made[-1])
    return made


@pytest.fixture
def mixer(voices):
    mixer = mixing.Mixer(Settings(music_volume=10))
    yield mixer
    mixer.close()


def playing(voices):
    return [voice for voice in voices if voice.playing]


def test_a_loop_has_no_gap():
    notes = np.split((np.arange(10, dtype=np.float32) + 0.5) / 32767, [3, 5])
    stream = Stream(Track(notes), loop_start=4)
    data = b"".join(bytes(stream.get_audio_data(14).data) for _ in range(3))
    assert list(np.frombuffer(data, np.int16)) == [*range(10), *range(4, 10), *range(4, 9)]


@pytest.mark.parametrize("muffled", [False, True])
def test_an_effect_plays_whole_each_time_and_then_ends(muffled):
    whole = Stream(Track([BEEP.samples]), muffled=muffled).read(10**6)
    assert len(whole) == 2 * 22_050
    for shot in [Shot(BEEP, muffled=muffled) for _ in range(2)]:
        assert b"".join(iter(partial(shot.read, 1000), b"")) == whole


def test_300_effects_share_a_fixed_pool(mixer, voices):
    for _ in range(300):
        mixer.play(BEEP)
    assert (len(voices), len(playing(voices))) == (20, 12)


def test_music_stops_while_hidden_and_is_softer_behind_a_menu(mixer, voices):
    mixer.music("launcher")
    (voice,) = wait_until(lambda: mixer.update(0) or playing(voices), "the song")
    mixer.suspend(True)
    mixer.play(BEEP)
    assert playing(voices) == []
    mixer.suspend(False)
    mixer.softened = True
    mixer.update(0)
    assert playing(voices) == [voice] and voice.volume == 0.35


def test_when_the_device_fails_the_game_goes_on_in_silence(mixer, monkeypatch, caplog):
    monkeypatch.setattr(Voice, "play", lambda _: 1 / 0)
    for _ in range(3):
        mixer.play(BEEP)
        mixer.music("launcher")
        mixer.update(0.1)
    (message,) = caplog.messages
    assert "without sound" in message


@pytest.mark.parametrize("failure", ["an error", "its thread ends"])
def test_when_the_device_is_back_so_are_the_music_and_the_effects(
    mixer, voices, monkeypatch, failure
):
    mixer.music("launcher")
    wait_until(lambda: mixer.update(0) or playing(voices), "the song")
    with monkeypatch.context() as unplugged:
        unplugged.setattr(mixing, "reopen_device", lambda: 1 / 0)
        if failure == "an error":
            unplugged.setattr(Voice, "play", lambda _: 1 / 0)
        else:
            unplugged.setattr(mixing, "device_has_failed", lambda: True)
        mixer.play(BEEP)
        voices.clear()
        for _ in range(10):
            mixer.update(1)
        assert voices == []
    mixer.update(3)
    wait_until(lambda: mixer.update(0) or playing(voices), "the song again")
    mixer.play(BEEP)
    assert len(playing(voices)) == 2
