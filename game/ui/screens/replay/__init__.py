"""The replay and its panels."""
