"""The voyage without its picture and sound. Distances are in world units."""
