"""Sound effects. Each takes over a channel of the song, as it would on the console.

None takes the lead but the hero's fall and a boss's, so the tune survives a busy screen.
"""

from dataclasses import replace

from arcade_suite.audio.synth import Effect, Instrument, Samples, Wave, join, mix, silence

_SQUARE = Instrument(Wave.PULSE, 0.17, duty=0.5)
_REED = Instrument(Wave.PULSE, 0.2, duty=0.25)
_THIN = Instrument(Wave.PULSE, 0.22, duty=0.125)
_TRIANGLE = Instrument(Wave.TRIANGLE, 0.42)


def _fading(instrument: Instrument, decay: float) -> Instrument:
    return replace(instrument, decay=decay)


def _noise(high: float, low: float, seconds: float, volume: float = 0.25) -> Samples:
    return Instrument(Wave.NOISE, volume, decay=seconds / 3).play((high, low), seconds)


def _chime(instrument: Instrument, run: str, last: str, step: float, ring: float) -> Samples:
    return join([instrument.melody(run, step), _fading(instrument, ring / 3).play(last, ring)])


JUMP = Effect(lambda: _fading(_REED, 0.12).play(("D4", "C4", "A4", "F5"), 0.14), "harmony")
STOMP = Effect(
    lambda: mix(
        join([_SQUARE.play(("A5", "A3"), 0.05), _fading(_SQUARE, 0.06).play(("D4", "D5"), 0.08)]),
        _noise(7000, 2000, 0.07),
    ),
    "harmony",
)
HIGH_BOUNCE = Effect(
    lambda: join(
        _fading(_SQUARE, 0.12).play(slide, 0.075)
        for slide in (("A5", "G3"), ("C4", "C5"), ("G4", "G5"), ("C5", "E6"))
    ),
    "harmony",
)
CARROT = Effect(
    lambda: mix(_noise(18000, 9000, 0.03, 0.14), _chime(_THIN, "A5 C6", "F6", 0.03, 0.13)),
    "harmony",
)
POP = Effect(
    lambda: mix(_noise(24000, 3000, 0.1, 0.36), _fading(_TRIANGLE, 0.03).play((1100, 180), 0.07)),
    "drums",
)
PICKUP = Effect(lambda: _chime(_REED, "F5 A5 C6 G5 Bb5 D6", "F6", 0.045, 0.24), "harmony")
HURT = Effect(
    lambda: mix(
        join(_THIN.play((note, "C3"), 0.08) for note in ("B5", "F5", "B4")),
        _noise(5000, 1500, 0.2, 0.2),
    ),
    "harmony",
)
DIE = Effect(
    lambda: join(
        [
            mix(_REED.play(("C6", "F#4"), 0.12), _noise(6000, 1500, 0.12)),
            silence(0.14),
            mix(
                _chime(_REED, "G5 F#5 F5 Eb5 C5 G4", "C4", 0.09, 0.3),
                _chime(_TRIANGLE, "Eb3 D3 Db3 B2 Ab2 G2", "C2", 0.09, 0.3),
            ),
        ]
    ),
    "lead",
)
BOSS_HIT = Effect(
    lambda: mix(
        _noise(9000, 900, 0.3, 0.3),
        _fading(_TRIANGLE, 0.12).play((260, 50), 0.25),
        _fading(_THIN, 0.1).melody("E5 A#4 E5 A#4 E4", 0.04),
    ),
    "drums",
)
BOSS_DEFEAT = Effect(
    lambda: mix(
        join(
            [
                *(_noise(p, 900, 0.17, 0.3) for p in (7000, 4000, 9000, 5000, 11000, 6000)),
                _noise(9000, 500, 0.9, 0.36),
            ]
        ),
        _fading(_SQUARE, 0.9).play(("C6", "F5", "A5", "C5", "E5", "G4", "B4", "C3"), 1.4),
    ),
    "lead",
)
THROW = Effect(lambda: _fading(_THIN, 0.08).play(("G5", "D6", "G4"), 0.13), "harmony")
SPLASH = Effect(
    lambda: mix(
        join([_noise(3000, 9000, 0.06, 0.2), _noise(16000, 5000, 0.3, 0.2)]),
        join(_fading(_TRIANGLE, 0.04).play((low, low * 2.4), 0.06) for low in (220, 330, 280)),
    ),
    "drums",
)
FREEZE = Effect(
    lambda: _chime(_fading(_THIN, 0.05), "E7 B6 F#6 D7 A6 E6 C7 G6 D6", "B6", 0.05, 0.4), "harmony"
)
SPIN = Effect(
    lambda: mix(
        join(_THIN.play((low, low * 2, low), 0.07) for low in (330, 392, 466)) * 0.7,
        _noise(8000, 22000, 0.21, 0.12),
    ),
    "harmony",
)
REWIND = Effect(
    lambda: mix(
        join(_THIN.play((high, high * 1.5, high * 0.8), 0.05) for high in (990, 1320, 880, 1180))
        * 0.3,
        join(join([_noise(5000, 2500, 0.015, 0.2), silence(0.035)]) for _ in range(4)),
    ),
    "lead",
)
"""A fifth of a second of squeaking soundtrack, over the clatter of the projector's claw."""
REEL_END = Effect(
    lambda: join(
        join([_noise(3000, 900, 0.03, 0.3), silence(gap)]) for gap in (0.03, 0.06, 0.1, 0)
    ),
    "drums",
)
"""The loose end of the film slaps round, slower and slower."""
SLIDE = Effect(lambda: _noise(20000, 5000, 0.36, 0.17), "drums")
LAND = Effect(
    lambda: mix(_fading(_TRIANGLE, 0.025).play((150, 60), 0.06), _noise(2500, 1500, 0.04, 0.08)),
    "drums",
)
SELECT = Effect(lambda: _chime(_REED, "G5 C6", "G6", 0.04, 0.14), "harmony")

MOVE = Effect(lambda: _fading(_THIN, 0.03).play("C6", 0.05), "harmony")
BACK = Effect(lambda: _chime(_REED, "G5", "C5", 0.05, 0.1), "harmony")
CLANG = Effect(lambda: _chime(_fading(_THIN, 0.03), "F#6", "C7", 0.03, 0.12), "harmony")
REFUSE = Effect(lambda: _THIN.melody("D3 . C#3 C#3", 0.05), "harmony")
SKID = Effect(lambda: _THIN.melody("B6 G#6 B6 G6 A#6", 0.02) * 0.4, "harmony")
STROKE = Effect(lambda: _fading(_TRIANGLE, 0.06).play((200, 260, 520), 0.11), "harmony")
WHIRLPOOL = Effect(
    lambda: join(_TRIANGLE.play((low, low * 2), 0.05) for low in (200, 260, 230, 320, 400)),
    "harmony",
)
CRUMBLE = Effect(lambda: join([_noise(5000, 2000, 0.06), _noise(3500, 900, 0.2, 0.3)]), "drums")
RUMBLE = Effect(lambda: join(_noise(1400, 700, 0.09, 0.26) for _ in range(5)), "drums")
CHUCKLE = Effect(
    lambda: join(_fading(_REED, 0.07).play((low * 1.3, low), 0.13) for low in (196, 185, 165, 147)),
    "harmony",
)
WARNING = Effect(lambda: _SQUARE.melody("E6 . E6", 0.04) * 0.7, "harmony")
CHECKPOINT = Effect(
    lambda: join([_noise(26000, 9000, 0.08, 0.4), _chime(_REED, "C6 G5 C6", "E6", 0.07, 0.3)]),
    "harmony",
)
ONE_UP = Effect(lambda: _chime(_SQUARE, "G5 C6 D6 G6 . E6 F6", "C7", 0.065, 0.3), "harmony")
SWAP = Effect(
    lambda: join(_REED.play((low, low * 3), 0.07) for low in (262, 330, 392, 523)), "harmony"
)
KEY = Effect(lambda: _chime(_fading(_THIN, 0.06), "E6 B6 G#6 E7", "B6", 0.04, 0.3), "harmony")
UNLOCK = Effect(
    lambda: join(
        [
            _noise(12000, 6000, 0.03, 0.3),
            silence(0.05),
            mix(_noise(4000, 900, 0.16, 0.3), _chime(_SQUARE, "E4 B4 E5", "G#5", 0.05, 0.2)),
        ]
    ),
    "harmony",
)
SWITCH = Effect(
    lambda: mix(_noise(9000, 2500, 0.04, 0.3), _chime(_SQUARE, "A4 .", "E4", 0.04, 0.1)), "harmony"
)
DOOR = Effect(
    lambda: join([_THIN.play(("F3", "C4", "A3"), 0.13), _noise(2200, 700, 0.1, 0.34)]), "harmony"
)
SPRING = Effect(
    lambda: join(
        _fading(_TRIANGLE, 0.2).play((low, low * 2.2), 0.06) for low in (150, 210, 260, 330)
    ),
    "harmony",
)
ZIP = Effect(
    lambda: mix(_noise(9000, 24000, 0.45, 0.12), _THIN.play(("E5", "B5", "E6"), 0.45) * 0.35),
    "drums",
)
CRACK = Effect(
    lambda: join(_noise(pitch, 2500, 0.035, 0.18) for pitch in (9000, 5000, 12000)), "drums"
)
KICK = Effect(
    lambda: mix(_fading(_SQUARE, 0.04).play(("C5", "G5", "C4"), 0.07), _noise(6000, 3000, 0.04)),
    "harmony",
)
REEL = Effect(lambda: _chime(_REED, "D5 F#5 A5 D6 . B5 C#6 D6 F#6", "A6", 0.05, 0.4), "harmony")
