"""What the player sees and handles, on any front end. No rule is decided here."""
