"""The rules of a match, and each of the two games' tuning of them."""
