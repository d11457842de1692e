"""The editor and its two boards."""
