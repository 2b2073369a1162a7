"""What lies over the world during play: panels, buttons, controls and toasts."""
