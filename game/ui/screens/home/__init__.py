"""The home screen and its tiles and cards."""
