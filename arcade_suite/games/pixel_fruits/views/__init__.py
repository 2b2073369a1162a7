"""The world, the HUD and the menus on screen."""
