"""The few widgets that the screens are made of, and how events reach them."""
