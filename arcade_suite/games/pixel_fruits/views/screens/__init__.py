"""The crew card, the voyage, and the menus that come over it."""
