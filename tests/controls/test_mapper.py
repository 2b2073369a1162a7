import pytest
from pyglet.window import key

from arcade_suite.controls.bindings import key_label
from arcade_suite.controls.gamepads import Gamepads
from arcade_suite.controls.keyboard import key_name
from arcade_suite.controls.layouts import LAYOUTS
from arcade_suite.controls.mapper import ActionMapper
from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game
from arcade_suite.core.settings import Settings
from arcade_suite.games import find_game
from tests.support.pads import FakeManager, FakePad

WALKER = Game(
    "walker",
    "en",
    players=1,
    actions=(Action("right", ("d", "right"), ("right",), analogue=True),),
    view_actions=(Action("map", ("m",), ("select",)),),
    make_rules=None,
    view="",
    cover="",
)


class Hands:
    def __init__(self, game, owners=()):
        self.mapper, self.manager, self.changes = ActionMapper(), FakeManager(), []
        self.mapper.bind(game, Settings())
        self.pads = Gamepads(self.mapper.pad, lambda *change: self.changes.append(change), owners)
        self.pads.watch(self.manager)

    def plug(self, guid):
        self.manager.plug(pad := FakePad(guid))
        return pad

    def jumps(self, pad):
        self.mapper.sample()
        pad.tap("a")
        return set(self.mapper.sample())


@pytest.fixture
def two():
    return Hands(find_game("pixel-arena"))


def test_a_tap_between_two_ticks_is_held_for_one(two):
    two.mapper.key("f", down=True)
    two.mapper.key("f", down=False)
    assert [two.mapper.sample() for _ in range(2)] == [{"punch": 1}, {}]


def test_a_release_and_press_between_two_ticks_is_a_new_press(two):
    two.mapper.key("f", down=True)
    two.mapper.sample()
    two.mapper.key("f", down=False)
    two.mapper.key("f", down=True)
    assert [two.mapper.sample() for _ in range(2)] == [{}, {"punch": 1}]


def test_an_action_is_held_until_its_last_key_is_let_go():
    mapper = Hands(WALKER).mapper
    for name, down in (("d", True), ("right", True), ("d", False)):
        mapper.key(name, down)
    assert [mapper.sample() for _ in range(2)] == [{"right": 1}] * 2


def test_the_rules_never_see_a_views_action():
    hands = Hands(WALKER)
    hands.mapper.key("m", down=True)
    hands.plug("pad").hold("back")
    assert hands.mapper.sample() == {}


@pytest.mark.parametrize(("tilt", "held"), [(0.15, {}), (0.575, {"right": 0.5}), (1, {"right": 1})])
def test_a_stick_has_a_dead_zone_and_then_a_strength(tilt, held):
    hands = Hands(WALKER)
    hands.plug("pad").tilt(tilt)
    assert hands.mapper.sample() == held


def test_the_stick_and_the_d_pad_agree_on_up(two):
    one, other = two.plug("one"), two.plug("other")
    one.tilt(0, -1)
    other.hold("up")
    assert set(two.mapper.sample()) == {"jump", "p2.jump"}


def test_a_replugged_pad_returns_to_its_player(two):
    one, other = two.plug("one"), two.plug("other")
    two.manager.unplug(one)
    two.manager.unplug(other)
    other, one = two.plug("other"), two.plug("one")
    assert (two.jumps(one), two.jumps(other)) == ({"jump"}, {"p2.jump"})
    assert two.changes[2:] == [(0, False), (1, False), (1, True), (0, True)]


def test_a_pad_given_to_player_2_is_theirs_the_next_time_too(two):
    pad = two.plug("only")
    owners = two.pads.swap(0, 1)
    assert two.jumps(pad) == {"p2.jump"}
    later = Hands(find_game("pixel-arena"), owners)
    assert later.jumps(later.plug("only")) == {"p2.jump"}


def test_a_pad_that_cannot_be_opened_is_left_out(two, monkeypatch):
    monkeypatch.setattr(FakePad, "open", lambda _: 1 / 0)
    two.plug("broken")
    assert (two.pads.players, two.changes) == ([], [])


def test_the_numpads_point_is_one_key_with_num_lock_on_or_off():
    symbols = key.NUM_DECIMAL, key.NUM_SEPARATOR, key.NUM_DELETE
    assert {key_label(key_name(symbol, LAYOUTS["qwerty"])) for symbol in symbols} == {"Num ."}
