"""Every picture in Framehopper, as text grids with a palette. None of it needs a window."""
