"""The menu card, the board, and the cards that come over it."""
