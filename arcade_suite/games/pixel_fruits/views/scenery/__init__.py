"""The sea, the islands, and the camera that looks at them."""
