"""The lessons, and what each says to do next."""
