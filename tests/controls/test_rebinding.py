import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_suite.controls.bindings import bindings
from arcade_suite.controls.rebinding import Rebinder, reset
from arcade_suite.core.settings import Settings
from arcade_suite.games import all_games, find_game

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


@each_game
def test_no_default_has_two_jobs(game):
    for preset in ("", *game.presets):
        settings = Settings(key_presets={game.id: preset})
        assert Rebinder(game, settings).clashes() == []
    assert Rebinder(game, Settings(), pad=True).clashes() == []


@each_game
@pytest.mark.parametrize("pad", [False, True])
@given(data=st.data())
def test_after_any_rebinding_each_action_has_a_control_of_its_own(game, pad, data):
    settings = Settings()
    rebinder = Rebinder(game, settings, pad)
    names = [action.name for action in rebinder.actions]
    controls = sorted(
        {"l2" if pad else "p", *(c for a in rebinder.actions for c in rebinder.controls(a))}
    )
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
