"""The map of the journey."""
