"""What a game stands on: the base of its view, and the services that the shell lends it."""
