"""Pictures: what the two games share, and a folder for each."""
