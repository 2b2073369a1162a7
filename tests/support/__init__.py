"""What the tests use to stand in for a player and their machine."""
