"""The game contract, input scripts, the fixed step and saves. Nothing here draws or sounds."""
