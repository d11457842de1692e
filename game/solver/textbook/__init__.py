"""The methods that textbooks teach, each in a file of its own."""
