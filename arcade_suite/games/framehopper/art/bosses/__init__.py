"""The look of each boss, in a module named after it."""
