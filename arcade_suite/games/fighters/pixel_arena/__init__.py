"""Pixel Arena: one punch, sixty seconds."""
