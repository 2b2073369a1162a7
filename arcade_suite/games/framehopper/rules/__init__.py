"""The rules. `world.World` is the state of one act, and its `step` shows the order of a tick."""
