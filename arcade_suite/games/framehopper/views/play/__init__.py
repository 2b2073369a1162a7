"""An act in play: its camera, landscape, actors, effects and HUD."""
