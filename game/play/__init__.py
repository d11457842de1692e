"""Playing, scoring, teaching and saving. Nothing here knows a pixel."""
