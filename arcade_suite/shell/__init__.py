"""The window and all that surrounds a game: launcher, pause menu, options, overlays."""
