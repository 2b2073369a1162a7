"""Flat vector art with navy outlines. It needs no window."""
