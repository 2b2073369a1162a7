"""All that differs between the two games on screen."""
