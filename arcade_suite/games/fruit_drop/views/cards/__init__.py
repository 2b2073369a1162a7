"""The white cards that come up over the beach or the board."""
