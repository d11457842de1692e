"""The home screen and its doors."""
