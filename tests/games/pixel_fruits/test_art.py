from typing import get_type_hints

import numpy as np
import pytest

from arcade_suite.audio.tracker import load_song
from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits import sounds
from arcade_suite.games.pixel_fruits.art import goods, islands, skills
from arcade_suite.games.pixel_fruits.levels.catalogue import FRUITS, GOODS
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.games.pixel_fruits.rules import events, tuning
from arcade_suite.games.pixel_fruits.rules.enemy import Sighting
from tests.games.pixel_fruits.helpers import SEA

SPECIES = {home.species for home in SEA.homes}


def test_every_skill_looks_and_sounds_like_no_other():
    looks = {look[:2] for name in FRUITS for look in skills.LOOKS[name]}
    heard = {
        sounds.sound_of(events.SkillUsed(fruit, skill)).samples.tobytes()
        for fruit in FRUITS.values()
        for skill in tuning.SKILLS
    }
    assert len(looks) == len(heard) == 30


def test_each_fruit_and_sword_has_a_shape_of_its_own():
    icons = (goods.icon(each).rasterise(1).image for each in GOODS.values())
    assert len({icon.getchannel("A").tobytes() for icon in icons}) == 22


def test_every_event_has_a_sound_that_does_not_clip():
    kinds = [
        kind for kind in vars(events).values() if getattr(kind, "__module__", "") == events.__name__
    ]
    special = (events.Refused, events.SkillUsed, events.Defeated)
    happened = [
        *(kind(*[None] * len(get_type_hints(kind))) for kind in kinds if kind not in special),
        *(events.Defeated(Sighting(0, species, (0, 0))) for species in SPECIES),
        *events.Refused,
    ]
    for event in happened:
        assert 0.05 < np.abs(sounds.sound_of(event).samples).max() < 1, event


@pytest.mark.parametrize("name", sorted({sounds.HARBOUR_SONG, *map(sounds.song_of, Theme)}))
def test_the_songs_loop_and_do_not_clip(name):
    song = load_song(name)
    assert song.loop_start is not None
    assert 0.1 < np.abs(sum(song.stems.values())).max() < 1


def test_no_prop_hides_an_enemys_home_or_a_quest_givers_name():
    faces = [Rect.around(*home.position, 20, 20) for home in SEA.homes]
    names = [Rect.around(giver.position[0], giver.position[1] + 35, 90, 14) for giver in SEA.givers]
    for prop in islands.props_of(SEA):
        assert not any(prop.rect.inset(4).overlaps(rect) for rect in faces + names), prop[1:]


def test_every_prop_lies_within_the_ground_that_is_painted():
    for prop in islands.props_of(SEA):
        left, top, *_ = rect = prop.rect
        patches = islands.patches(SEA)
        assert any(p.contains(left, top) and p.contains(rect.right, rect.bottom) for p in patches)
