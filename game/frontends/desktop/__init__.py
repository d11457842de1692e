"""The game in a desktop window: the only package that imports pygame."""
