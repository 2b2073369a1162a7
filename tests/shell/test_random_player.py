import pytest

from arcade_suite.games import CONTRACTS
from tests.support.monkey import Monkey


@pytest.mark.parametrize("game", list(CONTRACTS))
def test_random_input_raises_nothing_and_every_screen_has_a_way_out(player, game):
    monkey = Monkey(player, game, seed=1, ticks_a_frame=24)
    for _ in range(3):
        monkey.visit(1500)
        assert player.view is None
    player.reopen()
    assert not list(player.folder.glob("*damaged*"))
