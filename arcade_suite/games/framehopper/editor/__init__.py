"""What a level designer works with: the Tiled project, its tilesets and a map's picture."""
