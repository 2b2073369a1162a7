"""The look of each world, in a package named after its theme."""
