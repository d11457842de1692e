"""Playing a puzzle, with no save file and no pixel. Start with `game.py`."""
