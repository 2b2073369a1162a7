"""Finds a way through a level by trying inputs on the real rules."""
