"""Turns keys, gamepads and the pointer into actions."""
