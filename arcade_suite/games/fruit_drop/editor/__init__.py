"""What a maker of boards works with: the Tiled project, the starter, the check and the solver."""
