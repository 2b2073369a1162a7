"""What is on screen. The board here trails the rules, and catches up event by event."""
