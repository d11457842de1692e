"""Playing a puzzle, and winning it."""
