"""Vector art. Whatever lies on the board is drawn in a cell of 100 by 100 units."""
