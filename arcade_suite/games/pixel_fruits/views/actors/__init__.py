"""How whatever moves is shown."""
