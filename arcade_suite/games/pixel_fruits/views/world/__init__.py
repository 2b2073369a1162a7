"""The ocean and everyone on it, painted in world units."""
