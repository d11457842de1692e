"""Rush: its lobby, and the run itself."""
