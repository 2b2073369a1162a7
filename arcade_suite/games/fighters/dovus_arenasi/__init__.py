"""Dövüş Arenası: punch, kick and block until one falls."""
