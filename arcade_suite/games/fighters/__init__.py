"""The two local fighters. What they share is here; each has its tuning and look in a folder."""
