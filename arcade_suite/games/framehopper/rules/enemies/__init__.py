"""The enemies: what each one is, how each behaves, and which of them are awake."""
