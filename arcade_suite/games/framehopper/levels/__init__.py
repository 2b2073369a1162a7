"""Levels as values, and the files that they come from."""
