"""The rules. A swap is resolved at once, cascades included, into a list of events."""
