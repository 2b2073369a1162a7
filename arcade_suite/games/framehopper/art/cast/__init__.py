"""The hero and his three helpers: one set of poses, dressed four ways."""
