"""The review and its graph."""
