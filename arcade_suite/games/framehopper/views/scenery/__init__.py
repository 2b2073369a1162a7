"""The backdrop, the terrain, and the camera that looks at them."""
