"""The console's screen, which is the same in any window."""

from arcade_suite.core.geometry import Rect

WIDTH, HEIGHT = 256, 240
MIDDLE = WIDTH // 2
SCREEN = Rect(0, 0, WIDTH, HEIGHT)
VIEWPORT = Rect(0, 0, WIDTH, 192)
BAND = Rect(0, VIEWPORT.bottom, WIDTH, HEIGHT - VIEWPORT.height)
"""Where the HUD is."""
