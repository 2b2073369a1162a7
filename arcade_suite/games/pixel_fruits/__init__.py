"""Pixel Fruits: a top-down pirate adventure."""
