"""The sounds of the suite's own menus."""

from arcade_suite.audio.synth import Effect, Instrument, Wave
from arcade_suite.stage.menu import Cue

_CHIME = Instrument(Wave.BELL, volume=0.4, decay=0.07)

CUES = {
    Cue.MOVE: Effect(lambda: _CHIME.play("A5", 0.07) * 0.6),
    Cue.CHOOSE: Effect(lambda: _CHIME.melody("E5 B5", 0.08)),
    Cue.BACK: Effect(lambda: _CHIME.melody("B4 E4", 0.07)),
    Cue.REFUSE: Effect(lambda: Instrument(Wave.TRIANGLE).melody("C3 . C3", 0.05)),
}
