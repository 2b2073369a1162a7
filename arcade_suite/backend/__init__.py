"""Everything that patches arcade or pyglet, or relies on their private parts.

Check this package before raising the version of either. `tests/backend` has a test for each patch.
"""
