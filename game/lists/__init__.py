"""Reading and grading the moves that a program prints."""
