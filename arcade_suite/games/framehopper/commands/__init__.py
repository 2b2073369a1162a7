"""The `level` command, for people who make levels."""
