"""What a cell is to the physics. A cell's flags are a Python integer, so there is room for more."""

SOLID = 1
ONE_WAY = 2
RISES_RIGHT = 4
RISES_LEFT = 8
WET = 16
CRACKED = 32
SPIKED = 64
"""What a wary enemy and the route finder keep off."""
LADDER = 128
LOCKED = 256
SWITCHED = 512
"""Its `SOLID` comes and goes with the switches."""
PHANTOM = 1024

SLOPE = RISES_RIGHT | RISES_LEFT
FLAT = SOLID | ONE_WAY
GROUND = FLAT | SLOPE
CEILING = SOLID | SLOPE
CHANGING = CRACKED | LOCKED | SWITCHED
