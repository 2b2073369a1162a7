"""The sound of each event of a voyage. Jingles are in G major, like its songs."""

from functools import cache

from arcade_suite.audio.synth import Effect, Instrument, Samples, Wave, join, low_pass, mix, silence
from arcade_suite.games.pixel_fruits.levels.catalogue import Fruit
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.games.pixel_fruits.rules import events

HARBOUR_SONG = "pixel-fruits-harbour"
_FIRST_ISLANDS = (Theme.STARTER, Theme.JUNGLE)

_MARIMBA = Instrument(Wave.BELL, volume=0.36, decay=0.12)
_CHIME = Instrument(Wave.BELL, volume=0.28, decay=0.35)
_SQUEEZEBOX = Instrument(Wave.PULSE, volume=0.13, duty=0.35, attack=0.012, vibrato=0.25)
_VOICE = Instrument(Wave.TRIANGLE, volume=0.3)
_THUMP = Instrument(Wave.SINE, volume=0.5, attack=0.001, decay=0.06)

# Each fruit's wave, and the pitches in hertz that its skills slide through.
_TIMBRES = {
    "Stretch Fruit": (Wave.TRIANGLE, (140, 520, 170, 620, 210, 760)),
    "Flame Fruit": (Wave.NOISE, (900, 5200, 2400, 700)),
    "Frost Fruit": (Wave.BELL, (2600, 1750, 2350, 1560, 2100)),
    "Light Fruit": (Wave.SINE, (700, 1400, 2800)),
    "Tremor Fruit": (Wave.NOISE, (500, 180, 420, 120)),
    "Storm Fruit": (Wave.SAW, (1900, 120, 1500, 90, 900, 60)),
    "Sand Fruit": (Wave.NOISE, (5000, 14000, 3500)),
    "Shadow Fruit": (Wave.PULSE, (330, 311, 165, 78)),
    "Crystal Fruit": (Wave.BELL, (1175, 1568, 1976, 3136)),
    "Vine Fruit": (Wave.TRIANGLE, (200, 260, 230, 390, 340, 590)),
    "Magnet Fruit": (Wave.SAW, (70, 110, 220, 660)),
    "Poison Fruit": (Wave.SINE, (220, 640, 180, 540, 150, 720, 200)),
    "Gravity Fruit": (Wave.SINE, (520, 130, 50)),
    "Portal Fruit": (Wave.PULSE, (180, 1300, 180, 1300)),
    "Beast Fruit": (Wave.SAW, (85, 170, 150, 60)),
}


def _air(pitch: tuple[float, ...], seconds: float, volume: float) -> Samples:
    noise = Instrument(Wave.NOISE, volume=volume, attack=seconds / 4, release=seconds * 0.7)
    return low_pass(noise.play(pitch, seconds), 4500)


def _phrase(instrument: Instrument, notes: str, seconds: float) -> Samples:
    """A run of notes whose last one rings on."""
    run, last = notes.rsplit(maxsplit=1)
    return join([instrument.melody(run, seconds), instrument.play(last, 0.45)])


def _fanfare(tune: str, harmony: str) -> Samples:
    return mix(_phrase(_SQUEEZEBOX, tune, 0.09), _phrase(_CHIME, harmony, 0.09))


def _coins(delay: float) -> Samples:
    return join([silence(delay), _phrase(_CHIME, "D6 G6", 0.06) * 0.7])


@cache
def _defeat(cry: tuple[float, ...]) -> Effect:
    return Effect(lambda: mix(_VOICE.play(cry, 0.2), _coins(0.12)))


STEP = Effect(lambda: _air((1800, 700), 0.05, 0.07))
PADDLE = Effect(lambda: _air((2500, 9000, 4000), 0.16, 0.06))
SET_SAIL = Effect(lambda: _fanfare("D4 G4 B4 D5", "B4 D5 G5 B5"))
CHALLENGE = Effect(
    lambda: mix(
        _fanfare("G3 . G3 Bb3 . C#4 D4", "G4 . G4 Bb4 . C#5 D5"), _THUMP.play((110, 45), 0.4)
    )
)
"""A captain has noticed the pirate."""

_REFUSAL = Effect(lambda: _VOICE.melody("D3 . B2", 0.06))
_BY_KIND: dict[type, Effect] = {
    events.Refused: _REFUSAL,
    events.SentOn: Effect(lambda: _VOICE.melody("E4 G4 . C5", 0.07)),
    events.TurnedAway: Effect(lambda: _VOICE.melody("B3 G3 . E3 E3", 0.07)),
    events.Reminded: Effect(lambda: _VOICE.melody("G4 B4 . A4 D5", 0.05)),
    events.Swung: Effect(lambda: _air((4000, 15000, 5000), 0.13, 0.2)),
    events.Struck: Effect(
        lambda: mix(_THUMP.play((340, 110), 0.14), _MARIMBA.play(1900, 0.05) * 0.5)
    ),
    events.Hurt: Effect(lambda: mix(_THUMP.play((170, 60), 0.16), _VOICE.play((420, 240), 0.1))),
    events.Returned: Effect(lambda: _MARIMBA.play((260, 520), 0.09) * 0.35),
    events.Fainted: Effect(lambda: _phrase(_SQUEEZEBOX, "D4 C#4 C4 B3", 0.2)),
    events.Accepted: Effect(lambda: _phrase(_MARIMBA, "D5 G5 A5 B5", 0.08)),
    events.Advanced: Effect(lambda: join([silence(0.25), _MARIMBA.melody("B5 D6", 0.09)])),
    events.Completed: Effect(lambda: _fanfare("G4 G4 G4 C5 . B4 A4 D5", "B4 B4 B4 E5 . G5 F#5 B5")),
    events.LevelledUp: Effect(lambda: _fanfare("G4 B4 D5 G5 D5 G5", "B4 D5 G5 B5 G5 D6")),
    events.Gifted: Effect(lambda: _fanfare("Eb4 G4 Bb4 F4 A4 C5 D5", "G5 Bb5 Eb6 A5 C6 F6 G6")),
    events.CaptainFell: Effect(
        lambda: _fanfare(
            "D4 D4 D4 G4 . . B4 . G4 B4 D5 . C5 E5 D5 G5",
            "B4 B4 B4 D5 . . G5 . D5 G5 B5 . E5 G5 F#5 B5",
        )
    ),
    events.Awarded: Effect(
        lambda: join([silence(0.5), _phrase(_CHIME, "G5 B5 D6 G6", 0.07) * 0.5])
    ),
    events.Won: Effect(lambda: join([silence(1.6), _fanfare("Eb5 . F5 . G5", "G5 . A5 . B5")])),
    events.Bought: Effect(lambda: mix(_coins(0), _coins(0.14), _THUMP.play((200, 90), 0.1))),
}


def song_of(theme: Theme) -> str:
    return "pixel-fruits" if theme in _FIRST_ISLANDS else f"pixel-fruits-{theme}"


def sound_of(event: object) -> Effect:
    match event:
        case events.SkillUsed(fruit, skill):
            return _skill(fruit, skill.slot)
        case events.Defeated(enemy):
            return _defeat(enemy.species.cry)
    return _BY_KIND[type(event)]


@cache
def _skill(fruit: Fruit, slot: int) -> Effect:
    """The second skill is the lower and the longer."""
    wave, pitches = _TIMBRES[fruit.name]
    seconds, drop = ((0.36, 1.0), (0.58, 0.7))[slot]
    volume = 0.14 if wave in (Wave.PULSE, Wave.SAW) else 0.26
    tone = Instrument(wave, volume=volume, attack=0.01, release=seconds / 2)
    slide = [pitch * drop for pitch in pitches]
    return Effect(lambda: mix(tone.play(slide, seconds), _THUMP.play((150, 45), 0.2) * 0.7))
