"""Pixel Arena's pictures."""
