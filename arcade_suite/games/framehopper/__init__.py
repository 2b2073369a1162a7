"""Framehopper, a hop-and-bop platformer in the manner of a 1991 cartridge."""
