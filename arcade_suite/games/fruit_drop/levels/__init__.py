"""What a board is, and how it is read from text, from Tiled and from a recording."""
