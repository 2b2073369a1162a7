"""Turns the state and events of the rules into pictures and sound."""
