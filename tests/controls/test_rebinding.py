import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_suite.controls.bindings import bindings
from arcade_suite.controls.layouts import LAYOUTS, QWERTY_ROWS
from arcade_suite.controls.rebinding import Rebinder, reset
from arcade_suite.core.settings import KeyboardLayout, Settings
from arcade_suite.games import all_games, find_game

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


@pytest.mark.parametrize(
    ("layout", "keys"), [("qwerty", "adwjkl"), ("azerty", "qdzjkl"), ("turkish-f", "uegkml")]
)
def test_a_layout_keeps_the_keys_in_their_places(layout, keys):
    actions = bindings(find_game("dovus-arenasi"), Settings(keyboard_layout=KeyboardLayout(layout)))
    assert "".join(action.keys[0] for action in actions[:6]) == keys


@pytest.mark.parametrize("layout", LAYOUTS.values())
def test_a_layout_names_each_place_once(layout):
    places = "".join(QWERTY_ROWS)
    assert "".join(layout.place_of(layout.key_at(place)) for place in places) == places


@each_game
@pytest.mark.parametrize("layout", KeyboardLayout)
def test_no_default_has_two_jobs(game, layout):
    for preset in ("", *game.presets):
        settings = Settings(keyboard_layout=layout, key_presets={game.id: preset})
        assert Rebinder(game, settings).clashes() == []
    assert Rebinder(game, Settings(), pad=True).clashes() == []


@each_game
@pytest.mark.parametrize("pad", [False, True])
@given(data=st.data())
def test_after_any_rebinding_each_action_has_a_control_of_its_own(game, pad, data):
    settings = Settings()
    rebinder = Rebinder(game, settings, pad)
    names = [action.name for action in rebinder.actions]
    controls = sorted({"l2", *(c for a in rebinder.actions for c in rebinder.controls(a))})
    moves = st.tuples(st.integers(0, len(names) - 1), st.sampled_from(controls))
    for index, control in data.draw(st.lists(moves, max_size=5)):
        rebinder.bind(rebinder.actions[index], control)
        assert rebinder.controls(rebinder.actions[index]) == (control,)
        assert [action.name for action in rebinder.actions] == names
        assert rebinder.clashes() == []
    reset(game, settings)
    assert settings == Settings()


def test_controls_typed_into_the_settings_work_in_any_case_and_a_blank_one_is_the_default():
    settings = Settings(
        keys={"pixel-arena": {"left": ("Q", " Space"), "right": ("",)}},
        buttons={"pixel-arena": {"left": ("L1",)}},
    )
    left, right, *_ = bindings(find_game("pixel-arena"), settings)
    assert (left.keys, left.pad, right.keys) == (("q", "space"), ("l1",), ("d",))
