"""A file a screen, or a folder where it has parts of its own. No screen imports another."""
