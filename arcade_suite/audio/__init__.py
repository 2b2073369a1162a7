"""Synthesiser, tracker and mixer."""
