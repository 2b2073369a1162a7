"""What a maker of seas works with: the Tiled project, the starter and the check."""
