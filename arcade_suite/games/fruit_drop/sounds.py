"""The sound effects: a marimba, water drops and a little gunpowder, all in C major."""

from collections.abc import Callable
from functools import cache

from arcade_suite.audio.synth import Effect, Instrument, Samples, Wave, join, low_pass, mix, silence
from arcade_suite.games.fruit_drop.rules.fusions import Fusion

_MARIMBA = Instrument(Wave.BELL, volume=0.3, decay=0.11)
_PAN = Instrument(Wave.BELL, volume=0.24, decay=0.35, release=0.05)
_DROP = Instrument(Wave.SINE, volume=0.3, attack=0.002, decay=0.04)
_REED = Instrument(Wave.TRIANGLE, volume=0.2, decay=0.4, sustain=0.3, release=0.04, vibrato=0.4)
_BRASS = Instrument(Wave.SAW, volume=0.07, attack=0.02, decay=0.3, sustain=0.3, release=0.2)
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


def _chord(notes: str, seconds: float) -> Samples:
    return low_pass(mix(*(_BRASS.play(note, seconds) for note in notes.split())), 3500)


def _whoosh(low: float, high: float) -> Samples:
    return mix(_noise((2500, 18000), 0.45, 0.2), _REED.play((low, high), 0.35) * 0.5)


def _zap(pitch: float) -> Samples:
    buzz = Instrument(Wave.SAW, volume=0.09, decay=0.06).play((pitch, pitch / 8), 0.14)
    return mix(_noise((19000, 3000), 0.12, 0.14), buzz)


def _thunder(seconds: float) -> Samples:
    """A crack, and a rumble that rolls back twice."""
    rumble = low_pass(_noise((1100, 260), seconds, 0.26), 500)
    echoes = (_after(0.21 * n, rumble * 0.6**n) for n in range(3))
    return mix(_noise((16000, 1500), 0.25, 0.18), *echoes)


def _crackle(seconds: float) -> Samples:
    """Embers, ever fewer and fainter."""
    snaps = ((n / 14, _noise((9000 + 2300 * (n % 4),), 0.02, 0.12)) for n in range(14))
    return mix(*(_after(seconds * share**1.5, snap * (1 - share)) for share, snap in snaps))


def _series(count: int, gap: float, make: Callable[[int], Samples]) -> Samples:
    return mix(*(_after(n * gap, make(n)) for n in range(count)))


def _piece(*parts: tuple[float, Samples], peak: float = 0.65) -> Samples:
    """Parts that each come in at their own second, brought to one loudness."""
    samples = mix(*(_after(*part) for part in parts))
    samples *= peak / abs(samples).max()
    return samples


@cache
def softer(effect: Effect) -> Effect:
    return Effect(lambda: effect.samples * 0.45)


def _firework(note: str) -> Effect:
    return Effect(
        lambda: _piece(
            (0, _explosion(0.22) * 0.4), (0, _PAN.play(note, 0.4)), (0.1, _crackle(0.3)), peak=0.3
        )
    )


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

ROCKET = Effect(lambda: _whoosh(260, 1500))
BOMB = Effect(lambda: _explosion(0.6))
RAINBOW = Effect(lambda: _roll(_PAN, " ".join(_PENTATONIC), 0.04, 0.3) * 0.6)
LIGHTNING = Effect(
    lambda: mix(
        *(_after(n * 0.07, _noise((19000, 3000), 0.12, 0.16)) for n in range(6)),
        Instrument(Wave.SAW, volume=0.1, decay=0.3).play((1400, 110, 700, 70), 0.5),
    )
)

FUSING = Effect(
    lambda: _piece(
        (0, _roll(_MARIMBA, "C4 G4 E4 C5 G4 E5 C5 G5 E5 C6 G5 E6", 0.038, 0.08)),
        (0, Instrument(Wave.SINE, volume=0.2, attack=0.4).play((130, 260, 1047), 0.5)),
        (0, Instrument(Wave.NOISE, volume=0.06, attack=0.5).play((2000, 16000), 0.5)),
        peak=0.4,
    )
)
PLANT = Effect(lambda: _DROP.play((700, 1570), 0.06))

FUSIONS = {
    # Four rockets, tuned to a chord.
    Fusion.CROSS: Effect(
        lambda: _piece(
            (0, _explosion(0.3)),
            (0, _series(4, 0.04, lambda n: _whoosh(262 + 65 * n, 1047 + 262 * n)) * 0.6),
            (0, _chord("C4 G4 C5", 0.12)),
            (0.14, _chord("G4 C5 E5 G5", 0.6)),
        )
    ),
    # A squadron, over a string of bangs.
    Fusion.WIDE_CROSS: Effect(
        lambda: _piece(
            (0, _series(4, 0.1, lambda n: _explosion(0.6) * 0.8**n)),
            (0, _series(3, 0.07, lambda n: _whoosh(131 + 33 * n, 523 + 131 * n)) * 0.7),
            (0, _chord("F3 C4 F4 A4", 0.2) * 1.4),
            (0.22, _chord("C3 G3 E4 C5", 0.8) * 1.4),
        )
    ),
    # It strains, and then the deepest bang of all.
    Fusion.GREAT_BLAST: Effect(
        lambda: _piece(
            (0, _REED.play((90, 130, 420), 0.33)),
            (0, _noise((16000,), 0.33, 0.08)),
            (0.33, mix(_explosion(1.5), _thunder(1.0) * 0.6, _chord("C2 C3 G3", 1.0))),
            (0.45, _explosion(0.6) * 0.5),
            (0.6, _crackle(0.8)),
            peak=0.72,
        )
    ),
    # Each shower runs along the rainbow in its own way, and then holds its breath.
    Fusion.ROCKET_SHOWER: Effect(
        lambda: _piece(
            (0, _roll(_PAN, " ".join(_PENTATONIC), 0.035, 0.35)),
            (0.35, _series(3, 0.09, lambda n: _REED.play((523 + 131 * n, 2093), 0.25))),
            (0.67, _chord("C4 G4 C5 E5", 0.7) * 1.5),
            peak=0.5,
        )
    ),
    Fusion.BOMB_SHOWER: Effect(
        lambda: _piece(
            (0, _roll(_PAN, "C6 A5 G5 E5 D5 C5 A4 G4 E4 D4 C4", 0.035, 0.35)),
            (0.35, _series(7, 0.045, lambda n: _DROP.play((150 + 14 * n, 80), 0.1) * 1.3)),
            (0.67, _chord("C3 G3 C4 E4", 0.8) * 1.5),
            peak=0.5,
        )
    ),
    Fusion.LIGHTNING_SHOWER: Effect(
        lambda: _piece(
            (0, _roll(_PAN, "A5 A6 C6 C7 D6 D7 E6 E7 G6 G7 A6", 0.035, 0.3)),
            (0.3, Instrument(Wave.SAW, volume=0.12, attack=0.3).play((55, 110, 440), 0.37)),
            (0.67, mix(_chord("A3 E4 A4 C5", 0.7) * 1.5, _thunder(0.7))),
            peak=0.5,
        )
    ),
    # A blender gathers speed, bubbles, and bursts in a splash.
    Fusion.WHOLE_BOARD: Effect(
        lambda: _piece(
            (
                0,
                low_pass(Instrument(Wave.SAW, 0.2, attack=0.3).play((49, 98, 131, 262), 1.1), 1500),
            ),
            (0.05, _series(20, 0.05, lambda n: _DROP.play((260 + 45 * n, 700 + 90 * n), 0.06))),
            (1.1, mix(_explosion(0.7), _noise((14000, 2500), 0.7, 0.16))),
            (1.1, _chord("C3 G3 E4 G4 C5", 1.0) * 1.3),
            (1.15, _roll(_PAN, "C5 E5 G5 C6 E6 G6 C7", 0.06, 0.6)),
            peak=0.72,
        )
    ),
    Fusion.ROCKET_STORM: Effect(
        lambda: _piece(
            (0.1, _series(9, 0.067, lambda n: _zap(900 * 1.15**n))),
            (0.1, _roll(_MARIMBA, "G4 C5 D5 G5 C6 D6 G6", 0.067, 0.2) * 0.6),
            (0.8, mix(_chord("G3 D4 G4 B4", 0.7), _whoosh(196, 1568) * 0.6)),
            peak=0.55,
        )
    ),
    Fusion.BOMB_STORM: Effect(
        lambda: _piece(
            (0.1, _series(9, 0.067, lambda n: _zap(1200 * 0.87**n))),
            (0.1, _roll(_MARIMBA, "A4 G4 E4 D4 C4 A3 E3", 0.067, 0.2) * 0.6),
            (0.8, mix(_chord("A2 E3 A3 C4", 0.8), _thunder(1.1))),
            peak=0.55,
        )
    ),
    # Rain, a bolt upon a bolt, and a last clap.
    Fusion.TEMPEST: Effect(
        lambda: _piece(
            (0, Instrument(Wave.NOISE, 0.03, attack=0.3, release=0.6).play(17000, 1.9)),
            (0, mix(_thunder(0.9), _chord("A2 E3 A3", 0.6))),
            (0.23, _series(14, 0.066, lambda n: _zap(700 + 330 * (n * 3 % 5)))),
            (0.6, _chord("F3 C4 A4", 0.55)),
            (1.17, mix(_thunder(1.3), _explosion(0.9) * 0.8, _chord("C3 G3 E4 C5", 0.9))),
            peak=0.72,
        )
    ),
}
"""Each starts as its two powers meet, and keeps time with its spectacle."""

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
LAUNCH = Effect(lambda: Instrument(Wave.SINE, 0.06, attack=0.04, decay=0.2).play((700, 2100), 0.3))
FIREWORKS = tuple(map(_firework, _PENTATONIC))
LAST_FIREWORK = Effect(
    lambda: _piece(
        (0, mix(_explosion(0.7) * 0.7, _chord("C4 G4 C5 E5", 0.8))),
        (0, _roll(_PAN, "C6 E6 G6 C7", 0.05, 0.7)),
        (0.2, _crackle(0.8)),
        peak=0.55,
    )
)
LOSS = Effect(lambda: join([_REED.melody("G4 F4 Eb4", 0.22), _REED.play(("D4", "D4", "C4"), 0.7)]))
SHOP = Effect(lambda: _roll(_PAN, "B5 E6 B6", 0.07, 0.35) * 0.8)
SETTING = Effect(lambda: _roll(_MARIMBA, "C5 G5", 0.07, 0.2))
