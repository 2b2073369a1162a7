"""Levels as Tiled maps, in both directions."""
