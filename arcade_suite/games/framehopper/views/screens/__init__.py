"""The screens around the play: title, map, helpers and the player's own levels."""
