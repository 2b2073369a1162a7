"""The sound effects: a marimba, water drops and a little gunpowder, all in C major."""

from arcade_suite.audio.synth import Effect, Instrument, Samples, Wave, join, low_pass, mix, silence

_MARIMBA = Instrument(Wave.BELL, volume=0.3, decay=0.11)
_PAN = Instrument(Wave.BELL, volume=0.24, decay=0.35, release=0.05)
_DROP = Instrument(Wave.SINE, volume=0.3, attack=0.002, decay=0.04)
_REED = Instrument(Wave.TRIANGLE, volume=0.2, decay=0.4, sustain=0.3, release=0.04, vibrato=0.4)
_PENTATONIC = ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6", "C7")


def _after(seconds: float, samples: Samples) -> Samples:
    return join([silence(seconds), samples])


def _roll(instrument: Instrument, notes: str, gap: float, ring: float) -> Samples:
    """Notes struck one after another, each ringing on under the next."""
    return mix(*(_after(n * gap, instrument.play(x, ring)) for n, x in enumerate(notes.split())))


def _noise(pitches: tuple[float, ...], seconds: float, volume: float) -> Samples:
    return Instrument(Wave.NOISE, volume=volume, decay=seconds / 3).play(pitches, seconds)


def _explosion(seconds: float) -> Samples:
    thump = Instrument(Wave.SINE, volume=0.45, decay=seconds / 3).play((130, 45, 30), seconds)
    return mix(thump, low_pass(_noise((6000, 700), seconds, 0.35), 2500))


def _combo(step: int) -> Effect:
    """A pop, and a chord that climbs the scale with each wave of a cascade."""
    notes = " ".join(_PENTATONIC[step : step + 3])
    pop = (380 + 50 * step, 1000 + 120 * step)
    return Effect(lambda: mix(_DROP.play(pop, 0.07), _roll(_MARIMBA, notes, 0.045, 0.3) * 0.7))


def _star(notes: str) -> Effect:
    return Effect(lambda: mix(_roll(_PAN, notes, 0.03, 0.6), _DROP.play((220, 90), 0.1)))


PICK = Effect(lambda: _DROP.play((520, 760), 0.05) * 0.6)
SWAP = Effect(lambda: mix(_DROP.play((330, 660), 0.1), _noise((5000, 14000), 0.1, 0.03)) * 0.7)
INVALID = Effect(lambda: _roll(_MARIMBA, "Eb3 C3", 0.1, 0.2) * 1.3)
LAND = Effect(lambda: _DROP.play((240, 130), 0.06) * 0.45)
COMBOS = tuple(map(_combo, range(len(_PENTATONIC) - 2)))
PRIZE = Effect(lambda: _roll(_PAN, "G5 C6 E6 G6 C7", 0.04, 0.25) * 0.55)
COLLECT = Effect(lambda: _MARIMBA.play("E6", 0.1) * 0.4)
GOAL_MET = Effect(lambda: _roll(_PAN, "E5 G5 C6", 0.08, 0.45))

ROCKET = Effect(lambda: mix(_noise((2500, 18000), 0.45, 0.2), _REED.play((260, 1500), 0.35) * 0.5))
BOMB = Effect(lambda: _explosion(0.6))
RAINBOW = Effect(lambda: _roll(_PAN, " ".join(_PENTATONIC), 0.04, 0.3) * 0.6)
LIGHTNING = Effect(
    lambda: mix(
        *(_after(n * 0.07, _noise((19000, 3000), 0.12, 0.16)) for n in range(6)),
        Instrument(Wave.SAW, volume=0.1, decay=0.3).play((1400, 110, 700, 70), 0.5),
    )
)

ICE = Effect(lambda: mix(_roll(_MARIMBA, "B6 E7 G7", 0.02, 0.1) * 0.4, _noise((18000,), 0.1, 0.1)))
JELLY = Effect(lambda: _REED.play((150, 420, 180, 330), 0.16))
CHAIN = Effect(lambda: mix(*(_roll(_MARIMBA, f"{n} {n}", 0.05, 0.1) for n in ("F#6", "C7"))) * 0.4)
CRATE = Effect(lambda: mix(_DROP.play((260, 110), 0.12), _noise((3500, 900), 0.14, 0.2)))
DEFUSED = Effect(lambda: mix(_noise((16000, 6000), 0.35, 0.08), _roll(_PAN, "G5 E5", 0.1, 0.3)))
TICK = Effect(lambda: _roll(_MARIMBA, "B5 F5", 0.12, 0.08))
SHUFFLE = Effect(lambda: _roll(_MARIMBA, "C5 G4 D5 A4 E5 C5 G5 E5 A5 C6", 0.06, 0.15) * 0.7)

STARS = (_star("C5 E5 G5"), _star("E5 G5 C6"), _star("G5 C6 E6"))
VICTORY = Effect(
    lambda: mix(
        _roll(_PAN, "G4 C5 E5 G5 E5 G5", 0.11, 0.3),
        _after(0.72, _roll(_PAN, "C4 E5 G5 C6", 0.015, 1.1)),
    )
)
LOSS = Effect(lambda: join([_REED.melody("G4 F4 Eb4", 0.22), _REED.play(("D4", "D4", "C4"), 0.7)]))
SHOP = Effect(lambda: _roll(_PAN, "B5 E6 B6", 0.07, 0.35) * 0.8)
SETTING = Effect(lambda: _roll(_MARIMBA, "C5 G5", 0.07, 0.2))
