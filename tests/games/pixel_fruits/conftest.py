import pytest


@pytest.fixture
def small(player):
    """A player at 640x360, where the game opens fastest."""
    player.window.resize_surface((640, 360))
    player.reopen()
    return player
