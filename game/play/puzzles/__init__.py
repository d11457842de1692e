"""Where puzzles come from: the levels, the dailies, the ladder and the editor."""
