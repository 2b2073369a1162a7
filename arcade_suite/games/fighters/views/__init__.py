"""Both fighters on screen."""
