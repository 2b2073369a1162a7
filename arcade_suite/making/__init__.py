"""What any game with level files needs: packs, the list of levels, and a Tiled project."""
