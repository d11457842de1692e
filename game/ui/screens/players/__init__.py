"""The players who share this computer or browser: choosing, naming and deleting them."""
