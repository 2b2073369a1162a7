"""Fruit Drop: a tropical match-3 of 300 levels."""
