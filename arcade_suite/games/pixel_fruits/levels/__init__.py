"""What a sea is, and how it is read from Tiled and from a recording."""
