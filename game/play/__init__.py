"""Attempts, scoring, analysis and the replay: pure, with no save file and no pixel."""
