"""What the four menus hold, and how it scrolls."""
