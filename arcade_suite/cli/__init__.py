"""The `arcade-suite` command."""
