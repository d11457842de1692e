"""Why a puzzle is being played: one file a mode. A screen asks the mode, and never what it is."""
