"""The fight and its result."""
