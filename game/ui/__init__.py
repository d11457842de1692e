"""The window: the only package that imports pygame. No rule is decided here."""
