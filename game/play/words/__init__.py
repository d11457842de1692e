"""What things are called, and the messages that a game gives."""
