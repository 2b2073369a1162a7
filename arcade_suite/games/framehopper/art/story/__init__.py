"""The pictures of the opening and the ending."""
