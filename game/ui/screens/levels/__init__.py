"""The level screen and its cards."""
