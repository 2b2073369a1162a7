"""Every screen, from the title through play to the credits."""
