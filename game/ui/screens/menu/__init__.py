"""The menu: the tools that a screen has no room for, the settings, and the way out."""
