"""Watching a solution, and stepping through its code."""
