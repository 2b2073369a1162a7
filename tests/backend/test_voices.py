import sys
from runpy import run_path
from types import ModuleType
from unittest.mock import Mock

import pytest
from pyglet.media import drivers

from arcade_suite.backend import voices


class Tone(voices.Source):
    def read(self, count):
        return bytes(2 * count)

    def seek(self, timestamp):
        pass


@pytest.fixture
def voice():
    voice = voices.Voice()
    voice.load(Tone(44100))
    voice.play()
    yield voice
    voice.discard()


@pytest.mark.parametrize("seconds_behind", [0.1, 5])
def test_no_sample_is_dropped_to_catch_up_with_the_clock(voice, seconds_behind):
    for _ in range(20):
        drift = voice._audio_player.get_audio_time_diff(voice.time - seconds_behind)
    assert drift == (0, False)


def test_the_end_of_an_earlier_sound_does_not_stop_a_later_one(voice):
    voice.load(later := Tone(44100))
    voice.play()
    voice.dispatch_event("on_eos")
    assert voice.playing and voice.source is later


def test_a_voice_whose_device_has_gone_can_be_discarded(voice):
    voice.pause()
    voice._audio_player.delete()
    voice._audio_player = Mock(delete=Mock(side_effect=OSError))
    voice.discard()
    assert voice._audio_player is None


def test_a_device_that_has_stopped_is_noticed_and_opened_again():
    assert not voices.device_has_failed()
    drivers.get_audio_driver().worker.stop()
    assert voices.device_has_failed()
    voices.reopen_device()
    assert not voices.device_has_failed()


@pytest.mark.parametrize(("gain", "level"), [(2, 0), (1, 0), (0.5, -602), (0, -10000)])
def test_directsound_is_as_loud_as_the_other_drivers(gain, level, monkeypatch):
    driver = ModuleType("pyglet.media.drivers.directsound.adaptation")
    monkeypatch.setitem(sys.modules, driver.__name__, driver)
    run_path(voices.__file__)
    assert driver._gain2db(gain) == level
