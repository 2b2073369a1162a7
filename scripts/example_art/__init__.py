"""The drawings of Frostlight, the example level pack."""
