"""The sound effects of both fighters."""

from arcade_suite.audio.synth import Effect, Instrument, Samples, Wave, join, low_pass, mix, silence

_BLIP = Instrument(Wave.PULSE, volume=0.16, duty=0.25, decay=0.12)
_BRASS = Instrument(Wave.PULSE, volume=0.18, duty=0.3, decay=0.5, sustain=0.3, vibrato=0.3)
_GONG = Instrument(Wave.BELL, volume=0.35, decay=0.3)


def _impact(pitch: float, seconds: float) -> Samples:
    """A thump with a crack on top."""
    body = Instrument(Wave.SINE, volume=0.6, attack=0.001, decay=seconds / 3)
    crack = Instrument(Wave.NOISE, volume=0.35, attack=0.001, decay=seconds / 6)
    return mix(body.play((pitch, pitch / 3, pitch / 4), seconds), crack.play((9000, 900), seconds))


def _whoosh(seconds: float) -> Samples:
    air = Instrument(Wave.NOISE, volume=0.22, attack=seconds / 3, release=seconds / 2)
    return low_pass(air.play((3000, 12000, 4000), seconds), 3500)


def _fanfare(notes: str, last: str) -> Samples:
    return join([silence(0.1), _BRASS.melody(notes, 0.11), _BRASS.play(last, 0.7)])


JUMP = Effect(lambda: _BLIP.play((220, 620), 0.13))
LAND = Effect(lambda: _impact(120, 0.09) * 0.35)
SWINGS = {"punch": Effect(lambda: _whoosh(0.11)), "kick": Effect(lambda: _whoosh(0.18))}
HITS = {"punch": Effect(lambda: _impact(260, 0.2)), "kick": Effect(lambda: _impact(180, 0.3))}
BLOCK = Effect(lambda: mix(_GONG.play(1250, 0.16), _GONG.play(1810, 0.1), _impact(400, 0.05)) * 0.6)
KNOCKOUT = Effect(lambda: _impact(150, 0.8))
SLOW_KNOCKOUT = Effect(lambda: mix(_impact(90, 1.5), _GONG.play("E2", 1.2) * 0.6))
SLOW_DOWN = Effect(lambda: low_pass(_whoosh(0.9), 900) * 1.6)
COUNT = Effect(lambda: _GONG.play("E4", 0.3))
TICK = Effect(lambda: _BLIP.play("A5", 0.07))
START = Effect(lambda: join([_GONG.play("E5", 0.16), _GONG.play("E5", 0.7)]))
VICTORY = Effect(
    lambda: mix(_fanfare("G4 C5 E5 G5 . E5", "G5"), _fanfare("E4 G4 C5 E5 . C5", "C5"))
)
DRAW = Effect(lambda: _fanfare("G4 . F#4 . F4 .", "E4"))
FINALE = (KNOCKOUT, SLOW_DOWN, SLOW_KNOCKOUT, VICTORY, DRAW)
