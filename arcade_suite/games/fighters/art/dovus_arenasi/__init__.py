"""Dövüş Arenası's pictures."""
