"""Why a puzzle is being played: one file a mode. The play screen asks the mode, and never what it is."""
