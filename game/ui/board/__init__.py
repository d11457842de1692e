"""The board: where things stand, how they move, and how they are handled. It knows no rules."""
