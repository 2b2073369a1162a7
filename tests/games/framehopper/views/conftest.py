import pytest


@pytest.fixture
def player(player):
    """In a small window, which is quicker to draw."""
    player.window.resize_surface((480, 360))
    player.host.overlay.fit(player.window.surface)
    return player
