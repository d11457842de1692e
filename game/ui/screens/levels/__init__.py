"""The screen of all chapters, and that of one chapter with its cards."""
