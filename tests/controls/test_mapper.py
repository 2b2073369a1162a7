from itertools import permutations

import pytest
from pyglet.window import key

from arcade_suite.backend.keys import key_name
from arcade_suite.controls.bindings import key_label
from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game
from arcade_suite.games import find_game
from tests.support.hands import Hands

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


@pytest.fixture
def two():
    return Hands(find_game("pixel-arena"))


def test_a_tap_between_two_ticks_is_held_for_one(two):
    two.key("f", down=True)
    two.key("f", down=False)
    assert [two.mapper.sample() for _ in range(2)] == [{"punch": 1}, {}]


def test_a_release_and_press_between_two_ticks_is_a_new_press(two):
    two.key("f", down=True)
    two.mapper.sample()
    two.key("f", down=False)
    two.key("f", down=True)
    assert [two.mapper.sample() for _ in range(2)] == [{}, {"punch": 1}]


def test_an_action_is_held_until_its_last_key_is_let_go():
    hands = Hands(WALKER)
    for name, down in (("d", True), ("right", True), ("d", False)):
        hands.key(name, down)
    assert [hands.mapper.sample() for _ in range(2)] == [{"right": 1}] * 2


def test_the_rules_never_see_a_views_action():
    hands = Hands(WALKER)
    hands.key("m", down=True)
    hands.plug("pad").hold("back")
    assert hands.mapper.sample() == {}


@pytest.mark.parametrize(("tilt", "held"), [(0.15, {}), (0.575, {"right": 0.5}), (1, {"right": 1})])
def test_a_stick_has_a_dead_zone_and_then_a_strength(tilt, held):
    hands = Hands(WALKER)
    hands.plug("pad").tilt(tilt)
    assert hands.mapper.sample() == held


def test_an_action_lasts_while_a_key_the_stick_or_the_d_pad_holds_it(two):
    pad = two.plug()
    ways = [lambda down: two.key("d", down), lambda down: pad.hold("right", down), pad.tilt]
    for order in permutations(ways):
        for hold in ways:
            hold(True)
        for hold in order:
            assert two.held() == {"right"}
            hold(False)
        assert two.held() == set()


def test_the_numpads_point_is_one_key_with_num_lock_on_or_off():
    symbols = key.NUM_DECIMAL, key.NUM_SEPARATOR, key.NUM_DELETE
    assert {key_label(key_name(symbol), "en") for symbol in symbols} == {"Num ."}


@pytest.mark.parametrize(
    ("language", "labels"),
    [
        ("en", ["Space", "L Shift", "R Ctrl", "←", "R"]),
        ("pt", ["Espaço", "Shift esq.", "Ctrl dir.", "←", "R"]),
        ("tr", ["Boşluk", "Sol Shift", "Sağ Ctrl", "←", "R"]),
    ],
)
def test_what_is_not_printed_on_a_key_is_in_the_players_language(language, labels):
    assert [key_label(key, language) for key in ("space", "lshift", "rctrl", "left", "r")] == labels
